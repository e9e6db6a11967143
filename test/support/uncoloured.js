// In a terminal Jest sets FORCE_COLOR for its workers, and the programs that tests start would obey it.
// An environment is loaded outside the sandbox, so it can change what they inherit.
delete process.env.FORCE_COLOR;

module.exports = require('jest-environment-node');

// The tests of processes start what is in `dist`, which must not be stale even when Jest is run by hand.
module.exports = require('../../scripts/ready').buildIfStale;

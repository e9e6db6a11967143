// Tests read `dist`, which must not be stale even when Jest is run by hand.
module.exports = require('../../scripts/ready').buildIfStale;

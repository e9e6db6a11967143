const { TestEnvironment } = require('jest-environment-node');

/** Lets `transform.js` reach Node's own `require`. */
module.exports = class extends TestEnvironment {
  constructor(...args) {
    super(...args);
    this.global.requireBuilt = require;
  }
};

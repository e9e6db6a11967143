module.exports = {
  roots: ['<rootDir>/test'],
  testMatch: ['**/*.test.ts'],
  globalSetup: '<rootDir>/test/support/build.js',
  transform: { '\\.ts$': 'ts-jest' },
  testTimeout: 60_000,
  maxWorkers: '100%',
  // Inside Jest each use of a global is a slow call out of the sandbox, unless it is listed here.
  sandboxInjectedGlobals: [
    'Math',
    'Number',
    'Object',
    'Array',
    'Map',
    'Set',
    'String',
    'JSON',
    'Infinity',
    'Boolean',
    'Symbol',
    'Int32Array',
    'Uint8Array',
  ],
};

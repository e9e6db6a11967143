const common = {
  transform: { '\\.ts$': 'ts-jest' },
  testMatch: ['**/*.test.ts'],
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

// In package.json, a flag follows the names of projects, so that a path after it is not taken for another.
module.exports = {
  testTimeout: 60_000,
  maxWorkers: '100%',
  projects: [
    {
      ...common,
      displayName: 'quick',
      roots: ['<rootDir>/test'],
      testPathIgnorePatterns: ['<rootDir>/test/(processes|long)/'],
    },
    { ...common, displayName: 'long', roots: ['<rootDir>/test/long'] },
    {
      ...common,
      displayName: 'processes',
      roots: ['<rootDir>/test/processes'],
      testEnvironment: '<rootDir>/test/support/uncoloured.js',
      globalSetup: '<rootDir>/test/support/build.js',
    },
  ],
};

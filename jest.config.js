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

// In package.json, a flag follows each project's name, so that a path after it is not taken for another.
module.exports = {
  testTimeout: 60_000,
  maxWorkers: '100%',
  projects: [
    {
      ...common,
      displayName: 'sources',
      roots: ['<rootDir>/test'],
      testPathIgnorePatterns: ['/test/processes/'],
    },
    {
      ...common,
      displayName: 'processes',
      roots: ['<rootDir>/test/processes'],
      testEnvironment: '<rootDir>/test/support/uncoloured.js',
      globalSetup: '<rootDir>/test/support/build.js',
    },
  ],
};

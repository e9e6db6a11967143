module.exports = {
  roots: ['<rootDir>/test'],
  testMatch: ['**/*.test.ts'],
  transform: { '\\.ts$': ['ts-jest', { tsconfig: { rootDir: '.' } }] },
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

module.exports = {
  roots: ['<rootDir>/test'],
  testMatch: ['**/*.test.ts'],
  transform: { '\\.ts$': ['ts-jest', { tsconfig: { rootDir: '.' } }] },
  testTimeout: 60_000,
  maxWorkers: '100%',
};

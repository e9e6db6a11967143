// The pure layers hold no state and do no I/O, so every test file in a process shares one built copy of them.
// Jest would load them afresh for each file, and run them cold in its sandbox, which doubles the time.
const path = require('node:path');
const { transformSync } = require('esbuild');

const ROOT = path.join(__dirname, '../..');
const PURE = /^src\/((?:core|rules|content|game|bots)\/.*)\.ts$/;

module.exports.process = (source, file) => {
  const [, name] = PURE.exec(path.relative(ROOT, file).replaceAll(path.sep, '/')) ?? [];
  if (name)
    return {
      code: `module.exports = requireBuilt(${JSON.stringify(path.join(ROOT, 'dist', name))});`,
    };
  return transformSync(source, {
    loader: 'ts',
    format: 'cjs',
    target: 'node20',
    sourcefile: file,
    sourcemap: true,
    tsconfigRaw: { compilerOptions: { useDefineForClassFields: false } },
  });
};

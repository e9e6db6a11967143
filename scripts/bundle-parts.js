// Bundles one program as several files, so that a launch compiles only what it needs.
// esbuild splits only ES modules, and `require` cannot load those on every Node that we support.
const fs = require('node:fs');
const path = require('node:path');

const esbuild = require('esbuild');

/** All that loads with these files. A `require` of our own is there to put off a load, so it is not followed. */
function neededBy(roots, inputs) {
  const files = new Set(roots);
  for (const file of files) {
    if (!inputs[file]) throw new Error(`A launch names ${file}, which the command never loads.`);
    for (const { path: other, kind, external } of inputs[file].imports)
      if (!external && !(kind === 'require-call' && other.startsWith('src/'))) files.add(other);
  }
  return files;
}

/** Files that the same launches need make one part, which is named after them. */
function partsOf(inputs, launches) {
  const needs = Object.entries(launches).map(([name, roots]) => [name, neededBy(roots, inputs)]);
  const partOf = (file) =>
    needs.flatMap(([name, files]) => (files.has(file) ? name : [])).join('-') || 'rest';
  return new Map(Object.keys(inputs).map((file) => [file, `for-${partOf(file)}.js`]));
}

async function exportsOf(files, { absWorkingDir, outdir, logLevel }) {
  const { metafile } = await esbuild.build({
    absWorkingDir,
    outdir,
    logLevel,
    entryPoints: files,
    format: 'esm',
    write: false,
    metafile: true,
  });
  return new Map(Object.values(metafile.outputs).map((out) => [out.entryPoint, out.exports]));
}

/** `launches` has, for each way to start that should be quick, the files that it asks for. */
async function bundleInParts(options, entry, launches) {
  const whole = { ...options, entryPoints: [entry], write: false, metafile: true };
  const { inputs } = (await esbuild.build(whole)).metafile;
  const parts = partsOf(inputs, launches);
  const importsOf = (file) => inputs[file].imports.filter(({ external }) => !external);
  const borrowedBy = (file) =>
    importsOf(file).filter(({ path: other }) => parts.get(other) !== parts.get(file));
  const lent = [...new Set([entry, ...[...parts.keys()].flatMap(borrowedBy).map((to) => to.path)])];
  const modules = lent.filter((file) => inputs[file].format === 'esm');
  const names = await exportsOf(modules, options);
  const loading = (file) => `require('./${parts.get(file)}')['${file}']()`;

  // A file of another part is replaced by one that fetches it from there, so that it still runs only once.
  const borrowing = {
    name: 'borrowing',
    setup(build) {
      build.onResolve({ filter: /^\.\/for-[\w-]+\.js$/ }, () => ({ external: true }));
      build.onResolve({ filter: /./, namespace: 'file' }, ({ importer, path: written }) => {
        const file = path.relative(options.absWorkingDir, importer).replaceAll(path.sep, '/');
        const found = inputs[file] && borrowedBy(file).find(({ original }) => original === written);
        return found && { path: found.path, namespace: 'borrowed' };
      });
      build.onLoad({ filter: /./, namespace: 'borrowed' }, ({ path: file }) => ({
        contents: names.has(file)
          ? `export const { ${names.get(file).join(', ')} } = ${loading(file)};`
          : `module.exports = ${loading(file)};`,
      }));
    },
  };

  for (const part of new Set(parts.values())) {
    const own = lent.filter((file) => parts.get(file) === part);
    const contents = own.map((file) => `exports['${file}'] = () => require('./${file}');`).join('');
    await esbuild.build({
      ...options,
      stdin: { contents, resolveDir: options.absWorkingDir },
      outdir: undefined,
      outfile: path.join(options.outdir, part),
      plugins: [...options.plugins, borrowing],
    });
  }
  // Last, since its date says that the build is whole.
  fs.writeFileSync(
    path.join(options.outdir, `${path.parse(entry).name}.js`),
    `${loading(entry)};\n`,
  );
}

module.exports = { bundleInParts };

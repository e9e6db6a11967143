// Joins the command and its threads into a file each, in dist/bundle, and stores V8's compiled form of the command.
// The library is tsc's own output, which must be built first.
const { execFileSync } = require('node:child_process');
const path = require('node:path');

const esbuild = require('esbuild');
const { dependencies } = require('../package.json');

const root = path.join(__dirname, '..');
// As deep as the folders that hold a `__dirname` in the sources, so that paths from it lead to the same place.
const outdir = path.join(root, 'dist/bundle');

/** What a first frame or a plain run needs. The other packages load as usual, if and when they are wanted. */
const BUNDLED = ['blessed', 'chalk', 'colord', 'commander', 'env-paths', 'pure-rand', 'rot-js'];

const apart = {
  name: 'apart',
  setup(build) {
    // blessed asks for all its widgets, to measure a tab, and no tab reaches it.
    build.onResolve({ filter: /^\.\.\/$/ }, () => ({ path: 'blessed', external: true }));
    build.onResolve({ filter: /\/import-file$/ }, () => ({
      path: '../play/custom-bots/import-file.js',
      external: true,
    }));
  },
};

/** Scripts start `run` again and again, and a bundle without the other commands is half the size. */
const onlyRun = {
  name: 'only-run',
  setup(build) {
    build.onResolve({ filter: /^\.\.\/actions\// }, (wanted) =>
      wanted.path === '../actions/run' ? undefined : { external: true },
    );
  },
};

function build(entryPoints, plugins) {
  return esbuild.build({
    absWorkingDir: root,
    entryPoints,
    outdir,
    bundle: true,
    platform: 'node',
    target: 'node20',
    // Their ES builds let what is unused be left out.
    mainFields: ['module', 'main'],
    external: [
      'blessed/usr/*',
      ...Object.keys(dependencies).filter((name) => !BUNDLED.includes(name)),
    ],
    plugins,
    minifyWhitespace: true,
    lineLimit: 120,
    logLevel: 'error',
  });
}

async function bundle() {
  const threads = {
    worker: 'src/play/batch/worker.ts',
    'pairing-worker': 'src/play/life/pairing-worker.ts',
  };
  await build({ bin: 'src/cli/bin.ts', ...threads }, [apart]);
  await build({ run: 'src/cli/bin.ts' }, [apart, onlyRun]);
  for (const name of ['run', 'bin'])
    execFileSync(process.execPath, [path.join(__dirname, 'warm-up.js'), name], {
      stdio: ['ignore', 'ignore', 2],
    });
}

void bundle();

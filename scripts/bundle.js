// Joins the command into a few files, and its threads into one each, in dist/bundle. The library is tsc's own output.
// Compiled code is never shipped: V8 accepts it from another build of itself, and then crashes.
const path = require('node:path');

const esbuild = require('esbuild');
const { dependencies } = require('../package.json');
const { bundleInParts } = require('./bundle-parts');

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
  },
};

const COMMAND = 'src/cli/bin.ts';
const PLAY = [COMMAND, 'src/cli/actions/play.ts'];
/** What each asks for with `require`. A file that is missing here still loads, but with all the rest. */
const LAUNCHES = {
  title: [...PLAY, 'src/ui/screens/title.ts'],
  saga: [
    ...PLAY,
    'src/cli/actions/play-chosen.ts',
    'src/play/tactics/session.ts',
    'src/play/tactics/engine.ts',
    'src/ui/tactics/start.ts',
  ],
  sim: [COMMAND, 'src/cli/actions/sim.ts'],
};

const THREADS = {
  worker: 'src/play/batch/worker.ts',
  'scout-worker': 'src/play/batch/scout-worker.ts',
  'bot-worker': 'src/play/evaluation/bot-worker.ts',
  'pairing-worker': 'src/play/life/pairing-worker.ts',
};

const options = {
  absWorkingDir: root,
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
  plugins: [apart],
  minifyWhitespace: true,
  lineLimit: 120,
  logLevel: 'error',
};

esbuild
  .build({ ...options, entryPoints: THREADS })
  .then(() => bundleInParts(options, COMMAND, LAUNCHES));

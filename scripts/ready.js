// Makes a checkout ready to play, doing only what is out of date. With --packages, it does not build.
// The scripts of package.json call it themselves, since `ignore-scripts=true` switches off a `pre` script.
const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');

const root = path.join(__dirname, '..');
const changedAt = (file) =>
  fs.statSync(path.resolve(root, file), { throwIfNoEntry: false })?.mtimeMs ?? 0;

function run(program, args, shell = false) {
  // Progress goes to stderr, so that `npm start -s -- run --json` prints only JSON.
  const { status, error } = spawnSync(program, args, { cwd: root, stdio: ['ignore', 2, 2], shell });
  if (error) console.error(`Cannot run ${program}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

const node = (...args) => run(process.execPath, args);

/** The npm that started this script, or else the one on the path. */
function npm(...args) {
  const { npm_execpath } = process.env;
  if (npm_execpath) return node(npm_execpath, ...args);
  // On Windows it is a batch file, which only a shell can run.
  if (process.platform !== 'win32') return run('npm', args);
  return run(
    'npm',
    args.map((arg) => `"${arg}"`),
    true,
  );
}

function install() {
  console.error('Installing packages. This happens once, and can take a minute.');
  // The flags undo what a global or production install around us passes down.
  const flags = ['--global=false', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund'];
  npm('ci', '--prefix', root, ...flags);
}

function build() {
  console.error('Building worldgame.');
  fs.rmSync(path.join(root, 'dist'), { recursive: true, force: true });
  node(path.join(root, 'node_modules/typescript/bin/tsc'), '--noEmitOnError');
  node(path.join(root, 'scripts/bundle.js'));
}

function sourceChangedAt() {
  const files = fs.readdirSync(path.join(root, 'src'), { recursive: true });
  return Math.max(...files.map((file) => changedAt(path.join('src', file))));
}

function buildIfStale() {
  if (changedAt('dist/bundle/bin.js') < sourceChangedAt()) build();
}

function readJson(file) {
  return changedAt(file) ? JSON.parse(fs.readFileSync(path.join(root, file), 'utf8')) : undefined;
}

/** By version and not by date, since git rewrites the lockfile whenever it passes through a change to it. */
function installIfStale() {
  const isThere = ([folder, { version, optional }]) =>
    folder === '' || optional || readJson(`${folder}/package.json`)?.version === version;
  // npm writes this last, so an install that was cut short lacks it.
  const finished = changedAt('node_modules/.package-lock.json');
  if (!finished || !Object.entries(readJson('package-lock.json').packages).every(isThere))
    install();
}

function ready() {
  installIfStale();
  buildIfStale();
}

if (require.main === module) {
  if (process.argv.includes('--packages')) installIfStale();
  else ready();
}

module.exports = { root, install, build, buildIfStale, ready };

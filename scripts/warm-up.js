// V8 compiles a function at its first call. This plays a little, and stores all that was compiled for it.
const { once } = require('node:events');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { cacheOf, compile, runScript } = require('../dist/cli/code-cache');

const name = process.argv[2];
const bundle = path.join(__dirname, `../dist/bundle/${name}.js`);
const LINES = {
  run: ['run --seed 1 --do wait', 'run --seed 1 --mode saga --do wait --json'],
  bin: [
    'run --seed 1 --do wait',
    'run --seed 1 --mode saga --do tend --save saga',
    'replay saga --cast -',
  ],
};

async function warmUp() {
  const home = fs.mkdtempSync(path.join(os.tmpdir(), 'worldgame-build-'));
  process.env.WORLDGAME_HOME = home;
  const script = compile(bundle);
  for (const line of LINES[name]) {
    process.argv.splice(2, Infinity, ...line.split(' '));
    runScript(script, bundle);
    // Node would not say again that it has nothing to do, unless it had been given something.
    setImmediate(() => {});
    await once(process, 'beforeExit');
    if (process.exitCode) break;
  }
  fs.writeFileSync(cacheOf(bundle), script.createCachedData());
  fs.rmSync(home, { recursive: true });
}

void warmUp();

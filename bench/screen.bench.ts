// Launch, key-to-frame, idling and replay jumps.
import { spawn } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { STANDARD_CONTENT } from '../src/content/standard';
import { DIRECTIONS } from '../src/core/grid';
import { Replay } from '../src/play/sessions/replay';
import { Session } from '../src/play/sessions/session';
import { writeSave } from '../src/storage/save-file';
import { Rig } from './screen/rig';
import { median, percentile } from './support/statistics';

const ROOT = path.join(__dirname, '..');
const home = fs.mkdtempSync(path.join(os.tmpdir(), 'worldgame-bench-'));
const env = {
  ...process.env,
  WORLDGAME_HOME: home,
  TERM: 'xterm-256color',
  COLORTERM: 'truecolor',
  LANG: 'C.UTF-8',
};
const LAUNCHES = 15;
const KEYS = 1000;

const ms = (time: number): string => `${time.toFixed(1)} ms`;
function timed(action: () => void): number {
  const start = performance.now();
  action();
  return performance.now() - start;
}

/** Runs node on a real terminal, from util-linux `script`, until it prints `mark`. */
function launch(
  args: string,
  mark: string,
  then: (pid: number) => Promise<void> = async () => {},
  [columns, rows]: [number, number] = [120, 40],
): Promise<number> {
  const start = performance.now();
  const line = `stty cols ${columns} rows ${rows}; echo "pid $$."; exec node ${args}`;
  const child = spawn('script', ['-qc', line, '/dev/null'], { cwd: ROOT, env });
  let [output, took] = ['', 0];
  child.stdout.on('data', (chunk: Buffer) => {
    output += chunk.toString();
    if (took > 0 || !output.includes(mark)) return;
    took = performance.now() - start;
    const pid = Number(/pid (\d+)\./.exec(output)![1]);
    void then(pid).then(() => process.kill(pid));
  });
  return new Promise((resolve, reject) =>
    child.on('error', reject).on('exit', () => resolve(took)),
  );
}

async function launching(): Promise<void> {
  const empty = `-e "require('blessed').screen().render(); process.stdout.write('drawn'); setInterval(() => {}, 1e6)"`;
  const [baseline, title, game, saga]: number[][] = [[], [], [], []];
  for (let left = LAUNCHES; left > 0; left--) {
    baseline!.push(await launch(empty, 'drawn'));
    title!.push(await launch('bin/worldgame.js', 'Practice'));
    game!.push(await launch('bin/worldgame.js --seed 1 --hero knight', 'Armour'));
    saga!.push(
      await launch('bin/worldgame.js --mode saga --rules 2 --seed 1 --hero knight', 'sleeps'),
    );
  }
  const base = median(baseline!);
  console.log(`Launch to first frame, median of ${LAUNCHES}. An empty blessed screen: ${ms(base)}`);
  for (const [name, times] of [
    ['the title', title!],
    ['a new campaign', game!],
    ['a new saga', saga!],
  ] as const) {
    console.log(`  ${name}: ${ms(median(times))}, ${(median(times) / base).toFixed(2)}x`);
  }
}

async function idling(): Promise<void> {
  const wait = (time: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, time));
  const cpu = (pid: number): number =>
    Number(fs.readFileSync(`/proc/${pid}/schedstat`, 'utf8').split(' ')[0]) / 1e6;
  await launch(
    'bin/worldgame.js --seed 1 --hero knight',
    'Armour',
    async (pid) => {
      await wait(1000);
      const before = cpu(pid);
      await wait(3000);
      console.log(`CPU used in 3 idle seconds: ${ms(cpu(pid) - before)}`);
    },
    [160, 50],
  );
}

/** A hero who can walk about for as long as it takes. */
function wanderer(width: number, height: number): Session {
  const heroes = STANDARD_CONTENT.heroes.map((hero) => ({ ...hero, hp: 10_000 }));
  return Session.begin({ seed: '1', width, height, content: { ...STANDARD_CONTENT, heroes } });
}

const wander = (session: Session, turn: number): (typeof DIRECTIONS)[number] =>
  [0, 1, 2, 3]
    .map((offset) => DIRECTIONS[((turn >> 3) * 7 + (turn >> 6) + offset) % 4]!)
    .find((direction) => !session.view.refusal({ type: 'move', direction })) ?? 'up';

async function keyToFrame(width: number, height: number): Promise<void> {
  const session = wanderer(width, height);
  const rig = new Rig(session, env);
  const times: number[] = [];
  for (let turn = 0; times.length < KEYS; turn++) {
    const played = session.commands.length;
    const key = session.view.duel ? '1' : wander(session, turn);
    const time = rig.press(key).ms;
    // A key that only raised a question is not counted.
    if (session.commands.length > played) times.push(time);
    else rig.press('escape');
    await new Promise((resolve) => setTimeout(resolve, 2));
  }
  const pauses = Array.from({ length: 9 }, () =>
    timed(() => writeSave(path.join(home, 'pause.json'), session.toSave())),
  );
  rig.app.close();
  console.log(
    `Key to frame at 120x40, ${width}x${height} valley: median ${ms(median(times))}, ` +
      `99th percentile ${ms(percentile(times, 0.99))}; autosave pause ${ms(median(pauses))}`,
  );
}

function replayJumps(): void {
  const session = wanderer(64, 40);
  for (let turn = 0; session.view.round < 2000; turn++) {
    session.send(
      session.view.duel ? { type: 'light' } : { type: 'move', direction: wander(session, turn) },
    );
  }
  let replay!: Replay;
  const opening = timed(() => (replay = new Replay(session.toSave())));
  const jumps = Array.from({ length: 200 }, (_, jump) =>
    timed(() => replay.seekRound((jump * 1237) % 2001)),
  );
  console.log(
    `Jumps in a 2,000-round replay: median ${ms(median(jumps))}, slowest ${ms(Math.max(...jumps))}; ` +
      `playing it all from the start, as opening it does, ${ms(opening)}`,
  );
}

async function main(): Promise<void> {
  await launching();
  await idling();
  await keyToFrame(64, 40);
  await keyToFrame(200, 200);
  replayJumps();
  fs.rmSync(home, { recursive: true });
}

void main();

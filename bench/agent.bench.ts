// What an agent waits for: a new episode, and a step through the pipe. Each answer is read and
// parsed before the next line is sent, as a policy must.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import readline from 'node:readline';
import { botNamed } from '../src/bots';
import { run } from '../src/play/scripts/run';
import { Session } from '../src/play/sessions/session';
import { firstRelease } from './first-release';
import { median } from './support/statistics';
import { HEADER, report } from './support/table';

const TODAY = path.join(__dirname, '..');
const TRIALS = 3;
const NEW_PROCESSES = 6;
const RESETS = 50;
const SEEDS = ['1', '2', '3', '4', '5', '6'];
const ROUNDS = 800;

interface Client {
  /** Returns the bytes of the answer. */
  send(line: string): Promise<number>;
  close(): Promise<void>;
}

/** Resolves once the first observation has come. */
async function start(root: string, ...flags: string[]): Promise<Client> {
  const child = spawn(process.execPath, [path.join(root, 'bin/worldgame.js'), 'agent', ...flags], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const lines = readline.createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const read = async (): Promise<number> => {
    const { value, done } = (await lines.next()) as IteratorResult<string, string>;
    if (done) throw new Error('The agent ended early.');
    const { error } = JSON.parse(value) as { error?: string };
    if (error) throw new Error(error);
    return value.length;
  };
  await read();
  return {
    send: (line) => (child.stdin.write(`${line}\n`), read()),
    async close() {
      child.stdin.end();
      await once(child, 'exit');
    },
  };
}

async function msFor(work: () => Promise<unknown>): Promise<number> {
  const before = performance.now();
  await work();
  return performance.now() - before;
}

async function newProcessMs(root: string): Promise<number> {
  let ms = 0;
  for (let seed = 1; seed <= NEW_PROCESSES; seed++) {
    let client: Client | undefined;
    ms += await msFor(async () => (client = await start(root, '--seed', String(seed))));
    await client!.close();
  }
  return ms / NEW_PROCESSES;
}

async function resetMs(...flags: string[]): Promise<number> {
  const client = await start(TODAY, '--seed', '0', ...flags);
  const ms = await msFor(async () => {
    for (let left = RESETS; left > 0; left--) await client.send('reset');
  });
  await client.close();
  return ms / RESETS;
}

/** The moves of the careful bot, so that every contender plays the same games. */
function recorded(): string[][] {
  return SEEDS.map((seed) => {
    const session = Session.begin({ seed });
    run(session, {
      script: [],
      bot: botNamed('careful'),
      maxRounds: ROUNDS,
    });
    return session.commands;
  });
}

const bytes = new Map<string, number>();

/** Only steps are timed. The first release has no reset, and needs a process for each game. */
async function stepMs(
  name: string,
  games: string[][],
  root: string,
  ...flags: string[]
): Promise<number> {
  let [ms, size] = [0, 0];
  let client: Client | undefined;
  for (const [index, moves] of games.entries()) {
    if (client && root === TODAY) {
      await client.send(`reset:${SEEDS[index]}`);
    } else {
      await client?.close();
      client = await start(root, '--seed', SEEDS[index]!, ...flags);
    }
    ms += await msFor(async () => {
      for (const move of moves) size += await client!.send(move);
    });
  }
  await client!.close();
  bytes.set(name, size / games.flat().length);
  return ms / games.flat().length;
}

/** The contenders take turns, so that a busy spell falls on them all. */
async function medians<K extends string>(
  contenders: Record<K, () => Promise<number>>,
): Promise<Record<K, number>> {
  const names = Object.keys(contenders) as K[];
  const times = names.map((): number[] => []);
  for (let trial = 0; trial < TRIALS; trial++) {
    for (const [index, name] of names.entries()) times[index]!.push(await contenders[name]());
  }
  return Object.fromEntries(names.map((name, index) => [name, median(times[index]!)])) as Record<
    K,
    number
  >;
}

function compare(name: string, slow: number, fast: number, target?: number): void {
  const found = `${(slow / fast).toFixed(1)} times`;
  if (target) report(name, found, `${target} times`, slow / fast >= target);
  else report(name, found);
}

async function main(): Promise<void> {
  const first = firstRelease();
  const campaigns = recorded();
  const [COMPACT, SAGA] = [
    ['--observe', 'compact'],
    ['--mode', 'saga', '--rules', '2'],
  ];
  console.log(
    `The median of ${TRIALS} trials; the short campaign, unless it says saga.\n\n${HEADER}`,
  );

  const episode = await medians({
    'A new process, first release': () => newProcessMs(first),
    'A new process': () => newProcessMs(TODAY),
    'A reset': () => resetMs(),
    'A reset, saga': () => resetMs(...SAGA),
  });
  for (const [name, ms] of Object.entries(episode)) report(name, `${ms.toFixed(1)} ms`);
  compare(
    "A reset against the first release's process",
    episode['A new process, first release'],
    episode['A reset'],
    10,
  );

  const step = await medians({
    first: () => stepMs('first', campaigns, first),
    full: () => stepMs('full', campaigns, TODAY),
    compact: () => stepMs('compact', campaigns, TODAY, ...COMPACT),
  });
  const steps = (name: string, key: keyof typeof step): void =>
    report(name, `${(1000 / step[key]).toFixed(0)} a second, ${bytes.get(key)!.toFixed(0)} bytes`);
  steps('Full steps, first release', 'first');
  steps('Full steps', 'full');
  steps('Compact steps', 'compact');
  compare("Compact steps against the first release's full ones", step.first, step.compact, 3);
  compare("Compact steps against today's full ones", step.full, step.compact);
}

main().catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 2;
});

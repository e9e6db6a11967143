// What an agent waits for in a saga: a new episode, and a step through the pipe. Each answer is read and
// parsed before the next line is sent, as a policy must.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import readline from 'node:readline';
import path from 'node:path';
import { readAnySave } from '../src/storage/save-file';
import { binOf, costOf, TODAY } from './support/command';
import { lastRelease } from './support/last-release';
import { scratch } from './support/scratch';
import { median } from './support/statistics';
import { compare, HEADER } from './support/table';
import { takeTurns } from './support/turns';

const TRIALS = 3;
const RESETS = 20;
const SEEDS = ['1', '2', '3'];
const ROUNDS = 200;

interface Client {
  send(line: string): Promise<void>;
  close(): Promise<void>;
}

/** Resolves once the first observation has come. */
async function start(root: string, ...flags: string[]): Promise<Client> {
  const child = spawn(process.execPath, [binOf(root), 'agent', '--mode', 'saga', ...flags], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const lines = readline.createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const read = async (): Promise<void> => {
    const { value, done } = (await lines.next()) as IteratorResult<string, string>;
    if (done) throw new Error('The agent ended early.');
    const { error } = JSON.parse(value) as { error?: string };
    if (error) throw new Error(error);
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

async function resetMs(root: string): Promise<number> {
  const client = await start(root, '--seed', '0');
  const ms = await msFor(async () => {
    for (let left = RESETS; left > 0; left--) await client.send('reset');
  });
  await client.close();
  return ms / RESETS;
}

/** The moves of that checkout's own careful bot, since its saga has its own rules. */
function recorded(root: string): string[][] {
  const file = path.join(scratch(), 'saga.json');
  return SEEDS.map((seed) => {
    costOf(
      root,
      `run --mode saga --seed ${seed} --bot careful --max-rounds ${ROUNDS} --save`,
      file,
    );
    return readAnySave(file).commands;
  });
}

async function stepsASecond(root: string, games: string[][], observe: string): Promise<number> {
  const client = await start(root, '--seed', '0', '--observe', observe);
  let ms = 0;
  for (const [index, moves] of games.entries()) {
    await client.send(`reset:${SEEDS[index]}`);
    ms += await msFor(async () => {
      for (const move of moves) await client.send(move);
    });
  }
  await client.close();
  return (1000 * games.flat().length) / ms;
}

async function main(): Promise<void> {
  const release = lastRelease();
  const [games, oldGames] = [recorded(TODAY), recorded(release)];
  console.log(`Medians of ${TRIALS}, beside the last release's saga\n\n${HEADER}`);
  const resets = await takeTurns(TRIALS, {
    now: () => resetMs(TODAY),
    before: () => resetMs(release),
  });
  compare('A reset', median(resets.now), median(resets.before), 'ms');
  for (const observe of ['compact', 'full']) {
    const { now, before } = await takeTurns(TRIALS, {
      now: () => stepsASecond(TODAY, games, observe),
      before: () => stepsASecond(release, oldGames, observe),
    });
    compare(`Steps, ${observe}`, median(now), median(before), 'a second');
  }
}

void main();

// Records what a built release does, for test/long/corpus.test.ts to hold every later one to:
// npx ts-node -T scripts/record-corpus.ts CHECKOUT FOLDER
// FOLDER/runs.txt has the flags of one `worldgame run` a line, and FOLDER/inputs the files they name.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';

export interface Recorded {
  /** The flags that make the world, and then those that play in it. */
  world: string[];
  play: string[];
  startHash: string;
  commands: string[];
  events: object[];
  report: { hash: string };
}

export const corpusFile = (folder: string): string => path.join(folder, 'corpus.jsonl.gz');

const jsonLines = <T>(text: string): T[] =>
  text
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line) as T);

export function readCorpus(folder: string): Recorded[] {
  return jsonLines(gunzipSync(fs.readFileSync(corpusFile(folder))).toString());
}

/** "--seed 1 | --do wait,burn" as its two lists of flags. */
function flagsOf(line: string): string[][] {
  return line.split('|').map((half) => half.trim().split(/\s+/));
}

export function record(checkout: string, folder: string): void {
  const home = fs.mkdtempSync(path.join(os.tmpdir(), 'worldgame-corpus-'));
  const save = path.join(home, 'run.json');
  const run = (...flags: string[]): string =>
    execFileSync(process.execPath, [path.join(checkout, 'bin/worldgame.js'), 'run', ...flags], {
      cwd: folder,
      env: { WORLDGAME_HOME: home },
      encoding: 'utf8',
      maxBuffer: Infinity,
    });
  const runs = fs.readFileSync(path.join(folder, 'runs.txt'), 'utf8').trim().split('\n');
  const records = runs.map((line): Recorded => {
    const [world = [], play = []] = flagsOf(line);
    const events = jsonLines<Recorded['report']>(
      run(...world, ...play, '--events', '--json', '--save', save),
    );
    const report = events.pop()!;
    const startHash = (JSON.parse(run(...world, '--json')) as Recorded['report']).hash;
    const { commands } = JSON.parse(fs.readFileSync(save, 'utf8')) as Recorded;
    return { world, play, startHash, commands, events, report };
  });
  const text = records.map((entry) => `${JSON.stringify(entry)}\n`).join('');
  fs.writeFileSync(corpusFile(folder), gzipSync(text, { level: 9 }), { flag: 'wx' });
  fs.rmSync(home, { recursive: true });
}

if (require.main === module) record(path.resolve(process.argv[2]!), path.resolve(process.argv[3]!));

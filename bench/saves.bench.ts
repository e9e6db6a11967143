// How a game and its save grow: the usual valley and length, and ten times each.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { STANDARD_CONTENT } from '../src/content/standard';
import { Session } from '../src/play/sessions/session';
import { readSave, writeSave } from '../src/storage/save-file';

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'worldgame-bench-'));
const file = path.join(folder, 'game.json');
// A hero who outlasts any wait.
const content = { ...STANDARD_CONTENT, wounds: { perPower: 0, most: 0 } };

function timed<T>(action: () => T): [result: T, time: string] {
  const start = performance.now();
  return [action(), `${(performance.now() - start).toFixed(0)} ms`];
}

function measure(width: number, height: number, rounds: number): string[] {
  const [session, begin] = timed(() => Session.begin({ seed: '1', width, height, content }));
  const [, play] = timed(() => {
    for (let left = rounds; left > 0; left--)
      session.send({ type: session.view.duel ? 'light' : 'wait' });
  });
  const [, save] = timed(() => writeSave(file, session.toSave()));
  const [, load] = timed(() => Session.resume(readSave(file)));
  const size = `${(fs.statSync(file).size / 1024).toFixed(0)} KB`;
  return [
    `${width}x${height}`,
    `${session.view.round}`,
    begin,
    play,
    save,
    load,
    size,
    `${(process.memoryUsage().rss / 2 ** 20).toFixed(0)} MB`,
  ];
}

measure(64, 40, 1000);
console.log('| Valley | Rounds | Begin | Play | Save | Load | File | Process |');
console.log(`|${' --- |'.repeat(8)}`);
for (const [width, height, rounds] of [
  [64, 40, 1000],
  [64, 40, 10_000],
  [200, 128, 1000],
] as const) {
  console.log(`| ${measure(width, height, rounds).join(' | ')} |`);
}
fs.rmSync(folder, { recursive: true });

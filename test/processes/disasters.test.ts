import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { killWhileSaving } from '../../bench/soak/kills';
import { testOnPosix } from '../support/posix';
import { BIN, scratch, shell } from '../support/shell';

test('kills during saving never damage the save', async () => {
  expect((await killWhileSaving(scratch(), 10)).midWrite).toBeGreaterThan(0);
});

testOnPosix('a short write is reported, and leaves the last good save', async () => {
  const { worldgame, saves } = shell();
  await worldgame('run --seed 1 --save game');
  const file = path.join(saves, 'game.json');
  const good = fs.readFileSync(file, 'utf8');
  const { status, stderr } = spawnSync(
    'sh',
    ['-c', `ulimit -f 8; exec node ${BIN} run --seed 2 --save ${file}`],
    { encoding: 'utf8' },
  );
  expect([status, stderr]).toEqual([2, expect.stringContaining('would pass the size limit')]);
  expect([fs.readFileSync(file, 'utf8') === good, fs.readdirSync(saves)]).toEqual([
    true,
    ['game.json'],
  ]);
});

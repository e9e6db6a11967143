import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { fingerprint } from '../../src/core/hash';
import { commandLineFor } from '../../src/play/scripts/command-line';
import { Session } from '../../src/play/sessions/session';
import { BIN, fileWith, scratch, shell } from '../support/shell';
import { testWith } from '../support/tools';

const MAP = fileWith('@kkk>D', "it's a map.txt");
const MOD = fileWith('{"format":1,"species":{"dragon":{"hp":1}}}', 'mod.json');

async function saved(...flags) {
  const file = path.join(scratch(), 'game.json');
  await shell().json('run --save', file, ...flags);
  return Session.load(file);
}

testWith('bash').each([
  [['--map', path.relative('.', MAP), '--mod', path.relative('.', MOD), '--mod', MOD]],
  [['--mode', 'duel', '--rules', '2', '--enemy', 'vampire', '--level', '3', '--hero', 'Wizard']],
  [['--mode', 'classic', '--size', '12x14', '--ecology', 'living', '--lifeform', 'grazer']],
  [['--daily', '--difficulty', 'easy', '--width', '30']],
  [['--mode', 'duel', '--seed=--json']],
  [['--mode', 'duel', '--seed', "it's\tż $HOME"]],
])('"Play it again" makes the same world, from any folder: %#', async (flags) => {
  const session = await saved(...flags);
  const line = commandLineFor(session).replace(/^worldgame/, '"$0" "$1" run --save -');
  const { stdout } = spawnSync('bash', ['-c', line, process.execPath, BIN], { cwd: scratch() });
  const worldOf = ({ start, content }) => fingerprint([start, content]);
  expect(worldOf(JSON.parse(stdout))).toBe(worldOf(session.toSave()));
});

import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { Design } from '../../src/play/life/design';
import { script } from '../sandbox/scripts';
import { BIN, fileWith, scratch, shell } from '../support/shell';

const { worldgame } = shell();

function built(args, cwd) {
  const env = { ...process.env, WORLDGAME_HOME: scratch() };
  const ran = spawnSync(process.execPath, [BIN, ...args], { encoding: 'utf8', cwd, env });
  return { status: ran.status, out: ran.stdout, err: ran.stderr };
}

test('a tournament prints the same whatever --jobs is, faults included', async () => {
  const body = `if (Math.random() < 0.01) (function deep() { deep(); })(); return 'SitStill';`;
  const faulty = fileWith(script(body).text, 'test.js');
  const line = 'life tournament hare nomad --seeds 1..4 --steps 25 --json';
  const alone = await worldgame(line, faulty);
  expect(alone.err).toContain('Test first went wrong against');
  expect(built([...line.split(' '), faulty, '--jobs', '2'])).toEqual(alone);
  const crowded = built('life tournament hare nomad --founders 51 --jobs 2'.split(' '));
  expect(crowded).toMatchObject({ status: 2, err: expect.stringMatching(/^102 founders do not/) });
});

test("a champion's name yields to a design or a file that has it", async () => {
  const { home, json: mine } = shell();
  Design.fresh(home).rename('Stalker');
  const [design] = (await mine('life run stalker --steps 0')).species;
  expect(design.classDescription).toBe('rules.stalker');
  const listed = (await mine('life list')).slice(6);
  expect(listed).toMatchObject([{ name: 'stalker', designed: true }, { name: 'gleaner' }]);
  const folder = path.dirname(fileWith('name Mine\notherwise graze', 'gleaner'));
  expect(built('life run gleaner --steps 0'.split(' '), folder).out).toContain('Mine survives');
});

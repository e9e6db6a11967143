import fs from 'node:fs';
import { FOUNDERS } from '../../src/content/tactics/lifeforms';
import { hashOf } from '../../src/game/tactics/snapshot';
import { withLifeforms } from '../../src/play/life/tactics-release';
import { takeOverAt, verify } from '../../src/play/sessions/replay';
import { TacticsSession } from '../../src/play/tactics/session';
import { allMarks, lifeformsStep } from '../../src/rules/tactics/minds/lifeforms';
import { isLifeform } from '../../src/rules/tactics/model/actors';
import { roundOn } from '../../src/rules/tactics/model/round';
import { locationAt } from '../../src/rules/tactics/model/year';
import { resolve } from '../../src/rules/tactics/resolve';
import { expectRefusal, fileWith, shell } from '../support/shell';
import { onScreen } from '../support/terminal';
import { play } from '../tactics/support/scene';
import { BUMP, HURL, TABLES } from '../tactics/support/tables';

const blob = (body) => `export const speciesName = 'Blob';
export const classDescription = 'test.blob';
export function nextAction(self, world) { ${body} }`;

const EAST = `return 'Move(1,0)';`;
const ROAMS = `self.memory.n = (self.memory.n ?? 0) + 1 + Math.floor(Math.random() * 2);
  return ['Move(1,0)', 'Move(0,1)', 'Move(-1,0)', 'Move(0,-1)'][self.memory.n % 4];`;

const tablesWith = (body) =>
  withLifeforms(TABLES, [{ name: 'blob.js', kind: 'script', text: blob(body) }]);

async function begun(body, ...rows) {
  const map = rows.length > 0 ? { name: 'map', text: [...rows, '1 = blob'].join('\n') } : undefined;
  return TacticsSession.begin({ mode: 'saga', seed: '1', content: await tablesWith(body), map });
}
const drawn = async (body, ...rows) => (await begun(body, ...rows)).woken();

const placeOf = ({ grid, actors }) => grid.point(actors.find(isLifeform).cell);

function wait(session, rounds = 1) {
  for (let left = rounds; left > 0; left--) session.send({ type: 'wait' });
  return session.game.state;
}

test('each location has its founders, and the rest of the valley is as it would have been', async () => {
  const { state } = (await begun(EAST)).game;
  const plain = TacticsSession.begin({ mode: 'saga', seed: '1' }).game.state;
  const homes = state.actors.filter(isLifeform).map(({ cell }) => locationAt(state, cell).id);
  expect(homes.sort()).toEqual(
    TABLES.locations.flatMap(({ id }) => Array(FOUNDERS.each).fill(id)).sort(),
  );
  expect(state.ground).toEqual(plain.ground);
  expect(state.actors.filter((actor) => !isLifeform(actor))).toEqual(plain.actors);
});

test('it can be pushed into a goblin', async () => {
  const species = (await tablesWith(EAST)).species.map((row) =>
    row.source ? { ...row, hp: 1000 } : row,
  );
  const scene = play(`@1.g#   special:right   @.Lg#\n1 = blob`, { tables: { species } });
  expect(scene.wounds).toMatchObject({ 1: [HURL, BUMP], g: [BUMP] });
});

test('its script moves it, with y growing upward, but not in a preview', async () => {
  const session = await drawn(`return 'Move(0,1)';`, '...', '@.1', '...');
  expect(placeOf(resolve(session.view.known, { type: 'wait' }).state)).toEqual({ x: 2, y: 1 });
  expect(placeOf(wait(session, 3))).toEqual({ x: 2, y: 0 });
});

test.each([
  ['the hero', '1@'],
  ['the edge', '@1'],
  ['a sheep', '@#1s'],
  ['a pit', '@12\n2 = pit'],
  ['fire', '@#12\n2 = fire'],
])('it does not step into %s, which reads as occupied', async (_, map) => {
  const looks = `console.log(world.isOccupied(self.xPosition + 1, self.yPosition));`;
  const session = await drawn(looks + EAST, map);
  const before = placeOf(session.game.state);
  expect(placeOf(wait(session))).toEqual(before);
  expect(session.log.at(-1).text).toMatch(/true$/);
});

test('it keeps out of a marked cell, and freezes in one', async () => {
  for (const x of [0, 1]) {
    const { state } = (await begun(EAST, '#A#', '#.#', '1..', '#@#')).game;
    state.actors.find(isLifeform).cell = state.grid.cell(x, 2);
    expect(allMarks(state)).toContain(state.grid.cell(1, 2));
    lifeformsStep(roundOn(state), ['Move(1,0)']);
    expect(placeOf(state)).toEqual({ x, y: 2 });
  }
});

test('it cannot eat or breed', async () => {
  const body = `return (self.memory.odd = !self.memory.odd) ? 'Eat(-1,0)' : 'Reproduce(1,0)';`;
  const { actors } = wait(await drawn(body, '@1.'), 4);
  expect(actors.map(({ cell, hp, maxHp }) => [cell, maxHp - hp])).toEqual([
    [0, 0],
    [1, 0],
  ]);
});

test('one who is far off is not asked, and keeps its memory', async () => {
  const session = await drawn(`self.memory.seen = true; ${EAST}`, `@1${'.'.repeat(40)}`);
  expect(placeOf(wait(session, 40)).x).toBeLessThan(20);
  expect(session.commands.at(-1)).toBe('wait');
  expect(Object.values(session.toSave().memories)).toEqual(['{"seen":true}']);
});

test('a save made anywhere goes on to the same hash, and a replay needs no script', async () => {
  const session = await (await begun(ROAMS)).woken();
  session.send({ type: 'go', place: TABLES.locations[0].id });
  const saves = Array.from({ length: 8 }, () => {
    const save = JSON.parse(JSON.stringify(session.toSave()));
    wait(session);
    return save;
  });
  for (const [played, save] of saves.entries()) {
    const resumed = await TacticsSession.resume(save).woken();
    wait(resumed, saves.length - played);
    expect(hashOf(resumed.game)).toBe(hashOf(session.game));
    expect(resumed.toSave().memories).toEqual(session.toSave().memories);
  }
  const save = session.toSave();
  expect(verify(save)).toBeNull();
  expect(verify({ ...save, commands: save.commands.map((one) => one.split(' ')[0]) })).toMatch(
    /lead to hash/,
  );
  expect(takeOverAt(save, 2).toSave().memories).toBeUndefined();
});

test('the screen loads its mind', async () => {
  const session = await begun(EAST, '@1...');
  const screen = await onScreen((app) => app.play(session), { settings: { tips: false } });
  while (session.asleep) await screen.settle();
  await screen.settle();
  await screen.press('.');
  expect(placeOf(session.game.state).x).toBe(2);
});

test('run, a batch, a loaded save and a replay agree, and the file is needed only at first', async () => {
  const { json, worldgame } = shell();
  const file = fileWith(blob(ROAMS), 'blob.js');
  const run = `run --mode saga --lifeform ${file} --do go:${TABLES.locations[0].id}`;
  const whole = await json(`${run},wait*8 --seed 1`);
  expect(whole).toMatchObject({ rules: 3, census: { blob: 3 * FOUNDERS.each } });
  expect(await json(`${run},wait*8 --seeds 1..1`)).toMatchObject({ hash: whole.hash });
  await json(`${run},wait*3 --seed 1 --save half`);
  fs.rmSync(file);
  expect((await json('run --load half --do wait*5 --save all')).hash).toBe(whole.hash);
  expect((await worldgame('replay all --verify')).out).toContain(whole.hash);
});

test('a fault goes to stderr, and the game goes on', async () => {
  const [file, map] = [fileWith(blob('throw 1;'), 'blob.js'), fileWith('@1\n1 = blob')];
  const { status, err } = await shell().worldgame(
    `run --mode saga --map ${map} --lifeform ${file} --do wait*2`,
  );
  expect([status, err]).toEqual([0, expect.stringContaining('blob.js')]);
});

test('a map without it, and a mod with a script, are refused', async () => {
  const { worldgame } = shell();
  const map = fileWith('@..');
  expectRefusal(await worldgame(`run --mode saga --map ${map} --lifeform hare`), /"1 = hare"/);
  const source = { name: 'blob.js', kind: 'script', text: '' };
  const mod = fileWith(JSON.stringify({ format: 1, rules: 3, species: { sheep: { source } } }));
  expectRefusal(await worldgame(`run --mode saga --mod ${mod}`), /release it with --lifeform/);
});

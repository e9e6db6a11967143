// What a seed hunter or the reporter of a bug does.
import fs from 'node:fs';
import path from 'node:path';
import { TACTICS_CONTENT } from '../../src/content/tactics/tactics';
import { newGame } from '../../src/game/setup/new-game';
import { hashOf } from '../../src/game/snapshots/snapshot';
import { run } from '../../src/play/scripts/run';
import { parseScript } from '../../src/play/scripts/script';
import { Session } from '../../src/play/sessions/session';
import { makeOffer } from '../../src/rules/old-saga/offers';
import { TacticsSession } from '../../src/play/tactics/session';
import { regionAt } from '../../src/rules/tactics/model/year';
import { summaryAtHead } from '../../src/storage/save-summary';
import { expectRefusal, fileWith, jsonLines, scratch, shell } from '../support/shell';

const { worldgame, json } = shell();

async function saved(line) {
  const file = path.join(scratch(), 'game.json');
  return { file, report: await json(line, '--save', file) };
}

describe.each(['--mode saga --seed 7', '--mode campaign --size 40x30 --seed 7'])(
  'a save of %s',
  (world) => {
    const play = (rounds) =>
      saved(`run ${world} --do wait*3,left,up,right,wait*9 --max-rounds ${rounds}`);

    test('goes on from any round, as it was then', async () => {
      const [{ file }, { report }] = [await play(12), await play(5)];
      const before = fs.readFileSync(file, 'utf8');
      const branch = await saved(`run --load ${file} --round 5`);
      expect(branch.report).toMatchObject({ round: 5, hash: report.hash });
      expect(JSON.parse(fs.readFileSync(branch.file, 'utf8')).help).toEqual(['take-over']);
      expect((await worldgame(`replay ${branch.file} --verify`)).status).toBe(0);
      expect(fs.readFileSync(file, 'utf8')).toBe(before);
      for (const line of ['run --load', 'replay', 'replay --cast -'])
        expectRefusal(
          await worldgame(line, file, '--round', '13'),
          /no round 13; give one from 0 to 12/,
        );
    });

    test('differs in few lines from itself, loaded and saved again', async () => {
      const { file } = await play(5);
      const again = await saved(`run --load ${file}`);
      const [before, after] = [file, again.file].map((one) =>
        fs.readFileSync(one, 'utf8').split('\n'),
      );
      expect(after.filter((line) => !before.includes(line))).toEqual([
        expect.stringMatching(/^"id"/),
      ]);
    });

    test('is filmed from any round', async () => {
      const { file } = await play(12);
      const { out } = await worldgame(`replay ${file} --cast - --round 5`);
      expect(/Round (\d+) of 12/.exec(out)[1]).toBe('5');
    });

    test('tells in its first lines which game it is, and holds what one line does', async () => {
      const { file } = await play(5);
      const text = fs.readFileSync(file, 'utf8');
      const head = text.split('\n').slice(0, 10).join('\n');
      expect(head).toMatch(
        /^\{\n"format": \d+,\n"rules": \d+,\n"summary": \{.*"seed":"7".*\},\n"startedWith"/,
      );
      expect(head).toContain('"commands": [\n"wait",\n');
      expect(head.length).toBeLessThan(500);
      const { out } = await worldgame(`run --load ${file} --save -`);
      expect(jsonLines(out)).toEqual([{ ...JSON.parse(text), id: expect.any(String) }]);
      for (const one of [file, fileWith(out)])
        expect(summaryAtHead(one)).toMatchObject({ seed: '7', round: 5 });
    });
  },
);

test.each([
  ['run --round 3', /add --load SAVE/],
  ['run --load example-duel --round 1 --rewind', /contradict/],
  ['replay example-duel --round 1 --verify', /contradict/],
  ['scout --mode saga --has embre', /did you mean "ember"/],
  ['scout --has ember', /add --mode saga/],
  ['scout --mode duel --rules 3', /no land to scout/],
  ['run --mode saga --rules 2 --do choose:alembik', /did you mean "alembic"/],
])('%s is refused', async (line, words) => expectRefusal(await worldgame(line), words));

test('under rules 2 a choice by id is the choice by number', () => {
  const offered = () => {
    const game = newGame({ seed: '3', mode: 'saga', rules: 2 });
    makeOffer(game.world, null);
    return new Session(game);
  };
  const play = (session, text) =>
    run(session, { script: parseScript(text, 'test', session.content) });
  const [byId, byNumber] = [offered(), offered()];
  const ids = byId.view.saga.offer.choices.map(({ id }) => id);
  const [refusal] = play(byId, `choose:alembic choose:${ids[1]}`);
  play(byNumber, 'choose:2');
  expect(refusal.reason).toContain(`choose ${ids[0]}, ${ids[1]} or`);
  expect([byId.commands.length, hashOf(byId.game)]).toEqual([1, hashOf(byNumber.game)]);
});

test('a valley is scouted as it is then played', async () => {
  const flags = '--mode saga --seed 3 --hero wizard';
  const [found, { saga, census }] = [await json(`scout ${flags}`), await json(`run ${flags}`)];
  expect(found).toMatchObject({
    dragon: saga.dragon,
    offer: saga.offer.choices.map(({ id }) => id),
  });
  expect(found.lords.map(({ id }) => id).sort()).toEqual(saga.lords);
  for (const id of found.camps.flatMap(({ monsters }) => monsters))
    expect(census[id]).toBeGreaterThan(0);
  const commons = TACTICS_CONTENT.species.filter(({ id, role }) => role === 'common' && census[id]);
  expect(found.commons).toEqual(commons.map(({ id }) => id));
  const { file } = await saved(`run ${flags} --do choose:1,wait`);
  const held = found.sites.filter(({ monsters }) => monsters.length > 0);
  expect(held.length).toBeLessThan(found.sites.length);
  expect(await json(`scout --load ${file}`)).toEqual({ ...found, sites: held });
});

test.each([
  ['--mode saga', ({ lords }) => lords[0].id],
  ['--mode saga', ({ offer }) => `offer:${offer[0]}`],
  ['--mode saga --rules 2', ({ dragon }) => dragon],
])('scout %s --has keeps the seeds that have it', async (world, pick) => {
  const line = `scout ${world} --seeds 1..4 --json`;
  const all = jsonLines((await worldgame(line)).out);
  const id = pick(all[0]);
  const has = (one) =>
    id.startsWith('offer:')
      ? one.offer.includes(id.slice(6))
      : JSON.stringify(one).includes(`"${id}"`);
  expect(jsonLines((await worldgame(`${line} --has ${id}`)).out)).toEqual(all.filter(has));
});

test('--has does not find a monster that the valley could hold, but does not', async () => {
  const newt = { like: 'goblin', letter: '9', part: null };
  const mod = fileWith(JSON.stringify({ format: 1, rules: 3, species: { newt } }), 'mod.json');
  const { status, out } = await worldgame('scout --mode saga --seed 1 --has newt --mod', mod);
  expect([status, out]).toEqual([1, '']);
});

test('a hunt that finds nothing says so, and exits 1', async () => {
  const [one, other] = TACTICS_CONTENT.species.filter(({ role }) => role === 'dragon');
  expect(await worldgame(`scout --mode saga --seed 1 --has ${one.id},${other.id}`)).toEqual({
    status: 1,
    out: '',
    err: expect.stringMatching(/^No seed has /),
  });
});

test("a run's text shows the hero's region whole", async () => {
  const { state } = TacticsSession.begin({ seed: '7', mode: 'saga' }).game;
  const { first, last } = regionAt(state, state.actors[0].cell);
  const [from, to] = [state.grid.point(first), state.grid.point(last)];
  const { board } = await json('run --mode saga --seed 7');
  const rows = board.slice(from.y, to.y + 1).map((row) => row.slice(from.x, to.x + 1));
  expect(
    (await worldgame('run --mode saga --seed 7')).out.split('\n').slice(0, rows.length),
  ).toEqual(rows);
});

test.each([
  ['@1...\n1 = goblin', 1],
  ['@.#1\n1 = sleeping goblin', 0],
])('a bot stops when %j has nothing left for it', async (map, kills) => {
  for (const bot of ['masher', 'careful']) {
    const { round, hero } = await json(
      `run --mode saga --seed 1 --max-rounds 200 --bot ${bot} --map`,
      fileWith(map),
    );
    expect([bot, hero.kills, round < 80]).toEqual([bot, kills, true]);
  }
});

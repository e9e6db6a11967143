import { scaled } from '../../src/core/arithmetic';
import { applyMod } from '../../src/game/mods/apply';
import { prologue } from '../../src/game/old-saga/wording/sites';
import { newGame } from '../../src/game/setup/new-game';
import { hashOf } from '../../src/game/snapshots/snapshot';
import { summaryOf } from '../../src/game/view/report';
import { viewOf } from '../../src/game/view/view';
import { commandLineFor } from '../../src/play/scripts/command-line';
import { Session } from '../../src/play/sessions/session';
import { ofKind } from '../../src/rules/tables/registry';
import { about, build } from '../../src/ui/old-saga/narration';
import { sheet } from '../support/games';
import { shell } from '../support/shell';
import { OPEN, outcome, reloaded, RULES, saga, SPARRING } from './support';

const TOP = RULES.ordeals.length;
const FIELD = `${OPEN}/1 = dummy`;
/** Tables whose only ordeal is this one. */
const only = (fields) => ({
  ...SPARRING,
  ordeals: [{ id: 'trial', name: 'Trial', about: 'A trial.', score: 50, ...fields }],
});
const under = (fields) => saga(FIELD, { content: only(fields), ordeal: 1 }).world.content;

test('each of the ten ordeals changes the tables, and ordeal 0 is the plain saga', () => {
  const games = Array.from({ length: TOP + 1 }, (_, ordeal) => saga(FIELD, { ordeal }));
  expect(TOP).toBe(10);
  expect(new Set(games.map(({ world }) => JSON.stringify(world.content))).size).toBe(TOP + 1);
  expect(games[0].world.content).toBe(SPARRING);
  expect(hashOf(games[0])).toBe(hashOf(saga(FIELD)));
});

test('the numbers of a row are shares of the tables, or additions to them', () => {
  const { duel, homestead, saga: table, year, buildings, items } = SPARRING;
  const hard = under({
    prices: 200,
    year: 50,
    resolve: 200,
    waveSize: 2,
    restAway: -100,
    flaskCharges: -1,
    repairKits: 1,
    relicRoom: -1,
  });
  expect(hard).toMatchObject({
    duel: { flaskCharges: duel.flaskCharges - 1, repairKits: duel.repairKits + 1 },
    saga: { relicRoom: table.relicRoom - 1 },
    year: { seasonRounds: scaled(year.seasonRounds, 50) },
    items: { shell: { price: 2 * items.shell.price } },
    buildings: buildings.map(({ cost }) => ({ cost: 2 * cost })),
    homestead: { rest: { anywhere: 0 } },
  });
  expect(hard.homestead.waves.campaign).toMatchObject({
    size: homestead.waves.campaign.size + 2,
    every: scaled(homestead.waves.campaign.every, 50),
  });
  expect(ofKind(hard, 'insurer')[0].resolve).toBe(2 * ofKind(SPARRING, 'insurer')[0].resolve);
});

test('effects go to the hero, or to the monsters of one role', () => {
  const effects = [{ on: 'strike', do: { scale: 200 } }];
  const duel = (fields) => outcome('right light', { content: only(fields), ordeal: 1 });
  expect(duel({ effects })).toMatchObject({ dealt: 40, lost: 10 });
  expect(duel({ monsters: { common: { effects } } })).toMatchObject({ dealt: 20, lost: 20 });
  expect(duel({ monsters: { lord: { effects } } })).toMatchObject({ dealt: 20, lost: 10 });
});

test('more champions leave the valley of a seed as it was', () => {
  const [plain, hard] = [0, 1].map((ordeal) =>
    viewOf(newGame({ seed: '1', mode: 'saga', content: only({ champions: 2 }), ordeal })),
  );
  const champions = (view) => view.saga.sites().filter(({ guards }) => guards[0]?.mutation).length;
  const centres = (view) => view.saga.sites().map(({ centre }) => centre);
  expect(champions(hard)).toBe(champions(plain) + 2);
  expect(centres(hard)).toEqual(centres(plain));
});

test('an ordeal raises the score', () => {
  const game = saga(FIELD, { content: only({}), ordeal: 1 });
  sheet(game).xp = 100;
  expect(summaryOf(game).score).toBe(150);
});

test('it survives a save, is played again, and is told to the player', () => {
  const session = reloaded(Session.begin({ seed: '1', mode: 'saga', ordeal: TOP }));
  const { view, names } = session;
  expect(summaryOf(session.again().game).saga.ordeal).toBe(TOP);
  expect(commandLineFor(session)).toContain(`--ordeal ${TOP}`);
  for (const { name, about: rule } of RULES.ordeals) {
    expect(prologue(view, names).join()).toContain(name);
    expect(build(view).join()).toContain(rule);
    expect(about(view, 'ordeals').join()).toContain(rule);
  }
});

test('a mod can add an ordeal, and its effects are checked', () => {
  const adding = (gain) => {
    const lord = { effects: [{ on: 'start', do: { gain } }] };
    const wrath = { name: 'Wrath', about: 'Angry lords.', score: 5, monsters: { lord } };
    return applyMod(SPARRING, { format: 1, ordeals: { wrath } });
  };
  const game = saga(FIELD, { content: adding({ fury: 1 }), ordeal: TOP + 1 });
  expect(viewOf(game).saga.ordeals.at(-1).id).toBe('wrath');
  expect(() => adding({ furry: 1 })).toThrow(/status/);
});

test('the flag reaches a batch, and is refused where it means nothing', async () => {
  const { worldgame } = shell();
  const { out } = await worldgame('run --mode saga --rules 2 --seeds 1..1 --ordeal 3 --json');
  expect(JSON.parse(out).saga.ordeal).toBe(3);
  for (const [flags, cause] of [
    ['--mode saga --rules 2 --ordeal 11', 'There is no ordeal 11; use 0 to 10.'],
    ['--mode saga --rules 2 --ordeal -1', 'There is no ordeal -1; use 0 to 10.'],
    ['--mode duel --rules 2 --ordeal 1', 'This is duel mode, not a saga, so leave out the ordeal.'],
  ])
    expect((await worldgame(`run ${flags}`)).err).toContain(cause);
});

test.each([
  ['species', 'dummy', (effects) => ({ monsters: { common: { effects } } })],
  ['heroes', 'knight', (effects) => ({ effects })],
])('an ordeal never gives %s more effects than a save can hold', (table, id, adding) => {
  const effects = (count) => new Array(count).fill({ on: 'strike', do: { add: 0 } });
  const modded = (count) =>
    applyMod(only(adding(effects(1))), {
      format: 1,
      [table]: { [id]: { effects: effects(count) } },
    });
  const saved = (count, ordeal) =>
    reloaded(new Session(saga(FIELD, { content: modded(count), ordeal })));
  expect(() => saved(49, 1)).not.toThrow();
  expect(() => saved(50, 0)).not.toThrow();
  expect(() => saga(FIELD, { content: modded(50), ordeal: 1 })).toThrow(
    `Under ordeal 1, "${id}" has 51 effects`,
  );
  expect(() => modded(51)).toThrow();
});

import { TACTICS_CONTENT as CONTENT } from '../../../src/content/tactics/tactics';
import { newGame } from '../../../src/game/tactics/new-game';
import { describeIntent, describeState } from '../../../src/game/tactics/wording/actors';
import { headline } from '../../../src/game/tactics/wording/headlines';
import { describePushing } from '../../../src/game/tactics/wording/pushing';
import { twinsOf } from '../../../src/game/tactics/wording/twins';
import { describeClock } from '../../../src/game/tactics/wording/year';
import { Dice } from '../../../src/core/dice';
import { DIRECTIONS } from '../../../src/core/grid';
import { TacticsSession } from '../../../src/play/tactics/session';
import { heroOf } from '../../../src/rules/tactics/model/actors';
import { subjectOf, type News } from '../../../src/rules/tactics/model/events';
import { groundIndex, rowOf } from '../../../src/rules/tactics/model/rows';
import type { State } from '../../../src/rules/tactics/model/state';
import { regionAt } from '../../../src/rules/tactics/model/year';
import { aimAlong } from '../../../src/rules/tactics/physics/shapes';
import { resolve } from '../../../src/rules/tactics/resolve';
import { passSeasonIn } from '../../../src/rules/tactics/year/food-chain';
import { spansOf } from '../../../src/ui/drawing/text';
import { standingCost } from '../../../src/ui/tactics/panes/costs';
import { Tiles } from '../../../src/ui/tactics/panes/tiles';
import { previewOf } from '../../../src/ui/tactics/previewing';
import { onScreen } from '../../support/terminal';

function gameOn(map: string, hero = 'knight') {
  return newGame({ mode: 'saga', seed: '1', hero, map: { name: 'test', text: map } });
}

async function shown(map: string, arrange?: (state: State) => unknown, hero = 'knight') {
  const game = gameOn(map, hero);
  arrange?.(game.state);
  const session = new TacticsSession(game);
  return {
    ...(await onScreen((app) => app.play(session), { settings: { tips: false } })),
    session,
  };
}

const holding =
  (...ids: string[]) =>
  (state: State) =>
    (state.hero.relics = ids.map((id) => rowOf(CONTENT.relics, id)));

function rowOfTiles(state: State, y = 0): string {
  const tiles = new Tiles(state, new Set(state.ground.keys()), 'full');
  return Array.from({ length: state.grid.width }, (_, x) => tiles.at(state.grid.cell(x, y)))
    .map(({ glyph, sign }) => glyph[0] + sign[0])
    .join('');
}

/** Has a monster mark a line of three cells. */
function marks(state: State, index: number, way: number, more = {}) {
  const actor = state.actors[index]!;
  const move = {
    ...actor.species.moves[0]!,
    shape: 'line' as const,
    reach: 3,
    quick: undefined,
    ...more,
  };
  actor.intent = { ...aimAlong(way), move, in: move.slow ? 2 : 1, target: 0 };
}

describe('marks', () => {
  test('the ground shows under them, and where two overlap, the sign of the first to land', () => {
    const { state } = gameOn('g.....g\n@......');
    marks(state, 1, 1);
    marks(state, 2, 3, { quick: true });
    expect(rowOfTiles(state)).toBe('g ·!·!·*·*·*g ');
    marks(state, 2, 3);
    expect(rowOfTiles(state)).toBe('g ·!·!·!·!·!g ');
  });

  test('under the hero, the quick blow shows', () => {
    const { state } = gameOn('g@g');
    marks(state, 1, 1, { reach: 1 });
    marks(state, 2, 3, { reach: 1, quick: true });
    expect(rowOfTiles(state)).toBe('g @*g ');
  });

  test('neither fire nor a mark hides that a monster is open', () => {
    const { state } = gameOn('g.g\n.@.');
    const [, first, second] = state.actors;
    second!.openUntil = 2;
    state.fires = new Map([[second!.cell, 3]]);
    expect(rowOfTiles(state).slice(4)).toBe('g°');
    marks(state, first!.id, 1);
    expect(rowOfTiles(state).slice(4)).toBe('g°');
  });
});

describe('monsters of one kind', () => {
  test.each([
    ['g@g', ['left', 'right']],
    ['g.\n@.\n.g', ['top', 'bottom']],
    ['g.g@g', ['left', 'middle', 'right']],
    ['g.g\ng@.', ['top left', 'top right', 'bottom']],
    ['gg@gg', ['2←', '1←', '1→', '2→']],
    ['g@b', []],
  ])('in %j are %j', (map, words) => {
    expect([...twinsOf(gameOn(map).state).values()]).toEqual(words);
  });

  test('have the same words in the sidebar, the cost line and a preview', async () => {
    const { press, text } = await shown('.g@g.');
    expect(text()).toMatch(/g Left goblin \d+.*g Right goblin \d+/s);
    expect(text()).toMatch(/\(left goblin's jab \d+, right goblin's jab \d+\)/);
    await press('2', 'right');
    expect(text()).toContain('You shove the right goblin');
  });
});

describe('the cost of standing still', () => {
  const lineOf = (state: State): string =>
    spansOf(standingCost(state)!)
      .map(([text]) => text)
      .join('');

  test('says why a blow that is marked on him will not land', () => {
    const { state } = gameOn('@gg..');
    const [left, right] = [DIRECTIONS.indexOf('left'), DIRECTIONS.indexOf('right')];
    marks(state, 1, left);
    marks(state, 2, right);
    expect(lineOf(state)).toMatch(/^If you stay: -\d+ /);
    marks(state, 2, left, { quick: true, reach: 1, damage: 999 });
    expect(lineOf(state)).toBe('If you stay: no harm (an earlier blow spoils theirs)');
  });

  test('warns of a push that would leave him on a cliff', () => {
    expect(lineOf(gameOn('<@h').state)).toContain('left hanging');
  });
});

test('a relic that is resting says for how long', async () => {
  const { press, text } = await shown('@r...', holding('tusk'));
  expect(text()).not.toContain('Tusk in');
  await press('right');
  expect(text()).toContain('Tusk in 2');
});

test.each([
  ['goblin', 'any harm kills'],
  ['goblin-king', `any harm adds ${rowOf(CONTENT.grounds, 'cliff').drop}`],
])('a %s who hangs from a cliff is labelled "%s"', (id, words) => {
  const { state } = gameOn(`@1<\n1 = ${id}`);
  state.actors[1]!.cell = 2;
  expect(describeState(state, state.actors[1]!)).toContain(words);
});

test('a bite that would land on a thing is not said to heal', () => {
  const biteAt = (map: string): string => {
    const { state } = gameOn(map);
    marks(
      state,
      state.actors.findIndex(({ species }) => species.id === 'vampire'),
      DIRECTIONS.indexOf('left'),
      { reach: 1 },
    );
    return describeIntent(
      state,
      state.actors.find(({ intent }) => intent)!,
    )!.text;
  };
  expect(biteAt('@1\n1 = vampire')).toContain('heals');
  expect(biteAt('@21\n1 = vampire\n2 = block')).not.toContain('heals');
});

describe('pushing', () => {
  const LORD = '.@1...\n1 = goblin-king';
  test.each([
    ['.@g...', {}, 'pushable', true, true],
    ['.@b...', {}, 'Hurl to move', false, true],
    [LORD, {}, 'no push till open', false, false],
    [LORD, { openUntil: 2 }, 'pushable', true, true],
  ])('%j with %j is "%s", as the rules have it', (map, fields, words, byHeavy, byHurl) => {
    const { state } = gameOn(map);
    const foe = Object.assign(state.actors[1]!, { hp: 999, mind: 'chases' }, fields);
    const moves = (action: string): boolean =>
      resolve(state, { type: 'act', action, direction: 'right' }, 'action').state!.actors[1]!
        .cell !== foe.cell;
    expect([describePushing(state, foe)!.briefs[0], moves('heavy'), moves('special')]).toEqual([
      words,
      byHeavy,
      byHurl,
    ]);
  });

  test('in a crowd, where each has one row, the exceptions still show', async () => {
    const { text } = await shown('ggg.ggg\n.......\ngg.@b.g\n.......\n..b...g');
    expect(text()).toMatch(/b \d+ ! .*YOU \d+ Hurl to move/);
    expect(text()).toMatch(/b Bruiser \d+ Hurl to move/);
  });

  test('the sidebar and the preview both say what would move it', async () => {
    const { press, text } = await shown('.@b..');
    expect(text()).toMatch(/Bruiser \d+ Hurl to move/);
    await press('2');
    expect(text().replace(/\s+/g, ' ')).toContain(
      'The bruiser is massive: only Hurl or Shout moves it.',
    );
  });
});

test.each([1, 2, 5, Infinity])(
  'with %d relic verbs, every action shows with its cost, also while he aims',
  async (count) => {
    const relics = CONTENT.relics.filter(({ action }) => action).slice(0, count);
    const { press, text, session } = await shown('.@g.', (state) => {
      holding(...relics.map(({ id }) => id))(state);
      state.hero.mp = 0;
      state.hero.readyIn = { defend: 1, shout: 3 };
    });
    const { heavy, special } = session.view.known.hero.class;
    for (const keys of [[], ['1']]) {
      await press(...keys);
      for (const { name, mp } of [heavy, special, ...relics.map(({ action }) => action!)])
        expect(text()).toMatch(new RegExp(`\\S ?\\(${name} ?♦${mp}\\)`));
      expect(text()).toMatch(/Repair.*y ?\(Shout ?♦\d+ in 3\).*s Burn/s);
    }
  },
);

test('an offer in a fight leaves the map, the foes and the cost in sight', async () => {
  const offer = CONTENT.relics.toSorted((a, b) => b.about.length - a.about.length).slice(0, 3);
  const { text, press, session } = await shown(
    '.@g.',
    (state) => (state.offers = [offer.map(({ id }) => id)]),
  );
  for (const part of [
    'Choose a relic',
    '@*g',
    'jabs YOU',
    'If you stay',
    ...offer.map(({ name }) => name),
  ])
    expect(text()).toContain(part);
  await press('2');
  expect(session.view.known.hero.relics).toEqual([offer[1]]);
});

test("Spin says that it costs the Assassin's bonus", async () => {
  const { press, text } = await shown('.@b.', holding('weathervane'), 'assassin');
  await press('8');
  expect(text().replace(/\s+/g, ' ')).toContain(
    'The bruiser is on guard: no double stab this round.',
  );
});

test('a step into a dead end under a slow blow is shown first, though staying is no better', async () => {
  const { press, text, session } = await shown('g..@.#\n######', (state) =>
    marks(state, 1, 1, { reach: 4, slow: true }),
  );
  await press('right');
  expect([text().includes('A dead end'), session.commands]).toEqual([true, []]);
});

test('a mushroom that he knows shows where it would burst, and another does not', () => {
  const kind = CONTENT.mushrooms.kinds.find(({ shape }) => shape !== 'spot')!;
  const area = (tried: string[]) => {
    const game = gameOn('.....\n@....\n.....');
    Object.assign(game.state, { tried, mushrooms: { red: kind.id } });
    game.state.hero.pack = ['red'];
    return previewOf(new TacticsSession(game), { type: 'throw', item: 'red', x: 3, y: 1 }, [], 80)
      .map!.flashes;
  };
  expect(area(['red'])!.length).toBeGreaterThan(1);
  expect(area([])).toBeUndefined();
});

describe('the hunters', () => {
  test('keep their count in view while it is paused', () => {
    const { state } = gameOn('g@g\n.g.');
    state.hunt = { due: 12, parties: 0 };
    expect(describeClock(state)!.text).toBe('hunters 12, paused');
  });

  test("are said to lose the trail when a camp's fall puts the count back", async () => {
    const fall = async (due: number): Promise<string> => {
      const { press, session } = await shown('@g', (state) => {
        state.hunt = { due, parties: 0 };
        state.actors[1]!.hp = 1;
        state.camps = [{ id: CONTENT.camps[0]!.id, sign: 1, size: 1, met: true, cleared: false }];
      });
      await press('right');
      return session.log.map(({ text }) => text).join(' ');
    };
    expect(await fall(3)).toContain('The hunters lose your trail');
    expect(await fall(50)).not.toContain('The hunters lose your trail');
  });
});

test("the food chain's news tells of a lord's empty pen, and not of births and deaths", () => {
  const { state } = newGame({ mode: 'saga', seed: '1', hero: 'knight' });
  const lord = state.actors.find(({ species }) => species.larder)!;
  const region = regionAt(state, lord.cell)!;
  const told = (news: News) =>
    headline({ ...subjectOf(heroOf(state)), type: 'news', place: region.id, news }, state)?.[1] ??
    [];
  const season = () => passSeasonIn(state, region, Dice.seeded('1', 'test')).flatMap(told);
  expect(season().join(' ')).not.toMatch(/born|starved|eaten|heal from/);
  const pasture = rowOf(CONTENT.species, lord.species.larder!.of).eats!.map((id) =>
    groundIndex(CONTENT, id),
  );
  state.ground = state.ground.map((ground) =>
    pasture.includes(ground) ? groundIndex(CONTENT, 'rubble') : ground,
  );
  expect(season()).toContainEqual(
    expect.stringMatching(`the ${lord.species.name} has no \\w+ left to heal from`),
  );
});

import { scaled } from '../../../src/core/arithmetic';
import { statusOf } from '../../../src/game/game';
import { hashOf } from '../../../src/game/snapshots/snapshot';
import { run } from '../../../src/play/scripts/run';
import { parseScript } from '../../../src/play/scripts/script';
import { verify } from '../../../src/play/sessions/replay';
import { Session } from '../../../src/play/sessions/session';
import { stow } from '../../../src/rules/hero/pack';
import { yearLength } from '../../../src/rules/old-saga/year/calendar';
import { keysOf } from '../../../src/rules/quest/keys';
import { readSave } from '../../../src/storage/save-file';
import { count, first, hitsOn, play, refusal, sheet } from '../../support/games';
import { fileWith } from '../../support/shell';
import { changed, does, ofType, saga, SEASON_IDS, species, STILL, xOf, yearOf } from './support';

const BRIEF = yearOf(SEASON_IDS, 10);
const heroX = (game) => xOf(game, game.world.hero.body);

test.each(STILL.seasons.map((season, index) => ({ ...season, index })))(
  'a monster has the strength of $id',
  ({ hp, effects, index }) => {
    const moves = [{ name: 'Jab', kind: 'hit', damage: 20 }];
    const content = changed(BRIEF, 'goblin', { immobile: true, moves });
    const blow = (rounds) => {
      const game = saga('@g', content);
      does(game, `wait*${rounds + 1}`);
      const { maxHp } = first(game, 'goblin').vitals;
      return [maxHp, hitsOn('human', does(game, 'right light'))[0]];
    };
    const [maxHp, damage] = blow(10 * index);
    expect(maxHp).toBe(scaled(species('goblin').hp, hp));
    expect(Math.sign(damage - blow(0)[1])).toBe(effects.length > 0 ? 1 : 0);
  },
);

test('water bears weight only in winter', () => {
  const game = saga('@~.', BRIEF);
  expect(refusal(game, 'right')).toMatch(/water/i);
  does(game, `wait*${10 * SEASON_IDS.indexOf('winter')} right right`);
  expect(heroX(game)).toBe(2);
});

test.each([
  ['on the ice', 'wait*20 right right', ({ board }) => board.terrain.includes('ice')],
  ['with a fire burning', 'wait*10 burn wait*3', ({ saga: { fires, ash } }) => fires && ash],
  ['with bait out and a herd running', 'throw:meat:0:1 shout', ({ saga }) => saga.baits],
])('a save made %s loads as it was, plays on alike and verifies', (_, script, holds) => {
  const game = saga(
    '@~~~......./"""""""""""/"""""""""""/...s......w',
    changed(yearOf(['spring', 'summer', 'winter'], 10), 'wolf', { power: 1 }),
  );
  stow(sheet(game), 'meat', 1);
  const session = new Session(game);
  const go = (on, text) => run(on, { script: parseScript(text, 'test', game.world.content) });
  expect(go(session, script)).toEqual([]);
  expect(holds(game.world)).toBeTruthy();
  const save = readSave(fileWith(JSON.stringify(session.toSave()), 'game.json'));
  expect(verify(save)).toBeNull();
  const loaded = Session.resume(save);
  expect(hashOf(loaded.game)).toBe(hashOf(game));
  for (const one of [session, loaded]) go(one, 'wait*8');
  expect(hashOf(loaded.game)).toBe(hashOf(game));
});

describe("at the year's end", () => {
  const withKeys = (map) => {
    const game = saga(map, BRIEF);
    sheet(game).keys.push(...keysOf(game.world));
    return game;
  };
  const YEAR = yearLength(BRIEF);

  test('the Dragon wakes at full strength, and comes to the hero', () => {
    const game = withKeys('@.........#1/1 = dragon');
    expect(ofType('woke', does(game, `wait*${YEAR - 1}`))).toEqual([]);
    expect(ofType('woke', does(game, 'wait'))).toHaveLength(1);
    play(game, 'wait*20');
    expect(game.world.duel.enemy.vitals.maxHp).toBe(
      scaled(species('dragon').hp, BRIEF.year.waking.hp),
    );
  });

  test('without the keys, the saga is lost', () => {
    const game = saga('@..', BRIEF);
    does(game, `wait*${YEAR - 1}`);
    expect(statusOf(game)).toBe('playing');
    does(game, 'wait');
    expect(game.mode.ending(game.world)).toEqual({ status: 'lost', by: 'calendar' });
  });

  test.each([
    ['in the open', '@.........'],
    ['at home', 'H@........'],
    ['behind trees', '@XXXXXXXXX'],
    ['on an island', '@~~~~~~~~.'],
    ['in a cell of rock', '@#........'],
    ['behind another monster', '@X1......./1 = goblin'],
  ])('an idle hero with the keys meets his end %s', (_, map) => {
    const game = saga(map, changed(BRIEF, 'goblin', { immobile: true }));
    sheet(game).keys.push(...keysOf(game.world));
    const session = new Session(game);
    for (let left = YEAR + 200; left > 0 && statusOf(game) === 'playing'; left--)
      session.send({ type: game.world.duel ? 'light' : 'wait' });
    expect(statusOf(game)).toBe('lost');
    expect(game.world.saga.duels.at(-1).enemy).toBe(game.world.quest.bosses[0]);
  });
});

describe('no dead ends', () => {
  const THAW = yearOf(['winter', 'spring'], 10);

  test('a key outlasts a fire', () => {
    const game = saga('@"k""', yearOf(['summer']));
    does(game, 'burn wait*6');
    expect(game.world.saga.ash.map(({ cell }) => cell)).toContain(2);
    does(game, 'right right');
    expect(sheet(game).keys).toHaveLength(1);
  });

  test('a fire wins no key', () => {
    const game = saga(
      '@""""""1/1 = goblin-king',
      changed(yearOf(['summer']), 'goblin-king', { immobile: true }),
    );
    does(game, 'burn wait*12');
    expect(game.world.saga.ash.map(({ cell }) => cell)).toContain(7);
    expect(first(game, 'goblin-king').vitals.hp).toBe(species('goblin-king').hp);
  });

  test.each([
    ['the ice', 'H@.~~~.', 'right*3'],
    ['an island', 'H@.~~~.', 'right*5'],
  ])('a thaw brings the hero home from %s', (_, map, script) => {
    const game = saga(map, THAW);
    does(game, `${script} wait*10`);
    expect(game.world.board.terrain).not.toContain('ice');
    expect(heroX(game)).toBeLessThanOrEqual(2);
  });

  test('a thaw leaves nobody in the water, though the shore is full', () => {
    const game = saga('HX@~~~#', THAW);
    does(game, 'right plant:barrier:left wait*10');
    expect(game.world.board.passable(game.world.hero.body.cell)).toBe(true);
  });

  test('a thaw brings a key ashore, and a lord', () => {
    const game = saga(
      'H@...~~k1/1 = goblin-king',
      changed(THAW, 'goblin-king', { immobile: true }),
    );
    does(game, 'wait*10');
    expect(game.world.finds.map(({ cell }) => cell)).toEqual([4]);
    expect(xOf(game, first(game, 'goblin-king'))).toBe(4);
  });

  test('no tree goes on a key, and he can fell those that shut him in', () => {
    const game = saga('.@k');
    expect(refusal(game, 'plant:barrier:right')).toMatch(/lies|lying/);
    does(game, 'plant:barrier:left');
    sheet(game).seeds = 0;
    does(game, 'fell:left left');
    expect([count(game, 'barrier'), heroX(game)]).toEqual([0, 0]);
  });
});

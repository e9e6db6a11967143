import { STANDARD_CONTENT } from '../../src/content/standard';
import { step } from '../../src/game/game';
import { contentFaults } from '../../src/game/mods/content-checks';
import { newGame } from '../../src/game/setup/new-game';
import { reportOf } from '../../src/game/view/report';
import { content } from '../../src/rules/tables/tables';
import {
  board,
  classic,
  count,
  first,
  hero,
  lucky,
  play,
  refusal,
  rolling,
  rounds,
  seeds,
  unlucky,
} from '../support/games';

const wild = (map, options = {}) => classic(map, { hero: null, ...options });
const after = (game, howMany = 1) => board(rounds(game, howMany));
function withPower(game, species, power) {
  first(game, species).power = power;
  return game;
}

test('the standard content has the right shape and makes sense', () => {
  expect(content.parse(STANDARD_CONTENT)).toEqual(STANDARD_CONTENT);
  expect([...contentFaults(STANDARD_CONTENT)]).toEqual([]);
});

test.each([
  ['human', '@', 5, 4],
  ['wolf', 'w', 9, 5],
  ['sheep', 's', 4, 4],
  ['fox', 'f', 3, 7],
  ['turtle', 't', 2, 1],
  ['antelope', 'a', 4, 4],
  ['cyber-sheep', 'c', 11, 4],
  ['grass', '"', 0, 0],
  ['sonchus', '*', 0, 0],
  ['guarana', '!', 0, 0],
  ['berries', '%', 99, 0],
  ['borsch', '&', 10, 0],
])('%s is drawn as %s, with power %i and initiative %i', (id, letter, power, initiative) => {
  const organism = first(classic(letter === '@' ? '@' : `@#${letter}`), id);
  expect([organism.power, organism.species.initiative]).toEqual([power, initiative]);
});

describe('a round', () => {
  test('higher initiative moves first', () => {
    // The fox takes the middle cell, and so the wolf lands on it.
    expect(after(wild('w.f'))).toBe('.w.');
  });

  test('of equal initiative, the older moves first', () => {
    expect(after(withPower(wild('s.c'), 'cyber-sheep', 4))).toBe('.c.');
    expect(after(withPower(wild('c.s'), 'cyber-sheep', 4))).toBe('.s.');
  });

  test('the dead never act', () => {
    expect(after(unlucky(wild('ws.')))).toBe('.w.');
  });

  test('the newborn wait for the next round', () => {
    expect(after(unlucky(wild('ss..')))).toBe('sss.');
  });

  test('a random move picks evenly among passable cells, occupied or not', () => {
    const landings = seeds(600).map((seed) => after(wild('#.#/"w./###', { seed })));
    for (const landing of ['#w#/"../###', '#.#/w../###', '#.#/".w/###']) {
      expect(landings.filter((seen) => seen === landing).length / 600).toBeCloseTo(1 / 3, 1);
    }
  });
});

describe('collisions', () => {
  test('two of a kind stay put, and the young appears beside either', () => {
    expect(after(lucky(wild('ww/#.')))).toBe('ww/#w');
    expect(after(lucky(wild('ww/.#')))).toBe('ww/w#');
  });

  test('no room, no young', () => {
    expect(after(wild('ww'), 5)).toBe('ww');
  });

  test('the higher power kills the other', () => {
    expect(after(wild('ws'))).toBe('.w');
    expect(after(wild('wc'))).toBe('c.');
  });

  test('the attacker wins ties', () => {
    expect(after(withPower(wild('ws'), 'sheep', 9))).toBe('.w');
  });

  test('a fox never steps onto anything stronger', () => {
    for (const seed of seeds(20)) expect(after(wild('%f%', { seed }), 3)).toBe('%f%');
    expect(after(withPower(wild('fs'), 'sheep', 3))).toBe('.f');
  });

  test('a turtle stays put in 75% of rounds', () => {
    expect(after(rolling(74, wild('t.')))).toBe('t.');
    expect(after(rolling(75, wild('t.')))).toBe('.t');
  });

  test("a turtle's shell turns back attackers with power under 5", () => {
    expect(after(lucky(wild('st')))).toBe('st');
    expect(after(lucky(withPower(wild('st'), 'sheep', 5)))).toBe('.s');
  });

  test('an antelope leaps 2 cells, or 1 where the second is impassable', () => {
    expect(after(wild('a%.'))).toBe('.%a');
    expect(after(wild('a.#'))).toBe('.a#');
    expect(after(wild('a#.'))).toBe('a#.');
  });

  test('an antelope escapes half its fights, if it has a free cell', () => {
    const attacked = (roll, map) => count(rounds(rolling(roll, wild(map)), 1), 'antelope');
    expect([attacked(49, 'wa.##'), attacked(50, 'wa.##'), attacked(0, 'wa')]).toEqual([1, 0, 0]);
  });

  test('an antelope can also escape a fight that it leaps into', () => {
    expect(after(rolling(49, withPower(wild('a.t'), 'antelope', 5)))).toBe('.at');
  });

  test('a cyber-sheep walks round rock to the nearest borsch, and eats it unharmed', () => {
    const game = wild('c#&....&/...#####');
    expect(after(game, 3)).toBe('.#&....&/..c#####');
    expect(after(game)).toBe('.#c....&/...#####');
  });

  test('with no borsch in reach, a cyber-sheep wanders', () => {
    expect(after(wild('c.#&'))).toBe('.c#&');
  });
});

describe('plants', () => {
  test.each([
    ['"', 5],
    ['*', 5],
    ['!', 8],
  ])('eating %s leaves the human with power %i', (plant, power) => {
    const game = classic(`@${plant}`);
    play(game, 'right');
    expect([board(game), hero(game).power]).toEqual(['.@', power]);
  });

  test.each(['%', '&'])('%s kills its eater, and is gone', (plant) => {
    expect(after(wild(`w${plant}`))).toBe('..');
  });

  test('borsch kills the four neighbours, but no plant and no cyber-sheep', () => {
    expect(after(lucky(wild('tt./t&"/.t.')))).toBe('t../.&"/...');
    expect(count(rounds(wild('c.&'), 1), 'cyber-sheep')).toBe(1);
  });

  test.each([
    ['"', 'grass', 1],
    ['*', 'sonchus', 3],
    ['!', 'guarana', 1],
    ['%', 'berries', 1],
    ['&', 'borsch', 1],
  ])('%s (%s) has %i tries a round, at 10% each', (letter, species, tries) => {
    const row = `.${letter}.#`.repeat(100);
    const cage = [`#.##`.repeat(100), row, `#.##`.repeat(100), '####'.repeat(100)].join('/');
    const game = rounds(wild(Array(100).fill(cage).join('/'), { content: STANDARD_CONTENT }), 1);
    expect(Math.abs(count(game, species) / 10_000 - 1 - tries / 10)).toBeLessThan(0.012 * tries);
  });

  test('nothing seeds on a road', () => {
    expect(after(wild(':*:', { content: STANDARD_CONTENT }), 100)).toBe(':*:');
  });
});

describe('burn', () => {
  test('is lit before anyone moves, and clears the eight cells around', () => {
    const game = classic('w%&#"/f@t#"/c!a#"');
    play(game, 'burn');
    expect([board(game), reportOf(game).round]).toEqual(['...#"/.@.#"/...#"', 1]);
  });

  test('lasts 5 rounds, the first included', () => {
    const game = classic('@......./""""""""');
    play(game, 'burn right*6');
    expect(board(game)).toBe('......@./......""');
  });

  test('destroys an attacker', () => {
    const game = unlucky(classic('@.w'));
    expect(play(game, 'burn wait').at(-1)).toMatchObject({ species: 'wolf', how: 'burn' });
    expect([board(game), reportOf(game).status]).toEqual(['@..', 'playing']);
  });

  test('then cannot be used for 5 rounds', () => {
    const game = classic('@');
    expect(refusal(game, 'burn wait*8 burn')).toBe('Burn is ready again in 1 round.');
    expect(refusal(game, 'wait burn')).toBeUndefined();
    expect(game.world.round).toBe(11);
  });
});

describe('classic mode', () => {
  test('adding an organism takes no turn, and needs a free cell', () => {
    const game = classic('@..#');
    play(game, 'add:wolf:2:0');
    expect([board(game), game.world.round]).toEqual(['@.w#', 0]);
    expect(refusal(game, 'add:fox:2:0')).toBe('That cell is taken by a wolf.');
    expect(refusal(game, 'add:fox:3:0')).toBe('The rock is in the way.');
    expect(refusal(game, 'add:fox:4:0')).toMatch(/beyond the edge/);
  });

  test('is lost when the human dies, and scored on rounds and kills', () => {
    const game = lucky(classic('@t%'));
    play(game, 'right right wait');
    expect(reportOf(game)).toMatchObject({
      status: 'lost',
      cause: 'poisoned by berries',
      round: 2,
      // The turtle was the last rival, so the second round scores nothing.
      score: 11,
    });
  });

  test.each([10, 20])('starts with every species, and a safe first round, at width %i', (width) => {
    for (const seed of seeds(40)) {
      for (const direction of ['up', 'down', 'left', 'right']) {
        const game = newGame({ mode: 'classic', seed, width, height: 10 });
        expect(Object.values(reportOf(game).census).filter((n) => n > 0)).toHaveLength(12);
        step(game, { type: 'move', direction });
        expect(game.world.hero.fall).toBeNull();
      }
    }
  });
});

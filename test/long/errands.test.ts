import fc from 'fast-check';
import { STANDARD_CONTENT } from '../../src/content/standard';
import { newGame } from '../../src/game/setup/new-game';
import { viewOf } from '../../src/game/view/view';
import { adviceFor } from '../../src/game/wording/advice';
import { carryOut } from '../../src/play/errands/errands';
import { run } from '../../src/play/scripts/run';
import { parseScript } from '../../src/play/scripts/script';
import { Session } from '../../src/play/sessions/session';
import {
  campaign,
  drawing,
  duel,
  first,
  hero,
  hitsOn,
  play,
  sheet,
  STILL,
  stop,
  unlucky,
  vitals,
} from '../support/games';

const ERRANDS = [
  'rest',
  'explore',
  'tend',
  'fight',
  'goto:6:5',
  'goto:0:5',
  'run:right',
  'run:down',
  'travel:home',
  'sow-at:health:2:0',
];

/** Checks scripts of errands on crowded maps, for a hero with up to `mostHp`. */
function onOpenMaps(options, mostHp, runs, check) {
  const property = fc.property(
    fc.array(fc.constantFrom(...'..........""!%&wwcafsg'), { minLength: 35, maxLength: 35 }),
    fc.integer({ min: 1, max: mostHp }),
    fc.constantFrom('living', 'classic'),
    fc.array(fc.constantFrom(...ERRANDS), { minLength: 6, maxLength: 12 }),
    (cells, hp, ecology, script) => {
      const map = ['H@=.=..', ...cells.join('').match(/.{7}/g)].join('/');
      const game = newGame({ ...options, ecology, seed: map, map: drawing(map) });
      vitals(game).hp = hp;
      check(game, script.join(' '));
    },
  );
  fc.assert(property, { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? runs) });
}

describe('walking', () => {
  test('goes round poison and auras', () => {
    const game = campaign('@.%.&../......./.......');
    expect(hitsOn('human', play(game, 'goto:6:0'))).toEqual([]);
    expect(hero(game)).toMatchObject({ x: 6, y: 0 });
  });

  test.each([
    ['%', 'Berries bar'],
    ['&', 'Borsch bars'],
  ])('words a way blocked by %s as "%s"', (letter, words) => {
    expect(stop(campaign(`@...${letter}..`), 'goto:6:0').reason).toBe(
      `${words} the only way that you know.`,
    );
  });

  test('walks up to what bars the only way, and names it', () => {
    const game = campaign('@...&..');
    expect(stop(game, 'goto:6:0')).toMatchObject({
      why: 'blocked',
      species: 'borsch',
      command: 'goto:6:0',
    });
    expect(hero(game)).toMatchObject({ x: 2, hp: hero(game).maxHp });
  });

  test('stops once for a new threat, and says which', () => {
    const game = unlucky(campaign(`@${'.'.repeat(14)}g`));
    expect(stop(game, 'goto:14:0').reason).toBe('You stop: a goblin is near.');
    expect(stop(game, 'goto:14:0').why).toBe('duel');
  });

  test('does not stand waiting for a monster that hunts him', () => {
    const game = unlucky(campaign('.@g...../.######./........'));
    play(game, 'wait goto:7:0');
    expect(hero(game)).toMatchObject({ x: 7, y: 0 });
  });

  test('is not held up by harmless or unreachable creatures', () => {
    const game = campaign('@........./~~~~~~~~~~/.s~..g.~w.');
    expect(stop(game, 'wait*20 goto:9:0')).toBeUndefined();
  });

  test('shoves a broker out of the way, and does not dance with him', () => {
    const game = campaign('........./.@i....../.........');
    play(game, 'goto:8:1');
    expect(hero(game)).toMatchObject({ x: 8, y: 1 });
    expect(game.world.round).toBeLessThanOrEqual(11);
  });

  test('travel finds a place through unseen ground, and comes home', () => {
    const game = newGame({ seed: '3' });
    play(game, 'travel:lair*9');
    expect(viewOf(game).map.placeAt(game.world.hero.body.cell)).toBe('lair');
    play(game, 'travel:home*9');
    expect(viewOf(game).homestead.beside).toBe(true);
  });

  test('explore ends when everything is seen', () => {
    const game = campaign(`@${'.'.repeat(20)}/${'#'.repeat(20)}./k${'.'.repeat(20)}`);
    expect(stop(game, 'explore').why).toBe('explored');
    expect(hero(game).keys).toHaveLength(1);
  });

  test.each([
    ['goto:2:0', 'no-way'],
    ['goto:9:9', 'no-way'],
    ['travel:forest', 'no-such-place'],
    ['fight', 'no-duel'],
    ['rest', 'rested'],
  ])('%s stops at once, with the reason %s', (script, why) => {
    const game = campaign('@~.');
    expect([stop(game, script).why, game.world.round]).toEqual([why, 0]);
  });
});

describe('chores', () => {
  test('rest gives way to every blow at the cottage, and to a broker within earshot', () => {
    const assessed = campaign('@H......I/.........');
    play(assessed, 'wait*8');
    const { round } = assessed.world;
    play(assessed, 'rest rest');
    expect(assessed.world.round).toBe(round + 2);

    const pestered = campaign('H@......i');
    expect(stop(pestered, 'rest')).toMatchObject({ why: 'threat', species: 'broker' });
    expect(vitals(pestered).mp).toBe(vitals(pestered).maxMp);
  });

  test('tending is one pass, even if what he sows ripens before he is done', () => {
    const game = campaign('=.=.=.=.=/........./=.=.H.=.=/....@..../=.=.=.=.=');
    sheet(game).seeds = 14;
    const happenings = play(game, 'tend');
    expect(game.world.round).toBeGreaterThan(20);
    expect(happenings.filter(({ type }) => type === 'harvested')).toEqual([]);
    expect(game.world.crops).toHaveLength(14);
  });
});

describe('fighting on', () => {
  test('ends a safe duel', () => {
    expect(play(duel('knight', 'goblin'), 'fight').at(-1)).toMatchObject({ status: 'won' });
  });

  test('on the map, meets a monster that hunts the hero, and no other', () => {
    const game = unlucky(campaign('@.....g/#######/z......'));
    expect(stop(game, 'fight').why).toBe('no-duel');
    expect(stop(game, 'wait fight')).toBeUndefined();
    expect(hero(game).keys).toEqual(['goblin']);
  });

  test('stops before Fire Breath, and never walks into a killing blow', () => {
    const game = duel('knight', 'dragon');
    expect([stop(game, 'fight').move, game.world.round]).toEqual(['Fire Breath', 2]);
    play(game, 'fight*50');
    expect([vitals(game).hp > 0, stop(game, 'fight').why]).toEqual([true, 'low-hp']);
  });
});

test('only plain steps are recorded', () => {
  const session = new Session(campaign('@..'));
  run(session, { script: parseScript('goto:2:0 up', 'test', STILL) });
  expect(session.commands).toEqual(['right', 'right']);
});

test('the advice to harvest is given only when tending would do something', () => {
  const game = campaign('H@h');
  expect(adviceFor(viewOf(game)).act).toBe('tend');
  Object.assign(sheet(game), { seeds: 0, pack: { health: 5 } });
  expect([adviceFor(viewOf(game)).act, stop(game, 'tend').why]).toEqual([undefined, 'tended']);
});

describe('an errand never paces', () => {
  test('it gives up on a pass that an animal dawdles in, and goes round', () => {
    const pass = '@...t...../.########./.########./.########./..........';
    const game = newGame({ seed: '3', map: drawing(pass) });
    expect(stop(game, 'goto:9:0')).toBeUndefined();
    expect(hero(game)).toMatchObject({ x: 9, y: 0 });
    expect(game.world.round).toBeLessThanOrEqual(30);
  });

  test('in a valley too', () => {
    const game = newGame({ seed: '152' });
    const trail = [];
    const session = new Session(game);
    session.listen(() => trail.push(game.world.hero.body.cell));
    run(session, { script: parseScript('travel:village', 'test', STILL) });
    expect(trail.filter((cell, step) => cell === trail[step - 2]).length).toBeLessThanOrEqual(5);
  });
});

describe('an errand never takes a step that known dangers could make fatal', () => {
  test('rest does not wait beside borsch', () => {
    const game = campaign('..../H@=./.&..', { hero: 'wizard' });
    expect(stop(game, 'wait rest*3').reason).toBe('You stop: the borsch could hurt you for 20.');
    expect(vitals(game).hp).toBe(32);
  });

  test.each([
    [1, 'peril'],
    [60, undefined],
  ])('fight, on %i HP and beside a wolf that moves first, stops for %s', (hp, why) => {
    const game = campaign('g@./.w.', { content: STANDARD_CONTENT, ecology: 'living' });
    first(game, 'goblin').mind.aim = 'hunting';
    first(game, 'wolf').life.energy = 1;
    game.world.round = 100;
    vitals(game).hp = hp;
    const happenings = play(game, 'fight');
    expect(happenings.find((one) => one.why === 'peril')?.why).toBe(why);
    expect(happenings.some(({ type }) => type === 'duel-opened')).toBe(!why);
  });

  test('explore does not walk on beside a wolf that would finish him', () => {
    const game = newGame({ seed: '7', mode: 'homestead', hero: 'wizard' });
    expect(play(game, 'explore*5').at(-1)).toMatchObject({
      why: 'peril',
      species: 'wolf',
      fatal: true,
    });
    expect(vitals(game).hp).toBe(16);
  });

  test.each([
    ['a fox that guarana makes strong', 'H@./f!.', 10, 'run:down', 'fox'],
    ['a wolf that keeps him beside borsch', 'H@.../.&w..', 21, 'run:right', 'wolf'],
    ['a wolf that keeps him within reach of another beast', 'H@.w./.c...', 26, 'run:right', 'wolf'],
    ['a cub that is born in his way', 'H@.../...w./..w..', 5, 'run:right', 'wolf'],
  ])('it foresees %s', (_name, map, hp, errand, species) => {
    const game = campaign(map, { ecology: 'classic' });
    vitals(game).hp = hp;
    expect(stop(game, errand)).toMatchObject({ round: 0, why: 'peril', species, fatal: true });
  });

  test('on any open map, with any errand', () => {
    onOpenMaps({ content: STANDARD_CONTENT }, 45, 400, (game, script) => {
      play(game, script);
      expect(game.world.hero.fall).toBeNull();
    });
  });
});

test.each(['campaign', 'saga'])(
  'in a %s, any harm outside a duel ends an errand, which says so',
  (mode) => {
    let wounds = 0;
    onOpenMaps({ mode }, 110, 100, (game, script) => {
      const session = new Session(game);
      let heard = [];
      session.listen((happenings) => heard.push(...happenings));
      for (const { order } of parseScript(script, 'test', game.world.content)) {
        const steps = carryOut(session, order);
        for (let done = false; !done;) {
          const duelling = game.world.duel !== null;
          heard = [];
          done = steps.next().done;
          const opened = heard.findIndex(({ type }) => type === 'duel-opened');
          const onTheMap = duelling ? [] : opened < 0 ? heard : heard.slice(0, opened);
          if (hitsOn('human', onTheMap).length === 0) continue;
          wounds++;
          expect([done, heard.at(-1).why]).toEqual([true, 'hurt']);
        }
      }
    });
    expect(wounds).toBeGreaterThan(20);
  },
);

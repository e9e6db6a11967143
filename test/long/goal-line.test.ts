import { botNamed } from '../../src/bots';
import { nextAdvice } from '../../src/game/advisor/advice';
import { advisedPlace } from '../../src/game/advisor/advised-place';
import { legalCommands } from '../../src/game/view/legal';
import { viewOf } from '../../src/game/view/view';
import { adviceFor } from '../../src/game/wording/advice';
import { Names } from '../../src/game/wording/names';
import { nextStep } from '../../src/play/errands/steps';
import { Session } from '../../src/play/sessions/session';
import { gainXp } from '../../src/rules/hero/levels';
import { plantable } from '../../src/rules/tables/registry';
import { campaign, seeds, sheet, vitals } from '../support/games';

const goal = (game) => adviceFor(viewOf(game)).text;

test('a hoarse hero is sent to a ripe crop, and shoves only without one', () => {
  const [fed, bare] = [campaign('Hm@.i'), campaign('H.@.i')];
  vitals(fed).mp = vitals(bare).mp = 0;
  expect(goal(fed)).toContain('Step on the ripe Chivalry crop (W)');
  expect(goal(bare)).toContain('shove');
});

describe('a hero who could use stars', () => {
  function shopper(extra = '') {
    const game = campaign(`H${'.'.repeat(30)}P@>D/${extra.padEnd(35, '.')}`, { hero: 'knight' });
    Object.assign(sheet(game), { keys: ['goblin', 'skeleton', 'vampire'], coins: 2 });
    gainXp(game.world, 500);
    return game;
  }

  test('is sent shopping when he is well, and home when he is hurt', () => {
    const game = shopper();
    expect(goal(game)).toContain("pedlar's stars");
    for (const share of [0.36, 0.6]) {
      vitals(game).hp = Math.floor(vitals(game).maxHp * share);
      expect(goal(game)).toContain('You are hurt');
    }
  });

  test('is not sent shopping while insurers call', () => {
    expect(goal(shopper('...I'))).toContain('Hurry home');
  });
});

test('a hunter that would win is named as the danger', () => {
  const game = campaign('@..g');
  game.world.board.everyone().find(({ mind }) => mind).mind.aim = 'hunting';
  expect(goal(game)).toContain('Walk into it');
  Object.assign(vitals(game), { hp: 5, mp: 0 });
  expect(goal(game)).toBe('A goblin hunts you, and would probably win.');
});

test('in a saga, the line names the missing keys, and then the lair', () => {
  const { game } = Session.begin({ mode: 'saga', rules: 2, seed: '1' });
  const [first, second, last] = game.world.quest.keys;
  sheet(game).keys = [first, second];
  expect(goal(game)).toBe(`1 key to go. Find ${new Names(game.world.content).keys([last])}.`);
  sheet(game).keys = [first, second, last];
  expect([goal(game), advisedPlace(viewOf(game))]).toEqual([
    expect.stringContaining('You hold every key'),
    'lair',
  ]);
});

const begins = (view, errand) => {
  const step = nextStep(view, errand);
  // Something that stands in the way for a moment is no fault of the advice.
  return step !== 'done' && (!('why' in step) || step.why === 'blocked');
};
const legal = (view, ...types) => legalCommands(view).some(({ type }) => types.includes(type));

const POSSIBLE = {
  shout: (view) => legal(view, 'shout'),
  burn: (view) => legal(view, 'burn'),
  pack: (view) => legal(view, 'heal', 'use', 'repair'),
  build: (view) => legal(view, 'pass'),
  rest: (view) => begins(view, { type: 'rest' }),
  tend: (view) => begins(view, { type: 'tend' }),
  plant: ({ content, champion, adjusted }) =>
    plantable(content).some(
      ({ id, seeds }) => adjusted('seeds', seeds, { by: id }) <= champion.seeds,
    ),
  travel: (view) =>
    advisedPlace(view) !== null && !(advisedPlace(view) === 'home' && view.homestead.beside),
  look: () => true,
};

test.each([
  ['campaign', 1],
  ['homestead', 1],
  ['homestead', 2],
  ['saga', 2],
])(
  'in %s under rules %d, the line fits, and what it advises can be done',
  (mode, rules) => {
    const faults = new Map();
    for (const seed of seeds(Number(process.env.ADVICE_SEEDS ?? 1))) {
      const bots = mode === 'saga' ? ['novice', 'random'] : ['careful', 'masher', 'random'];
      for (const bot of bots.map((name) => botNamed(name))) {
        const hero = ['knight', 'wizard', 'assassin'][Number(seed) % 3];
        const session = Session.begin({ mode, rules, seed, hero });
        for (let view; (view = session.view).status === 'playing' && view.round < 1200;) {
          const { text, act } = view.duel ? { text: '' } : adviceFor(view);
          const fault =
            `${text}${act ? ' [t]' : ''}`.length > 78
              ? 'too long'
              : act && !POSSIBLE[act](view) && 'impossible';
          if (fault)
            faults.set(`${nextAdvice(view).why}: ${fault}`, `${text} (${seed}, ${view.round})`);
          session.send(bot(view));
        }
      }
    }
    expect(Object.fromEntries(faults)).toEqual({});
  },
  600_000,
);

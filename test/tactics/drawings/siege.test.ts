// The insurers' visit, in small gardens and with waves of its own.
import { scaled } from '../../../src/core/arithmetic';
import { newGame } from '../../../src/game/tactics/new-game';
import { isInsurer } from '../../../src/rules/tactics/model/actors';
import { play, Scene, type Setup } from '../support/scene';
import { impact, species, TABLES, testRows } from '../support/tables';

const { home } = TABLES;
const ROUNDS = 6;
const CROPS = 'q = health-crop\n1 = chivalry-crop';

/** A siege that has begun with those who are drawn. `waves` are those of the later rounds. */
function siege(strip: string, setup: Setup = {}, ...waves: string[][]): Scene {
  const sieges = [{ season: 'summer' as const, rounds: ROUNDS, waves: [[], ...waves] }];
  return play(`${strip}\n${CROPS}`, {
    places: { home: strip.trim().search(/\s|$/) },
    season: 'summer',
    tables: { home: { ...home, sieges } },
    arrange({ state }) {
      const [hero, policies] = [state.actors[0]!, TABLES.policies.slice(0, 2).map(({ id }) => id)];
      const plots = [hero.cell];
      state.year = {
        ...state.year!,
        plots,
        stage: 'siege',
        siege: { began: 0, from: hero.cell, policies },
      };
    },
    ...setup,
  });
}

/** It walls off a cottage below a strip of one row, since a siege ends without one. */
const withCottage = (strip: string): string => {
  const parts = strip.split(/ {2,}/);
  const row = (letter: string): string =>
    parts
      .filter((_, index) => index % 2 === 0)
      .map((board) => letter.repeat(3).padEnd(board.length, '#'))
      .join('   ');
  return [strip, ...[...'#HHH'].map(row)].join('\n');
};

/** A siege in one row of garden. */
const inRow = (strip: string, setup?: Setup, ...waves: string[][]): Scene =>
  siege(withCottage(strip), setup, ...waves);

const endOf = (scene: Scene): unknown =>
  scene.told('siege-ended').map(({ how, crops }) => [how, crops]);

testRows(
  TABLES.species.filter(({ role }) => role === 'insurer'),
  {
    insurer() {
      inRow(`@.iq   wait   @.iq   wait   @.i.`);
    },
    surveyor() {
      inRow(`@J..q   wait*2   @J...`);
      const scene = siege(`
        J..q#HHH
        .@..#HHH
        ....#HHH`).play('up wait*2');
      expect(scene.wounds).toEqual({ J: [home.mortification] });
    },
    assessor() {
      inRow(`@.L..qq   wait*2   @.L....`);
      inRow(`....L@.q   shout wait   ..L..@.q`);
    },
    director() {
      const scene = siege(`
        ..@IHHH   wait   ..@IHHH
        ....HHH          ....HHH
        ....HHH          ....HHH`);
      expect(scene.wounds).toEqual({ H: [1] });
      expect(inRow(`@I.`).refusal('right')).toBe('immovable');
      expect(inRow(`I#@i&`, { hp: { i: 1 } }).play('right').wounds.I).toEqual([
        species('director').effects![0]!.do.damage,
      ]);
      inRow(`@I...   shout   @..I.`);
      inRow(`@.I..   plant:barrier:1:0   @X..I`);
    },
  },
);

describe('the hero', () => {
  test('may not strike, and is not hurt', () => {
    const scene = inRow(`@iq`);
    const refusals = ['light:right', 'heavy:right', 'special:right', 'burn', 'home', 'go:forest'];
    expect(refusals.map((word) => scene.refusal(word))).toEqual([
      ...Array(4).fill('may-not-strike'),
      'besieged',
      'besieged',
    ]);
  });

  test('walks a few steps for nothing, may take them back, and has as many next round', () => {
    const scene = inRow(`@${'.'.repeat(2 * home.strides + 1)}`).play(
      `right left right*${home.strides}`,
    );
    expect([scene.state.round, scene.refusal('right')]).toEqual([0, 'no-steps']);
    expect(scene.play(`wait right*${home.strides}`).refusal('right')).toBe('no-steps');
  });

  test('ushers whoever he walks into, for no MP, and a crash costs nerve', () => {
    const scene = inRow(`@i&q   right   @i&q`);
    expect([scene.wounds, scene.mp, scene.state.round]).toEqual([{ i: [impact('borsch')] }, 0, 1]);
  });

  test('pushes somebody into a crop, and only he is hurt', () => {
    expect(inRow(`@iq.   right   @iq.`).wounds).toEqual({ i: [TABLES.collision] });
  });

  test('gets no MP from an insurer who flees', () => {
    expect(inRow(`@i&q   right   @.&q`, { hp: { i: 1 } }).mp).toBe(0);
  });

  test('eats a standing crop for more, in no time, and then has one fewer to carry', () => {
    const scene = inRow(`@.11   use:chivalry   @..q`);
    const { mp } = home.crops.find(({ id }) => id === 'chivalry')!;
    expect([scene.mp, scene.state.round]).toEqual([mp, 0]);
    expect(scene.play(`wait*${ROUNDS}`).sheet.crops).toEqual(['chivalry']);
  });
});

describe('it ends', () => {
  test('when its rounds are out, and he carries what he saved into the autumn', () => {
    const scene = inRow(`@.q1   wait*${ROUNDS - 1}   @.qq   wait (steps)   @...`, {
      hp: { '@': 1 },
    });
    expect(endOf(scene)).toEqual([['outlasted', 2]]);
    expect([scene.year.season, scene.sheet.crops]).toEqual(['autumn', ['chivalry', 'health']]);
    expect(scene.year.sieges).toEqual([{ rounds: ROUNDS, cropsSaved: 2, signed: null }]);
    expect([scene.the('@').hp, scene.score]).toEqual([scene.the('@').maxHp, 2 * TABLES.score.crop]);
  });

  test('at once when the director flees', () => {
    const scene = inRow(`@I&iq   shout (steps)   @.&..`, { hp: { I: 1 } });
    expect(endOf(scene)).toEqual([['routed', 1]]);
    expect(scene.state.offers).toHaveLength(1);
  });

  test('even if that took no turn', () => {
    const scene = inRow(`@.I&q   plant:barrier:1:0   @X.&.`, { hp: { I: 1 }, relics: ['dibber'] });
    expect(endOf(scene)).toEqual([['routed', 1]]);
  });

  test('when some blows condemn the cottage: the crops are lost, and he is half healed', () => {
    const { hp: blows } = species('cottage');
    const scene = siege(
      `
      @.IHHH   wait*${blows} (steps)   @..HHH
      q..HHH                    ...HHH
      ...HHH                    ...HHH`,
      { hp: { '@': '20%' } },
    );
    expect([endOf(scene), scene.sheet.crops]).toEqual([[['condemned', 0]], []]);
    expect([scene.the('@').hp, scene.the('H').hp]).toEqual([
      scaled(scene.the('@').maxHp, 60),
      blows,
    ]);
  });

  test('when he signs a policy, for half of each kind of crop', () => {
    const scene = inRow(`@q1q1.i   sign:2   @......`);
    const policy = TABLES.policies[1]!;
    expect([scene.sheet.relics, scene.sheet.crops]).toEqual([[policy], ['chivalry', 'health']]);
    expect(scene.year.sieges).toEqual([{ rounds: 0, cropsSaved: 2, signed: policy.id }]);
  });

  test('but only before its first round, and only one on offer', () => {
    const scene = inRow(`@.q`);
    expect([scene.refusal('sign:3'), scene.play('wait').refusal('sign:1')]).toEqual([
      'not-offered',
      'no-policy',
    ]);
  });

  test('and the trees that he planted stand', () => {
    inRow(`@..   plant:thorn:2:0 wait*${ROUNDS} (steps)   @.Y`);
  });
});

test('it begins with his MP full, whatever he came home with', () => {
  const scene = new Scene(newGame({ mode: 'saga', seed: '1' })).play(
    'pass go:forest home go:forest',
  );
  scene.state.hero.mp = 0;
  scene.play('home');
  expect([scene.year.stage, scene.state.hero.mp]).toEqual(['siege', scene.state.hero.maxMp]);
});

test.each(['1', '2', '3', '4', '5', '6'])(
  'in garden %s, the director comes near enough to condemn an idler',
  (seed) => {
    const scene = new Scene(newGame({ mode: 'duel', enemy: 'siege', seed }));
    while (scene.year.sieges.length === 0) scene.play('wait');
    expect(endOf(scene)).toEqual([['condemned', 0]]);
  },
);

test('each wave comes in its round', () => {
  const waves = [['insurer'], ['surveyor'], [], ['assessor', 'insurer'], ['director']];
  const content = {
    ...TABLES,
    home: { ...home, sieges: [{ season: 'summer' as const, rounds: ROUNDS, waves }] },
  };
  const scene = new Scene(newGame({ mode: 'duel', enemy: 'siege', seed: '1', content }));
  const seen = new Set<number>();
  const newcomers = (): string[] =>
    scene.state.actors
      .filter((actor) => isInsurer(actor) && !seen.has(actor.id) && seen.add(actor.id))
      .map((actor) => actor.species.id);
  expect(waves.map((_, round) => (scene.play(`wait*${Math.min(round, 1)}`), newcomers()))).toEqual(
    waves,
  );
});

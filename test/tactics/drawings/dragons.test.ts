// Dragons: bodies of nine cells, which come down on whatever is there.
import { scaled } from '../../../src/core/arithmetic';
import { play } from '../support/scene';
import {
  blow,
  FIRE,
  ground,
  impact,
  LIGHT,
  plus,
  TABLES,
  testRows,
  WIZARD,
} from '../support/tables';

const DRAGONS = TABLES.species.filter(({ role }) => role === 'dragon');
const [POUNCE, BREATH] = [blow('dragon', 'pounce'), blow('dragon', 'fire-breath')];
const pounce = { turn: { D: 'pounce' } };
/** Its breath also calls a whelp, whose mark would hide what these drawings show. */
const childless = TABLES.species.map((row) => ({
  ...row,
  moves: row.moves.map((move) => (move.after?.call ? { ...move, after: undefined } : move)),
}));
const breathe = { turn: { D: 'fire-breath' }, tables: { species: childless } };
const tripled = (amount: number): number => scaled(amount, TABLES.crash.percent);

testRows(DRAGONS, {
  dragon() {
    const scene = play(
      `
      ...........   left   ...........   left   ...........
      ..#....DDD.          ..#××..DDD.          ..DDD......
      ...@...DDD.          ..@××..DDD.          .@DDD......
      ....&..DDD.          ..×××..DDD.          ..DDD......
      ...........          ...........          ...........`,
      pounce,
    );
    expect(scene.wounds).toEqual({ D: [tripled(impact('borsch'))] });
    play(
      `
      ...DDD   wait*2   ***DDD
      @..DDD            @**DDD
      ...DDD            ***DDD`,
      breathe,
    );
  },
  'marsh-dragon'() {
    const sucked = play(
      `
      ....DDD   wait   ....DDD
      @...DDD          ...@DDD
      ....DDD          ....DDD
      D = marsh-dragon`,
      { turn: { D: 'gulp' } },
    );
    expect(sucked.wounds).toEqual({ '@': [blow('marsh-dragon', 'gulp')] });
    const poisoned = play(
      `
      ..DDD   wait*2   %%DDD
      @.DDD            @%DDD
      ..DDD            %%DDD
      D = marsh-dragon`,
      breathe,
    );
    expect(poisoned.wounds['@']).toEqual([BREATH, ground('berries').onEnter!.damage]);
    const landsOn = (letter: string): boolean =>
      play(`........\n.${letter}..DDD.\n..@.DDD.\n....DDD.\n........\nD = marsh-dragon`, pounce)
        .play('wait*2')
        .isOpen('D');
    expect([landsOn('~'), landsOn('.')]).toEqual([true, false]);
  },
  'iron-dragon'() {
    const scene = play(
      `
      ..DDD   light:right   ..DDD   wait   ))DDD
      @.DDD                 @.DDD          @)DDD
      ..DDD                 ..DDD          ))DDD
      D = iron-dragon`,
      { ...breathe, hero: 'wizard' },
    );
    expect(scene.wounds.D).toBeUndefined();
    expect(scene.play('light:right').wounds.D).toEqual([
      plus(WIZARD.light.damage, TABLES.bonus.open),
    ]);
  },
});

describe('crashing down', () => {
  test('it hurts whoever stays, and throws him clear', () => {
    const scene = play(
      `
      .........   wait*2   ..@......
      .....DDD.            .DDD.....
      ..@..DDD.            .DDD.....
      .....DDD.            .DDD.....
      .........            .........`,
      pounce,
    );
    expect([scene.wounds, scene.isOpen('D')]).toEqual([{ '@': [POUNCE] }, false]);
  });

  test('what hurts it leaves it open, and what it crushed is bare earth', () => {
    const scene = play(
      `
      .........   left*2   .........
      .#U..DDD.            .DDD.....
      ..@..DDD.            @DDD.....
      .~.Y.DDD.            .DDD.....
      .........            .........`,
      pounce,
    );
    expect([scene.wounds.D, scene.isOpen('D')]).toEqual([[tripled(ground('pit').fall!)], true]);
    expect(scene.all('Y')).toEqual([]);
    const floor = [...scene.state.ground].map((row) => TABLES.grounds[row]!.id);
    expect(floor.filter((id) => id !== 'ground')).toEqual(Array(3).fill(TABLES.wreckage));
  });

  test('a miss on bare ground does not, nor does a mere wall', () => {
    const scene = play(`.........\n...#.DDD.\n..@..DDD.\n.....DDD.\n.........`, pounce).play(
      'left*2',
    );
    expect([scene.wounds.D, scene.isOpen('D')]).toEqual([[impact('rock')], false]);
  });

  test('a thorn tree pricks it as it breaks', () => {
    const scene = play(
      `
      .........   left*2   .........
      ...Y.DDD.            .DDD.....
      ..@..DDD.            @DDD.....
      .....DDD.            .DDD.....
      .........            .........`,
      pounce,
    );
    expect(scene.wounds.D).toEqual([tripled(impact('thorn'))]);
  });
});

describe('a Dragon', () => {
  test('is struck on any of its cells, and moved by nothing', () => {
    const scene = play(
      `
      @DDD.   right shout   @DDD.
      .DDD.                 *DDD.
      .DDD.                 *DDD.`,
      breathe,
    );
    expect(scene.wounds.D).toEqual([LIGHT]);
  });

  test('breathes through Defend, but not through a tree', () => {
    const breathOn = (row: string): unknown =>
      play(`...DDD\n${row}DDD\n...DDD`, breathe).play('wait defend').wounds['@'];
    expect([breathOn('@..'), breathOn('@X.')]).toEqual([[BREATH, FIRE], undefined]);
  });

  test.each(DRAGONS)('$name breathes in its turn, even on its own brood', ({ id }) => {
    const scene = play(
      `
      ..11DDD.
      ..11DDD.
      @.11DDD.
      1 = sleeping whelp
      D = ${id}`,
      breathe,
    );
    expect(scene.the('D').intent!.move.id).toBe('fire-breath');
  });

  test.each(DRAGONS)('$name calls its brood with each phase', ({ id, phases = [] }) => {
    const { at, do: deed } = phases[0]!;
    const scene = play(`......DDD\n@.....DDD\n......DDD\nD = ${id}`, { hp: { D: `${at}%` } });
    const brood = scene.play('wait').state.arrivals.map((arrival) => arrival.species);
    expect(brood).toEqual(deed!.call);
  });

  test('is the end of the saga, and its brood runs', () => {
    const scene = play(
      `
      x@DDD   right   .@...
      ..DDD           .....
      ..DDD           .....`,
      { hp: { D: 1 } },
    );
    expect(scene.status).toBe('won');
  });
});

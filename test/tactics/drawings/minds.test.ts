// What monsters notice, and how a camp stands and falls.
import { TURNS_EVERY } from '../../../src/rules/tactics/minds/idling';
import { play, type Scene } from '../support/scene';
import { LIGHT, plus, TABLES } from '../support/tables';

const { bonus, range, level } = TABLES;
const mindsOf = (scene: Scene, letters: string): string[] =>
  [...letters].map((letter) => scene.the(letter).mind);
const gap = (cells: number): string => '.'.repeat(cells);

describe('a sleeper', () => {
  test('can be walked past', () => {
    const scene = play(`
      @..   right*2   ..@
      .1.             .g.
      1 = sleeping goblin`);
    expect(mindsOf(scene, '1')).toEqual(['sleeps']);
  });

  test('takes more from a blow, and then gives chase', () => {
    const scene = play(`
      @1   right   @g
      1 = sleeping goblin`);
    expect(scene.wounds).toEqual({ 1: [plus(LIGHT, bonus.unaware)] });
    expect(mindsOf(scene, '1')).toEqual(['chases']);
  });
});

describe('a guard', () => {
  const guardAt = (cells: number, facing: 'left' | 'right'): Scene =>
    play(`@${gap(cells - 1)}1\n1 = guarding goblin`, { facing: { 1: facing } }).play('wait');

  test('sees some cells ahead, and none behind', () => {
    const scenes = [
      guardAt(range.watch, 'left'),
      guardAt(range.watch + 1, 'left'),
      guardAt(1, 'right'),
    ];
    expect(scenes.flatMap((scene) => mindsOf(scene, '1'))).toEqual(['chases', 'guards', 'guards']);
  });

  test('sees nothing through a tree', () => {
    const scene = play(`@T1   wait   @Tg\n1 = guarding goblin`, { facing: { 1: 'left' } });
    expect(mindsOf(scene, '1')).toEqual(['guards']);
  });

  test('turns clockwise', () => {
    const scene = play(`1.@   wait*${TURNS_EVERY - 1}   g.@\n1 = guarding goblin`, {
      facing: { 1: 'up' },
    });
    expect(mindsOf(scene, '1')).toEqual(['guards']);
    expect(mindsOf(scene.play('wait'), '1')).toEqual(['chases']);
  });

  test('spends his turn on the alarm, which wakes his own camp and no other', () => {
    const scene = play(
      `
      @..123   wait (steps)   @..ggg
      1 = guarding goblin
      2 = sleeping goblin
      3 = sleeping goblin`,
      { facing: { 1: 'left' }, camps: { cookfire: '12', snare: '3' } },
    );
    expect(mindsOf(scene, '123')).toEqual(['chases', 'chases', 'sleeps']);
  });

  test('sees less far in the dark, unless a flame lights the hero', () => {
    const watch = (beside: string): string[] =>
      mindsOf(
        play(`${beside}@${gap(range.watch - 1)}1\n1 = guarding goblin`, {
          facing: { 1: 'left' },
          places: { ruins: range.watch + 2 },
        }).play('wait'),
        '1',
      );
    expect([...watch('.'), ...watch('^')]).toEqual(['guards', 'chases']);
  });
});

test('a patrol walks its beat, there and back', () => {
  play(
    `
    @#1....   wait*3 (steps)   @#...g.   wait*3 (steps)   @#.g...
    1 = guarding goblin`,
    { arrange: (scene) => Object.assign(scene.the('1'), { mind: 'patrols', goal: 6 }) },
  );
});

describe('noise', () => {
  const killBeside = (between: string, hero: string = 'knight'): Scene =>
    play(`1@${between}2\n1 = sleeping goblin\n2 = sleeping goblin`, {
      hero,
      hp: { 1: 1 },
    }).play('left');
  const heard = (scene: Scene): boolean => scene.the('2').mind !== 'sleeps';

  test('a blow is heard some steps off', () => {
    expect([range.noise - 1, range.noise].map((cells) => heard(killBeside(gap(cells))))).toEqual([
      true,
      false,
    ]);
  });

  test('it carries over water, and not through rock', () => {
    expect(['~', '#'].map((between) => heard(killBeside(between)))).toEqual([true, false]);
  });

  test('the Assassin kills a sleeper unheard, but for those within three steps', () => {
    expect(['.', '..'].map((between) => heard(killBeside(between, 'assassin')))).toEqual([
      true,
      false,
    ]);
  });

  test('whoever hears it comes to look, finds nothing, and goes back on guard', () => {
    const scene = play(`
      @#1.....2   wait*6 (steps)   @#.g.....   wait*7   @#.....g.
      1 = lit-keg
      2 = sleeping goblin`);
    expect(mindsOf(scene, '2')).toEqual(['guards']);
  });

  test('one who is searching cannot be surprised', () => {
    const scene = play(`@1\n1 = sleeping goblin`, {
      arrange: (each) => (each.the('1').mind = 'seeks'),
    });
    expect(scene.play('right').wounds).toEqual({ 1: [LIGHT] });
  });
});

describe('a chaser', () => {
  test('runs while he is far off', () => {
    play(`@......g   wait (steps)   @....g..   wait (steps)   @..g....   wait (steps)   @.g.....`);
  });

  test('who has lost the hero goes home', () => {
    const scene = play(`@#..g   wait*12   @#..g`);
    expect([scene.told('gave-up').length, ...mindsOf(scene, 'g')]).toEqual([1, 'guards']);
  });

  test('sees into bracken from three steps, and loses him from four', () => {
    const gaveUp = (row: string): number => play(row).play('right wait*12').told('gave-up').length;
    expect([gaveUp(`@;~~g`), gaveUp(`@;~~~g`)]).toEqual([0, 1]);
  });

  test('searches bracken from two steps, where a guard must be beside it', () => {
    const alarms = (mind: 'seeks' | 'guards'): number => {
      const scene = play(`@;~1\n1 = guarding goblin`, { facing: { 1: 'left' } });
      Object.assign(scene.the('1'), { mind, goal: scene.the('@').cell });
      return scene.play('right').told('alarm').length;
    };
    expect([alarms('seeks'), alarms('guards')]).toEqual([1, 0]);
  });

  test("keeps out of his friends' marks", () => {
    play(`
      ..g   wait (steps)   .×g
      .@u                  .@u
      ...                  .×.`);
  });

  test('chops through a tree that is in his way', () => {
    const scene = play(`@.....Xg   wait*2   @.....Xg`);
    expect(Object.keys(scene.wounds)).toEqual(['X']);
  });
});

describe('a camp', () => {
  const camps = { cookfire: 'gA' };

  test('that falls gives a level, with no question asked', () => {
    const { maxHp } = play(`@`).the('@');
    const scene = play(`@g   right   @.`, { camps: { cookfire: 'g' }, hp: { g: 1 } });
    expect([scene.sheet.level, scene.the('@').maxHp]).toEqual([2, maxHp + level.hp]);
    expect([scene.sheet.maxMp - play(`@`).sheet.maxMp, scene.mp]).toEqual([level.mp, level.mp]);
  });

  test('falls when its last shooter flees', () => {
    const scene = play(`g@..A   left (steps)   .@...`, { camps, hp: { g: 1 } });
    expect(scene.sheet.level).toBe(2);
  });

  test('stands while its last brawler throws himself in', () => {
    const scene = play(`A@..g   left (steps)   .@.g.`, { camps, hp: { A: 1 } });
    expect(scene.sheet.level).toBe(1);
  });
});

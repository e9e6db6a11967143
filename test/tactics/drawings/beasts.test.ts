// Each beast's job in a fight, and the food chain that runs between seasons.
import { play, type Scene, type Setup } from '../support/scene';
import { blow, impact, LIGHT, TABLES, testRows } from '../support/tables';

testRows(
  TABLES.species.filter(({ role }) => role === 'beast'),
  {
    wolf() {
      play(`@#w.s   wait*4   @#.w.`, { hp: { s: 1 } });
      expect(play(`@w   wait*3   @w`, { hp: { '@': '50%' } }).wounds).toEqual({});
      expect(play(`@w   wait*2   @w`, { hp: { '@': '49%' } }).wounds).toEqual({
        '@': [blow('wolf')],
      });
      expect(play(`@gw   wait*2   @gw`, { hp: { g: '49%' } }).wounds.g).toEqual([blow('wolf')]);
    },
    sheep() {
      const shot = play(`s@..A   left   @...A`, { hp: { s: 1 } });
      expect(shot.wounds).toEqual({ s: [blow('bone-archer')] });
      play(`@s   right   s@`);
      const tasted = play(`@.1s   wait*3   @.\`.\n1 = red mushroom`, {
        red: 'poison',
        hp: { s: 1 },
      });
      expect(tasted.state.tried).toEqual(['red']);
    },
    fox() {
      const scene = play(`@.+...f   wait*4 (steps)   @.f....   wait*3 (steps)   @....f.`);
      expect(scene.state.finds.map(({ cell }) => cell)).toEqual([scene.the('f').cell]);
      expect(play(`@+%f   wait*6   @+%f`).wounds).toEqual({});
    },
    turtle() {
      const scene = play(`@t...n   right   @...tn`);
      expect(scene.wounds).toEqual({ n: [impact('turtle')] });
      expect(play(`@t#   heavy:right   @t#`).wounds).toEqual({});
    },
    antelope() {
      const scene = play(`g@a..C.   left   g@a..C.   wait   g@..a.C`);
      expect(scene.wounds.C).toEqual([blow('antelope')]);
    },
    'cyber-sheep'() {
      const scene = play(`
        c@...&   wait*2   c..@.&   down wait*4   ....c{
        ......            ......                 ...@..`);
      expect(scene.wounds).toEqual({ '@': [blow('cyber-sheep')] });
    },
  },
);

test('a wolf that is struck strikes back', () => {
  const scene = play(`@w   light:right wait   @w`);
  expect(scene.wounds).toEqual({ w: [LIGHT], '@': [blow('wolf')] });
});

test('a wolf that has killed is fed for a while', () => {
  expect(
    play(`@#sws`, { hp: { s: 1 } })
      .play('wait*12')
      .all('s'),
  ).toHaveLength(1);
});

test('a sheep jams no corridor for a monster either', () => {
  play(`@sg   wait (steps)   @gs`);
});

describe('over a season', () => {
  /** The hero is at home, in the first two columns, and spends the spring in the forest beyond. */
  function afterSpring(forest: string, setup: Setup = {}): Scene {
    const [row = '', ...legend] = forest.split('\n');
    const places = { home: 2, forest: row.length };
    return play([`@#${row}`, ...legend].join('\n'), { places, ...setup }).play('go:forest home');
  }
  const newsOf = (scene: Scene): unknown[] => scene.told('news').map(({ news }) => news);

  test('grazers with pasture breed, up to a small herd', () => {
    const scene = afterSpring(`:#"s..`).shows(`@#:#"ss.`);
    expect(newsOf(scene)).toEqual([{ what: 'bred', species: 'sheep', count: 1 }]);
    afterSpring(`:#"sss.`).shows(`@#:#"sss.`);
  });

  test('without it they starve', () => {
    const scene = afterSpring(`:#.sa.#"`).shows(`@#:#....#"`);
    expect(newsOf(scene)).toHaveLength(2);
  });

  test('each wolf eats a grazer that it can get at', () => {
    const scene = afterSpring(`:#w.sss"`);
    expect(newsOf(scene)).toContainEqual({ what: 'eaten', species: 'sheep', count: 1 });
    afterSpring(`:#w|sss"`).shows(`@#:#w|sss"`);
  });

  test('a wolf with no prey takes the weakest of a full camp, and dens there', () => {
    const legend = '\n1 = sleeping goblin\n2 = sleeping keg-goblin';
    const camps = { cookfire: '12' };
    const scene = afterSpring(`:#w.1211${legend}`, { camps }).shows(`@#:#..gwgg`);
    expect(newsOf(scene)).toEqual([{ what: 'raided', by: 'wolf', camp: 'cookfire' }]);
    afterSpring(`:#w.121${legend}`, { camps }).shows(`@#:#w.gkg`);
  });

  test('nothing harmful grows where he comes in', () => {
    const { state } = afterSpring(`___:___`);
    expect([...state.ground].filter((row) => TABLES.grounds[row]!.onEnter)).toEqual([]);
  });

  test('ash grows back as something else, and clouds lift', () => {
    const { state } = afterSpring(`:${'_'.repeat(40)}>`);
    const grown = new Set([...state.ground.slice(3, -1)].map((row) => TABLES.grounds[row]!.id));
    expect(grown).toEqual(new Set(TABLES.grounds.find(({ id }) => id === 'ash')!.becomes));
    expect(TABLES.grounds[state.ground.at(-1)!]!.id).toBe('rubble');
  });

  test('it runs where he has never been too, but he hears no news from there', () => {
    const scene = play(`@###:####:s   go:forest home   @###:####:.`, {
      places: { home: 4, forest: 5, ruins: 2 },
    });
    expect(newsOf(scene)).toEqual([]);
  });
});

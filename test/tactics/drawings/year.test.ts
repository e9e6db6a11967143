// The year, in valleys of a few cells: home on the left, then a forest, and sometimes a lair.
import { scaled } from '../../../src/core/arithmetic';
import { DIRECTIONS } from '../../../src/core/grid';
import { newGame } from '../../../src/game/tactics/new-game';
import { EARSHOT } from '../../../src/rules/tactics/knowledge';
import { isInsurer } from '../../../src/rules/tactics/model/actors';
import { PATIENCE } from '../../../src/rules/tactics/year/hunters';
import { play, Scene, type Setup } from '../support/scene';
import { blow, FIRE, KNIGHT, TABLES } from '../support/tables';

const KEYS = ['goblin-king', 'barrow-marshal', 'countess'];
const [EVERY, ALARM, WINTER] = [8, 3, 30];
const party = (tier, ...members) => ({ name: members[0], tier, members });
const parties = [party(1, 'goblin', 'netter'), party(2, 'vampire'), party(3, 'bat', 'leech')];

/** Quick hunters, a short winter, and no insurers. */
const tables: Setup['tables'] = {
  hunters: { every: EVERY, alarm: ALARM, parties },
  winter: { ...TABLES.winter, rounds: WINTER, every: EVERY },
  home: { ...TABLES.home, sieges: [] },
};

/** Home is the first two columns, and the rest is the forest. */
function valley(strip: string, setup: Setup = {}): Scene {
  const places = { home: 2, forest: strip.trim().search(/\s|$/) - 2 };
  return play(strip, { places, tables, ...setup });
}

describe('setting out', () => {
  test('puts him at the gate of a location, in no time', () => {
    const scene = valley(`@#.:.   go:forest   .#.@.`);
    expect([scene.state.round, scene.year.stage, scene.year.season]).toEqual([0, 'away', 'spring']);
    expect(scene.refusal('go:forest')).toBe('not-at-home');
  });

  test('his beasts come too', () => {
    play(`@.#:.   go:forest   ..#@w`, { places: { home: 3, forest: 2 }, relics: ['wolf-mother'] });
  });

  test('there is nowhere to go on a map with no year', () => {
    expect(['go:forest', 'home', 'sow:health'].map((word) => play(`@`).refusal(word))).toEqual(
      Array(3).fill('no-year'),
    );
  });
});

describe('going home', () => {
  test('ends the season, and makes him whole', () => {
    const scene = valley(`:#@   home   @#.`, {
      hp: { '@': 1 },
      sheet: { mp: 0, armour: 0, flask: 0, burns: 0 },
    });
    const { maxMp, class: knight } = scene.sheet;
    expect([scene.year.season, scene.the('@').hp]).toEqual(['summer', scene.the('@').maxHp]);
    expect(scene.sheet).toMatchObject({
      mp: maxMp,
      armour: knight.armour.blows,
      flask: KNIGHT.flask.charges,
      burns: TABLES.start.burns,
    });
    expect(scene.refusal('home')).toBe('at-home');
  });

  test('is refused while a chaser is within ten steps, though not for a sleeper', () => {
    const withGoblinAt = (steps: number): Scene => valley(`:#@${'.'.repeat(steps - 1)}g`);
    expect(
      [EARSHOT.chaser, EARSHOT.chaser + 1].map((steps) => withGoblinAt(steps).refusal('home')),
    ).toEqual(['chased', undefined]);
    expect(valley(`:#@1\n1 = sleeping goblin`).refusal('home')).toBeUndefined();
  });

  test('lets the monsters mend and go back to their posts, and a lord forget his phases', () => {
    const scene = valley(`:#@#..........G`, { hp: { G: '10%' }, turn: { G: 'belly-flop' } });
    scene.the('G').post = 4;
    scene.play('home').shows(`@#.#G..........`);
    expect(scene.the('G')).toMatchObject({ hp: scene.the('G').maxHp, phase: 0, mind: 'guards' });
  });
});

describe('the farm', () => {
  const FARM = { places: { home: 6, forest: 1 }, tables };

  test('he sows the plots in turn, and those that he leaves are sown for him', () => {
    const scene = play(`@====#:   sow:chivalry*2   @qq==#:   go:forest   .qqqq#@`, FARM);
    expect(scene.refusal('sow:health')).toBe('not-at-home');
    expect(scene.play('home').sheet.crops).toEqual(['chivalry', 'chivalry', 'chivalry', 'health']);
    scene.shows(`@====#:`).play('sow:health*4');
    expect(scene.refusal('sow:health')).toBe('all-sown');
  });

  test('he eats what he carries, and that takes a turn', () => {
    const [health, chivalry] = TABLES.home.crops;
    const scene = valley(`:#@   use:health use:chivalry   :#@`, {
      hp: { '@': 1 },
      sheet: { crops: ['chivalry', 'health'] },
    });
    expect([scene.heals['@'], scene.mp, scene.state.round]).toEqual([
      [health!.hp],
      chivalry!.mp,
      2,
    ]);
    expect(scene.refusal('use:health')).toBe('none-left');
  });

  test('what he has not eaten by the next harvest has spoiled', () => {
    expect(valley(`:#@   home   @#.`, { sheet: { crops: ['health'] } }).sheet.crops).toEqual([]);
  });
});

test('a camp that falls gives up its prizes, wherever he stands', () => {
  const scene = valley(`@#:1.$+\n1 = sleeping goblin`, { camps: { cookfire: '1' } });
  const { kits } = scene.play('go:forest').sheet;
  scene.the('1').hp = 1;
  scene.play('right');
  expect([scene.state.offers.length, scene.sheet.kits, scene.state.finds]).toEqual([
    1,
    kits + 1,
    [],
  ]);
});

describe('hunters', () => {
  const FOREST = `@#.....:.....`;
  const coming = ({ state }: Scene): string[] => state.arrivals.map((arrival) => arrival.species);

  test('are announced when the countdown ends, and come all at once from two sides', () => {
    valley(FOREST)
      .play(`go:forest wait*${EVERY - 1} (steps)`)
      .shows(`.#.....@.....`)
      .play('wait (steps)')
      .shows(`.#!....@....!`)
      .play('wait*2 (steps)')
      .shows(`.#g....@....n`)
      .play('wait (steps)')
      .shows(`.#..g..@...n.`);
  });

  /** The parties that come in a season, each of which is got rid of at once. */
  function partiesIn(scene: Scene, count: number): string[][] {
    return Array.from({ length: count }, () => {
      const members = coming(scene.play(`wait*${EVERY}`));
      scene.state.arrivals = [];
      return members;
    });
  }

  test('each party is a tier worse, and after the last they grow', () => {
    const sizes = partiesIn(valley(FOREST).play('go:forest'), 5).map(({ length }) => length);
    expect(sizes).toEqual([2, 1, 2, 3, 4]);
  });

  test('no party comes twice in a year, while its tier has another', () => {
    const hunters = { ...tables.hunters!, parties: [...parties, party(2, 'shade')] };
    const scene = valley(FOREST, { tables: { ...tables, hunters } });
    const [, spring] = partiesIn(scene.play('go:forest'), 2);
    const [summer] = partiesIn(scene.play('home go:forest'), 1);
    expect([spring, summer].flat().sort()).toEqual(['shade', 'vampire']);
  });

  test('an alarm brings them nearer', () => {
    const scene = valley(`@#:..1\n1 = guarding bruiser`, { facing: { 1: 'left' } });
    expect(scene.play('go:forest wait').state.hunt!.due).toBe(EVERY - ALARM);
  });

  test('an alarm late in a fight does not', () => {
    const scene = valley(`@#:..1\n1 = guarding bruiser`, { facing: { 1: 'right' } });
    const { state } = scene.play('go:forest');
    const sums = { foes: [], hpLost: 0, mpSpent: 0, kills: 0, indirectKills: 0 };
    state.fights = [{ ...sums, round: state.round - EVERY, rounds: EVERY }];
    scene.the('1').facing = DIRECTIONS.indexOf('left');
    expect([scene.play('wait').told('alarm').length, scene.state.hunt!.due]).toEqual([1, EVERY]);
  });

  test('wait while three are on him already', () => {
    const scene = valley(FOREST).play(`go:forest wait*${5 * EVERY}`);
    expect(scene.told('hunters').map(({ count }) => count)).toEqual([2, 1]);
  });

  test('never give up, and give no level', () => {
    const one = { ...tables, hunters: { ...tables.hunters!, parties: [party(1, 'goblin')] } };
    const scene = valley(`@#:.....`, { tables: one }).play(`go:forest wait*${EVERY + 2}`);
    scene.state.ground = scene.state.ground.with(3, scene.state.ground[1]!);
    expect(scene.play('wait*12').the('g').mind).toBe('chases');
    const slain = valley(`@#:.....`, { tables: one }).play(`go:forest wait*${EVERY + 5}`);
    slain.the('g').hp = 1;
    expect([slain.play('right').all('g').length, slain.sheet.level]).toEqual([0, 1]);
  });

  test('are gone once he is home, and start a step worse next season', () => {
    const scene = valley(`@#:${'.'.repeat(12)}`).play(`go:forest wait*${EVERY}`);
    expect(scene.refusal('home')).toBe('chased');
    for (const hunter of scene.play('wait*2').state.actors.slice(1))
      hunter.cell = 13 + (hunter.id % 2);
    scene.play('home').shows(`@#:${'.'.repeat(12)}`);
    expect(coming(scene.play(`go:forest wait*${EVERY}`))).toEqual(parties[1]!.members);
  });

  test('come beyond the pits that shut him in, and stone him', () => {
    const scene = valley(`@#:U....`).play(`go:forest wait*${EVERY + 12}`);
    expect(scene.told('blow').map(({ move }) => move)).toContain('stone');
  });

  test('do not wait out a fight that never ends', () => {
    const scene = valley(FOREST).play(`go:forest wait*${EVERY + PATIENCE - 1}`);
    expect(scene.state.hunt!.parties).toBe(2);
    expect(scene.play(`wait*${EVERY + 2}`).state.hunt!.parties).toBe(3);
  });

  test('wait while he faces a lord', () => {
    const scene = valley(`@#:..1\n1 = guarding goblin-king`, { facing: { 1: 'left' } });
    expect(scene.play(`go:forest wait*${2 * EVERY}`).told('hunters')).toEqual([]);
  });

  test('and though the lord is out of sight across his hall, but not beyond it', () => {
    const cameWithLordAt = (steps: number): number => {
      const scene = valley(`@#:#${'.'.repeat(steps - 2)}1\n1 = guarding goblin-king`);
      scene.play('go:forest').the('1').mind = 'chases';
      scene.the('1').heldUntil = 2 * EVERY;
      return scene.play(`wait*${EVERY}`).told('hunters').length;
    };
    expect([EARSHOT.lord, EARSHOT.lord + 1].map(cameWithLordAt)).toEqual([0, 1]);
  });

  test('a camp whose last members were called away falls as he leaves, and not next season', () => {
    const scene = valley(`@#:${'.'.repeat(14)}1\n1 = sleeping goblin`, {
      camps: { cookfire: '1' },
    });
    scene.play('go:forest').the('1').called = true;
    expect(scene.play('home').told('cleared')).toHaveLength(1);
  });

  test('are slower on easy, and quicker on hard', () => {
    const [easy, normal, hard] = ['easy', 'normal', 'hard'].map(
      (difficulty) => newGame({ mode: 'duel', seed: '1', difficulty }).state.content.hunters.every,
    );
    expect([easy! > normal!, normal! > hard!]).toEqual([true, true]);
  });
});

test('a lord has more HP for each of his camps that stands, and keeps his wounds as one falls', () => {
  const scene = valley(
    `
    @#:1#2#3
    1 = sleeping goblin
    2 = sleeping bruiser
    3 = sleeping goblin-king`,
    { camps: { snare: '1', cookfire: '2', 'goblin-hall': '3' } },
  ).play('go:forest');
  const own = scene.the('3').species.hp;
  expect(scene.the('3').maxHp).toBe(own + 2 * TABLES.tribute);
  [scene.the('1').hp, scene.the('3').hp] = [1, scene.the('3').hp - 7];
  scene.play('right');
  expect(scene.the('3')).toMatchObject({
    maxHp: own + TABLES.tribute,
    hp: own + TABLES.tribute - 7,
  });
});

describe('a key', () => {
  const { company } = TABLES.locations.find(({ id }) => id === 'forest')!;
  const won = (keys: number): Scene =>
    valley(
      `
      :#G@12###.34
      1 = sleeping goblin
      2 = sleeping bruiser
      3 = sleeping keg-goblin
      4 = sleeping bruiser`,
      {
        hp: { G: 1 },
        sheet: { keys: KEYS.slice(1, 1 + keys) },
        camps: { snare: '34', cookfire: '12', 'goblin-hall': 'G' },
      },
    ).play('left');
  const camp = ({ state }: Scene, index: number): string[] =>
    state.actors.filter((actor) => actor.camp === index).map((actor) => actor.species.id);

  test("makes every monster's blow on him worse", () => {
    const scene = valley(`@gz#:`, { sheet: { keys: KEYS.slice(1) } }).play('wait');
    const worse = (id: string): number[] => [scaled(blow(id), 100 + 2 * TABLES.bonus.key)];
    expect(scene.wounds['@']!.slice(0, 1)).toEqual(worse('goblin'));
    expect(scene.wounds.g).toEqual([blow('spear-skeleton')]);
  });

  test('comes with an offer of relics', () => {
    expect(won(0).state.offers).toHaveLength(1);
  });

  test('gives the camps that he has not seen a champion', () => {
    expect([camp(won(0), 0), camp(won(0), 1)]).toEqual([
      ['keg-goblin', 'bruiser', company[0]],
      ['goblin', 'bruiser'],
    ]);
  });

  test('the second brings another, and the third none', () => {
    expect(camp(won(1), 0)).toEqual(['keg-goblin', 'bruiser', company[1]]);
    expect(camp(won(2), 0)).toEqual(['keg-goblin', 'bruiser']);
  });

  test('in a camp of six, he takes the place of the weakest', () => {
    const scene = valley(
      `
      :#G@#####.122222
      1 = sleeping goblin
      2 = sleeping bruiser`,
      { hp: { G: 1 }, camps: { snare: '12', 'goblin-hall': 'G' } },
    ).play('left');
    expect(camp(scene, 0)).toEqual([...Array(5).fill('bruiser'), company[0]]);
  });
});

describe('the lair', () => {
  const LAIR = `
    @#:#:.DDD
    .#.#..DDD
    .#.#..DDD
    D = guarding dragon`;
  const withKeys = (count: number): Scene =>
    play(LAIR, {
      places: { home: 2, forest: 2, lair: 5 },
      tables,
      sheet: { keys: KEYS.slice(0, count) },
    });

  test('opens only to three keys', () => {
    expect(withKeys(2).refusal('go:lair')).toBe('needs-keys');
  });

  test.each(['go:lair', 'go:forest go:lair'])(
    'has no hunters, and no way back (%s)',
    (commands) => {
      const scene = withKeys(3).play(commands);
      expect([scene.the('@').cell, scene.the('D').intent?.move.id]).toEqual([4, 'pounce']);
      expect([scene.state.hunt, scene.refusal('home')]).toEqual([null, 'no-way-back']);
    },
  );
});

describe('winter', () => {
  const AUTUMN = { season: 'autumn' } as const;

  test('water bears weight', () => {
    valley(`:#@~   home   @#.\\   go:forest right   :#.@`, AUTUMN);
  });

  test('with a key missing, it is one expedition with no homecoming, lost when the rounds run out', () => {
    const scene = valley(`:#@   home go:forest   :#@`, AUTUMN);
    expect(scene.refusal('home')).toBe('no-way-back');
    expect(scene.play(`wait*${WINTER - 1}`).status).toBe('playing');
    expect([scene.play('wait').status, scene.state.fall]).toEqual(['lost', null]);
  });

  test("the Dragon takes the hunters' place, and burns a marked lane", () => {
    const scene = valley(
      `
      :#.......   home go:forest wait*${EVERY} (steps)   :#××××××.   wait*2   :#******.
      .#..@....                                   .#××@×××D            .#**@***.
      .#.......                                   .#××××××.            .#******.`,
      AUTUMN,
    );
    expect(scene.wounds).toEqual({ '@': [blow('shadow'), FIRE] });
    expect(scene.told('hunters')).toEqual([]);
  });

  test('each flight has one pass more', () => {
    const scene = valley(
      [`:#.....`, `.#.....`, `.#..@..`, `.#.....`, `.#.....`].join('\n'),
      AUTUMN,
    );
    const passes = [EVERY + 4, EVERY, EVERY].map((rounds, flight) => {
      scene.play(`${flight === 0 ? 'home go:forest ' : ''}wait*${rounds}`);
      return scene.blowsOf('D').length;
    });
    expect(passes).toEqual([1, 1 + 2, 1 + 2 + 3]);
  });

  test('it lands where he takes the third key, and the clock stops', () => {
    const scene = valley(
      `
      :#......   home go:forest   :#......
      .#...&..                    .#...&..
      .#..@1..                    .#..@G..
      .#......                    .#......
      .#......                    .#......
      1 = sleeping goblin-king`,
      { ...AUTUMN, sheet: { keys: KEYS.slice(1) } },
    );
    scene.the('1').hp = 1;
    const [landing] = scene.play('right').state.arrivals;
    expect([scene.year.deadline, scene.state.hunt]).toEqual([null, null]);
    scene.play(`wait*${landing!.due - scene.state.round} (steps)`).shows(`
      :#......
      .#..DDD.
      .#.@DDD.
      .#..DDD.
      .#......`);
    expect(scene.wounds.D).toBeUndefined();
  });

  test('with three keys, it comes to his garden, stronger, and arrives unhurt by what it crushes', () => {
    const garden = [
      '.HHH.#:',
      '.HHH.#@',
      '.HHH.#.',
      ':....#.',
      ...Array(4).fill('.....#.'),
      '.Y...#.',
      '.....#.',
      '.....#.',
    ];
    const scene = play(garden.join('\n'), {
      places: { home: 6, forest: 1 },
      tables,
      sheet: { keys: KEYS },
      ...AUTUMN,
    }).play('home');
    expect([scene.year.stage, scene.refusal('go:forest')]).toEqual(['dragon', 'no-way-back']);
    scene.play(`wait*${scene.state.arrivals[0]!.due}`);
    const usual = scene.state.content.species.find(({ id }) => id === 'dragon')!.hp;
    expect(scene.the('D').maxHp).toBe(scaled(usual, TABLES.winter.dragon));
    expect([scene.wounds.D, scene.all('Y')]).toEqual([undefined, []]);
  });
});

describe('the score', () => {
  const { camp, key, dragon, early, ordeal } = TABLES.score;
  const NO_FEATS = { ...tables, achievements: [] };

  test('counts camps and keys, and more for each ordeal', () => {
    const setup = { tables: NO_FEATS, hp: { G: 1 }, camps: { 'goblin-hall': 'G' } };
    const strip = `:#@G   right   :#@.`;
    expect(valley(strip, setup).score).toBe(camp + key);
    expect(valley(strip, { ...setup, ordeal: 'dry-well' }).score).toBe(
      scaled(camp + key, 100 + ordeal),
    );
  });

  test.each([
    ['spring', 3],
    ['autumn', 1],
    ['winter', 0],
  ] as const)('counts the Dragon, and the seasons that it did not see after %s', (season, left) => {
    const scene = valley(`:#@DDD\n.#.DDD\n.#.DDD`, { tables: NO_FEATS, hp: { D: 1 }, season });
    expect([scene.play('right').status, scene.score]).toEqual(['won', dragon + left * early]);
  });
});

test('a real valley goes through its four seasons, with the insurers in theirs', () => {
  const scene = new Scene(newGame({ mode: 'saga', seed: '1', width: 84, height: 42 }));
  const besieged: string[] = [];
  for (const { id } of TABLES.locations) {
    scene.play(`go:${id} home`);
    if (scene.state.actors.some(isInsurer)) besieged.push(scene.year.season);
    while (scene.year.stage === 'siege') scene.play('wait');
  }
  expect(scene.told('season').map(({ season }) => season)).toEqual(['summer', 'autumn', 'winter']);
  expect(besieged).toEqual(TABLES.home.sieges.map(({ season }) => season));
  expect(scene.play('go:forest').year.deadline).toBe(scene.state.round + TABLES.winter.rounds);
});

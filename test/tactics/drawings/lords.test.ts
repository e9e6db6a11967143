// Lords: their ideas, their phases, their horns and their larders.
import { scaled } from '../../../src/core/arithmetic';
import { look, type Game } from '../../../src/game/tactics/game';
import { newGame } from '../../../src/game/tactics/new-game';
import { heroOf, isMonster, removeActor } from '../../../src/rules/tactics/model/actors';
import { groundAt } from '../../../src/rules/tactics/model/board';
import { copyOf } from '../../../src/rules/tactics/model/state';
import { play, Scene, type Setup } from '../support/scene';
import { blow, ground, impact, LIGHT, species, TABLES, testRows } from '../support/tables';

const LORDS = TABLES.species.filter(({ role }) => role === 'lord');

describe('each lord', () => {
  testRows(LORDS, {
    'goblin-king'() {
      const scene = play(`&..@G   left   &@.G.`, { turn: { G: 'cuff' } });
      expect(scene.wounds).toEqual({ '@': [blow('goblin-king', 'cuff'), impact('borsch')] });
    },
    'hedge-witch'() {
      const scene = play(`.@..W   left   @o..W   heavy:right   @..W.`, {
        turn: { W: 'brew' },
        relics: ['rams-horn'],
      });
      expect(scene.wounds.W).toEqual([2 * TABLES.collision, 2 * blow('lit-keg')]);
    },
    'barrow-marshal'() {
      const { shield } = species('barrow-marshal').traits!;
      const turn = { Z: 'lance' };
      expect(play(`@Z   right   @Z`, { turn }).wounds.Z).toEqual([scaled(LIGHT, 100 - shield!)]);
      expect(play(`@K.Z   right   @..Z`, { turn }).wounds.Z).toEqual([2 * impact('cart')]);
    },
    'bone-gardener'() {
      const [scythe, rake] = [{ turn: { N: 'scythe' } }, { turn: { N: 'rake' } }];
      expect(play(`@.N   wait*2   @.N`, scythe).wounds['@']).toEqual([
        blow('bone-gardener', 'scythe'),
      ]);
      expect(play(`@.N   wait right   .@N`, scythe).wounds).toEqual({});
      expect(play(`.@N   wait   @.N`, rake).wounds['@']).toEqual([blow('bone-gardener', 'rake')]);
      expect(play(`.@N   left   @.N`, rake).wounds).toEqual({});
    },
    countess() {
      const scene = play(`....@Q.   right   .×××Q@.`, { turn: { Q: 'fan' } });
      expect(scene.play('wait').wounds).toEqual({ Q: [LIGHT] });
    },
    'wolf-baron'() {
      const howl = (hp: Setup['hp']): Scene =>
        play(`@B..`, { turn: { B: 'howl' }, hp }).play('wait*2');
      expect(howl({ B: '100%' }).all('w')).toHaveLength(1);
      expect(howl({ B: '100%' }).blowsOf('w')).toEqual([]);
      const turned = play(`@#Bw`, { hp: { B: '10%' } }).play('wait*4');
      expect(turned.wounds.B).toContain(blow('wolf'));
    },
  });

  test.each(LORDS)('$name is moved by nothing', ({ letter }) => {
    const scene = play(`@${letter}...`, { relics: ['grapnel'] });
    expect(scene.refusal('swap:right')).toBe('immovable');
    expect(
      scene
        .play('shout')
        .told('moved')
        .filter(({ who, gait }) => who !== 0 && gait === 'push'),
    ).toEqual([]);
  });

  test.each(LORDS)(
    '$name enters each phase at its HP, and not before',
    ({ letter, phases = [] }) => {
      const cries = (percent: number): string[] =>
        play(`@.${letter}`, { hp: { [letter]: `${percent}%` } })
          .play(`wait*${phases.length}`)
          .told('phase')
          .map(({ cry }) => cry);
      phases.forEach(({ at }, index) => {
        expect(cries(at + 1)).toHaveLength(index);
        expect(cries(at)).toEqual(phases.slice(0, index + 1).map(({ cry }) => cry));
      });
    },
  );
});

describe('a lord', () => {
  test('makes his moves in turn', () => {
    const moves = species('goblin-king').moves.map(({ id }) => id);
    expect(
      play(`@G`)
        .play(`wait*${2 * moves.length}`)
        .blowsOf('G'),
    ).toEqual([...moves, ...moves]);
  });

  test('is open after a big move that misses, and not after one that hits', () => {
    const turn = { G: 'sweep' };
    expect(play(`.@G   left   @.G`, { turn }).isOpen('G')).toBe(true);
    expect(play(`.@G   wait   @.G`, { turn }).isOpen('G')).toBe(false);
  });

  test('meets the ground through his own charge, and climbs out of a pit', () => {
    const charge = (end: string, after: string): unknown =>
      play(
        `
        ${end}@..G   down   ${after}...
        .....          .@...`,
        { turn: { G: 'belly-charge' } },
      ).wounds;
    expect(charge('&', '&G')).toEqual({ G: [2 * impact('borsch')] });
    expect(charge('U', 'G.')).toEqual({ G: [ground('pit').fall] });
  });

  test('can be pushed while he is open, and at no other time', () => {
    const open = { arrange: (scene) => (scene.the('G').openUntil = 2) };
    play(`@G.   heavy:right   @.G`, open);
    expect(play(`@G.`).play('heavy:right').the('G').cell).toBe(1);
  });

  test('is not hit twice by one cart, which is wrecked, nor by one tree, which he fells', () => {
    expect(play(`@KG`).play('right').all('K')).toEqual([]);
    const scene = play(`@GY`);
    scene.the('G').openUntil = 9;
    expect(scene.play('heavy:right').all('Y')).toEqual([]);
  });

  test('is never surprised', () => {
    expect(play(`@1   right   @G\n1 = sleeping goblin-king`).wounds[1]).toEqual([LIGHT]);
  });

  test('leaves his key as he falls, and his guards run', () => {
    const scene = play(`g@G#1   right (steps)   .@.#g\n1 = sleeping goblin`, {
      hp: { G: 1 },
      camps: { 'goblin-hall': 'Gg', cookfire: '1' },
    });
    expect([scene.sheet.keys, scene.sheet.level]).toEqual([['goblin-king'], 2]);
  });
});

describe('the horn', () => {
  const phase = species('goblin-king').phases![0]!;
  const [at, { horn, call = [] }] = [phase.at, phase.do!];
  const hall = `
    ..........#123456
    .....@G...#123456
    ..........#123456
    1 = sleeping bruiser
    2 = sleeping bellman
    3 = sleeping mason
    4 = sleeping ghoul
    5 = sleeping leech
    6 = block`;
  const blown = (setup: Setup): Scene => play(hall, { hp: { G: `${at}%` }, ...setup }).play('wait');
  const coming = ({ state }: Scene): string[] =>
    state.arrivals.map((arrival) => arrival.species).filter((id) => !call.includes(id));

  test('calls one from each of a few camps, who come two rounds later where it was marked', () => {
    const camps = { 'goblin-hall': 'G', cookfire: '1', snare: '2', toll: '3', mincer: '4' };
    const scene = blown({ camps });
    expect(coming(scene)).toEqual(['bruiser', 'bellman', 'mason', 'ghoul'].slice(0, horn));
    expect(scene.all('1')).toHaveLength(2);
    const { arrivals } = scene.state;
    expect(scene.play('wait').told('appeared')).toEqual([]);
    expect(
      scene
        .play('wait')
        .told('appeared')
        .map(({ cell }) => cell),
    ).toEqual(arrivals.map(({ cell }) => cell));
  });

  test('calls only one to a fight that is full', () => {
    const camps = { 'goblin-hall': 'G', cookfire: '1', snare: '2', toll: '3' };
    const crowded = hall.replace('..........#', 'gg.gg..gg.#');
    expect(coming(play(crowded, { hp: { G: `${at}%` }, camps }).play('wait'))).toEqual(['bruiser']);
  });

  test('calls the strongest of a camp', () => {
    expect(coming(blown({ camps: { 'goblin-hall': 'G', cookfire: '345' } }))).toEqual(['ghoul']);
  });

  test('is not heard in another location, nor in a vault', () => {
    const camps = { 'goblin-hall': 'G', cookfire: '1', strongroom: '2', picket: '4' };
    expect(coming(blown({ camps, places: { forest: 14, village: 3 } }))).toEqual(['bruiser']);
  });

  test('is not answered by what a fallen camp has left lying about', () => {
    expect(coming(blown({ camps: { 'goblin-hall': 'G', cookfire: '6' } }))).toEqual([]);
  });
});

describe('the larder', () => {
  const { drain } = species('goblin-king').larder!.move.onHit!;
  /** Wounded enough for a meal, and not for a phase. */
  const HUNGRY = { hp: { G: '90%' }, turn: { G: 'cuff' } } satisfies Setup;

  test.each(LORDS)('$name eats from it when he is wounded', ({ letter, larder }) => {
    const beast = species(larder!.of).letter;
    for (const pen of [`${letter}|${beast}.`, `.${beast}|${letter}`]) {
      const scene = play(`@#${pen}`, { hp: { [letter]: '90%' } });
      // He sets out with his meal marked, so let him mark it in a round of play.
      scene.the(letter).intent = null;
      scene.play('wait*2');
      expect([scene.heals[letter], scene.all(beast).length]).toEqual([
        [larder!.move.onHit!.drain],
        0,
      ]);
    }
  });

  test('he walks to it, but not while whole, nor with the hero beside him', () => {
    const scene = play(`@#G...|s|   wait (steps)   @#..G.|s|   wait*2   @#...G|.|`, HUNGRY);
    expect(scene.heals).toEqual({ G: [drain] });
    expect(play(`@#G|s|   wait*3   @#G|s|`).heals).toEqual({});
    expect(play(`@G|s|   wait*3   @G|s|`, HUNGRY).heals).toEqual({});
  });

  test('he does not eat twice running', () => {
    play(`@#G|s\n###s|`, HUNGRY).play('wait*3').shows(`@#G|.\n###s|`);
  });

  test('is spoiled by opening the pen', () => {
    play(`
      .........@/11|   right down wait*12   ...ss........|
      #########.####                        #########@####
      1 = penned sheep`);
  });

  test('or by a wolf that is let in', () => {
    play(
      `
      .w@/s|   wait*4   .w@/s|   right left*2   @..w.|`,
      { hp: { s: 1 } },
    );
  });

  test('or by burning its pasture, so that the herd starves over the season', () => {
    const valley = `
      @#:.|""11#2
      1 = penned sheep
      2 = guarding goblin-king`;
    const herdAfter = (commands: string): number =>
      play(valley, { places: { home: 2, forest: 9 } })
        .play(`go:forest ${commands} home`)
        .all('1').length;
    expect(herdAfter('right wait*3')).toBe(2);
    expect(herdAfter('right burn wait*2')).toBe(0);
  });

  test('or by a noise, at which antelopes trample each other and break the fence', () => {
    play(`g@|a.a..|   left   g@|a.a..|   wait   g@|.a...|`, { hp: { a: 1 } });
    play(`g@|a..|.   left   g@|a..|.   wait   g@|..a..`);
  });

  /** The hero opens the pen in an empty hall, and stands aside. */
  function expectBolting(game: Game, lord: string): void {
    const { state } = game;
    const { cell: throne } = state.actors.find((actor) => actor.species.id === lord)!;
    const gate = state.grid.square(throne, 7).find((cell) => groundAt(state, cell).id === 'gate')!;
    const { width } = state.grid;
    const way = state.grid.y(throne) > state.grid.y(gate) ? 'up' : 'down';
    const outside = gate + (way === 'up' ? width : -width);
    for (const actor of state.actors)
      if (isMonster(actor) || actor.species.hunts) removeActor(state, actor);
    heroOf(state).cell = outside;
    state.hunt = null;
    // Somebody is still to come, or a practice would be over.
    state.arrivals = [{ cell: throne, species: lord, due: Infinity, camp: 0, bones: false }];
    game.sensed = look(state);
    const scene = new Scene(game);
    const stock = (): number =>
      scene.state.actors.filter(
        (actor) =>
          actor.species.id === species(lord).larder!.of && state.grid.steps(actor.cell, gate) <= 4,
      ).length;
    expect(stock()).toBeGreaterThan(1);
    const aside = scene.refusal('left') ? 'right' : 'left';
    scene.play(`${way} ${aside} wait*16`);
    expect(stock()).toBe(0);
  }

  test.each(LORDS)("bolts from $name's hall in practice, once the gate is open", ({ id }) => {
    expectBolting(newGame({ mode: 'duel', seed: '1', enemy: id }), id);
  });

  test('and from each hall of a valley', () => {
    const game = newGame({ mode: 'saga', seed: '1', width: 84, height: 42 });
    new Scene(game).play('go:forest');
    for (const { species: lord } of game.state.actors.filter((actor) =>
      LORDS.includes(actor.species),
    ))
      expectBolting({ ...game, state: copyOf(game.state) }, lord.id);
  });
});

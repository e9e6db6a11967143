import { newGame } from '../../src/game/setup/new-game';
import { reportOf } from '../../src/game/view/report';
import { viewOf } from '../../src/game/view/view';
import { harm } from '../../src/rules/combat/harm';
import {
  board,
  campaign,
  count,
  enemy,
  first,
  hero,
  hitsOn,
  lucky,
  play,
  refusal,
  rounds,
  sheet,
  STILL,
  unlucky,
  vitals,
} from '../support/games';

const { valley, burn } = STILL;
const types = (happenings) => happenings.map(({ type }) => type);

describe('a hero with hit points', () => {
  test('loses twice the power of what would kill him, and keeps his cell', () => {
    const game = campaign('@w');
    expect([hitsOn('human', play(game, 'right')), board(game)]).toEqual([[18], '@w']);
  });

  test('loses 30 at most, and an eaten plant is still gone', () => {
    const game = campaign('@%');
    expect([hitsOn('human', play(game, 'right')), board(game)]).toEqual([[30], '.@']);
  });

  test('is lost at 0 HP', () => {
    const game = campaign('@&');
    play(game, 'wait*20');
    expect(reportOf(game)).toMatchObject({ status: 'lost', cause: 'scalded by borsch', round: 6 });
  });

  test('is safe for the first 5 rounds of a generated valley', () => {
    const game = newGame({ seed: '1' });
    const sting = () => harm(game.world, game.world.hero.body, 1, { how: 'aura', by: 'borsch' });
    play(game, 'wait*5');
    expect(sting()).toBe(0);
    play(game, 'wait');
    expect(sting()).toBe(1);
  });

  test('heals and mends his armour by resting beside the cottage, and nowhere else', () => {
    const game = campaign('H.@');
    [vitals(game).hp, sheet(game).armour] = [10, 0];
    play(game, 'wait*5');
    expect(hero(game)).toMatchObject({ hp: 10, armour: 0 });
    play(game, 'left rest');
    expect(hero(game)).toMatchObject({ hp: hero(game).maxHp, armour: STILL.duel.armour });
  });
});

describe('monsters', () => {
  test('meeting one opens a duel, with no blow struck yet', () => {
    const game = campaign('@g');
    expect(types(play(game, 'right'))).toEqual(['duel-opened']);
    expect(refusal(game, 'left')).toBe('Walking must wait until the duel is over.');
  });

  test('one that sees the hero says so, chases him and opens a duel', () => {
    expect(types(play(campaign('@...g'), 'wait*5'))).toEqual(['noticed', 'duel-opened']);
  });

  test('one that cannot see him does not', () => {
    expect(play(unlucky(campaign('@#g/...')), 'wait*9')).toEqual([]);
  });

  test('do not follow onto the homestead', () => {
    expect(types(play(campaign('H.@...g'), 'wait left wait*20'))).toEqual(['noticed', 'gave-up']);
  });

  test('give up beyond their range, and heal slowly', () => {
    const game = unlucky(campaign(`g..@${'.'.repeat(20)}`));
    play(game, 'wait');
    first(game, 'goblin').vitals.hp = 10;
    expect(types(play(game, 'right*12'))).toEqual(['gave-up']);
    expect(first(game, 'goblin').vitals.hp).toBe(10 + valley.monstersHeal);
  });

  test('the world harms one only while it hunts', () => {
    expect(hitsOn('goblin', play(campaign('@#g&'), 'wait*9'))).toEqual([]);
    expect(hitsOn('goblin', play(campaign('@...g/##&##'), 'wait*5'))).toEqual([20]);
  });

  test('in a duel, borsch and burn work on the enemy, and nothing else harms the hero', () => {
    const game = campaign('@g/.&', { hero: 'wizard' });
    expect(hitsOn('goblin', play(game, 'right light'))).toEqual([20, 15, 20]);
    const beside = campaign('@g/&#', { hero: 'wizard' });
    const harms = play(beside, 'right light*5').filter(({ type }) => type === 'hurt');
    expect(harms.filter(({ how }) => how !== 'blow')).toEqual([]);
    const burnt = play(campaign('@g', { hero: 'wizard' }), 'right burn defend defend');
    expect(hitsOn('goblin', burnt)).toEqual([burn.damage, burn.damage, burn.damage]);
  });

  test('after a flight, the monster stands for a while', () => {
    const game = lucky(campaign('.....@g'));
    play(game, `right flee left*${STILL.duel.flee.monsterStands}`);
    expect(board(game).endsWith('g')).toBe(true);
    play(game, 'wait');
    expect(board(game).endsWith('g.')).toBe(true);
  });

  test('a slain one is replaced, out of sight', () => {
    const game = newGame({ seed: '1' });
    const monsters = () => count(game, 'goblin') + count(game, 'skeleton') + count(game, 'vampire');
    const [before, goblin] = [monsters(), first(game, 'goblin')];
    harm(game.world, goblin, 999, { how: 'blow', by: 'human' });
    rounds(game, valley.replacedAfter);
    expect(monsters()).toBe(before - 1);
    rounds(game, 1);
    expect(monsters()).toBe(before);
  });
});

describe('keys and levels', () => {
  test('the first of a kind gives its key and a level; the second no key and less XP', () => {
    const game = campaign('g@g');
    play(game, 'left light*6');
    const { hp, maxHp, mp, maxMp } = hero(game);
    expect(hero(game)).toMatchObject({ keys: ['goblin'], level: 2, xp: 100, flask: 3 });
    expect([hp, mp]).toEqual([maxHp, maxMp]);
    play(game, 'right light*6');
    expect(hero(game)).toMatchObject({ keys: ['goblin'], level: 2, xp: 150 });
  });

  test('level 10 is the highest', () => {
    const game = campaign('@g');
    sheet(game).xp = 100_000;
    play(game, 'right light*6');
    expect(hero(game).level).toBe(10);
  });

  test('swings are counted afresh in each duel', () => {
    const game = lucky(campaign('@V', { hero: 'wizard' }));
    expect(hitsOn('vampire', play(game, 'right light*3 flee right light'))).toEqual([
      15, 15, 15, 15,
    ]);
  });

  test('a key that falls outside a duel lies marked on the ground', () => {
    const game = campaign('.@.....g/##&&&&##');
    play(game, 'wait*6');
    expect([board(game), hero(game).keys]).toEqual(['.@k...../##&&&&##', []]);
    play(game, 'right');
    expect(hero(game)).toMatchObject({ keys: ['goblin'], xp: 0 });
  });

  test('the gate names the missing keys, and with all three leads to the Dragon', () => {
    const game = campaign('kk@k>D');
    expect(refusal(game, 'right right')).toBe(
      'The gate is locked: you lack the goblin and skeleton keys.',
    );
    play(game, 'left*3 travel:lair');
    enemy(game).hp = 1;
    play(game, 'light');
    expect(reportOf(game)).toMatchObject({ status: 'won', cause: 'slew the Dragon' });
  });

  test('the Dragon stays put, and is out of reach of burn and borsch', () => {
    const game = campaign('@D&', { hero: 'wizard' });
    expect(hitsOn('dragon', play(game, 'wait*3 right burn defend'))).toEqual([]);
  });
});

test('the hero sees what is in line of sight, and remembers ground and plants', () => {
  const game = unlucky(campaign('"@#!/#.../####'));
  const known = () => {
    const { map } = viewOf(game);
    return [0, 3].map((cell) => [map.inSight(cell), map.species(cell)?.id ?? map.terrain(cell)]);
  };
  expect(known()).toEqual([
    [true, 'grass'],
    [false, null],
  ]);
  play(game, 'down right right up');
  expect(known()).toEqual([
    [false, 'grass'],
    [true, 'human'],
  ]);
});

test('a turtle in the only pass does not end a hunt', () => {
  const game = campaign('@..t.g');
  play(game, 'wait*3');
  expect(first(game, 'goblin').mind.aim).toBe('hunting');
});

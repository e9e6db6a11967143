// The tables of rules 3.
import { scaled } from '../../core/arithmetic';
import type { Content } from '../../rules/tactics/model/tables';
import type { Difficulty } from '../difficulties';
import { BYSTANDERS } from './bystanders';
import { ACHIEVEMENTS } from './achievements';
import { CAMPS } from './camps';
import { GROUNDS } from './grounds';
import { action, HEROES } from './heroes';
import { HOME, HOUSEHOLD, POLICIES } from './home';
import { HUNTERS } from './hunters';
import { LOCATIONS } from './locations';
import { CHAMPIONS } from './monsters/champions';
import { DRAGONS } from './monsters/dragons';
import { GOBLINS } from './monsters/goblins';
import { LORDS } from './monsters/lords';
import { SKELETONS } from './monsters/skeletons';
import { VAMPIRES } from './monsters/vampires';
import { move } from './moves';
import { ORDEALS } from './ordeals';
import { RELICS } from './relics';
import { HALLS } from './sites/halls';
import { GARDEN, SMALL_SITES } from './sites/small';

const mushroom = (
  id: string,
  shape: 'spot' | 'cross',
  about: string,
  does: Parameters<typeof move>[4],
): Content['mushrooms']['kinds'][number] => ({ ...move(id, 'bursts on', shape, 0, does), about });

export const TACTICS_CONTENT: Content = {
  edition: 3,
  grounds: GROUNDS,
  species: [
    ...BYSTANDERS,
    ...HOUSEHOLD,
    ...GOBLINS,
    ...SKELETONS,
    ...VAMPIRES,
    ...CHAMPIONS,
    ...LORDS,
    ...DRAGONS,
  ],
  heroes: HEROES,
  relics: RELICS,
  camps: CAMPS,
  sites: [...HALLS, ...SMALL_SITES, GARDEN],
  locations: LOCATIONS,
  policies: POLICIES,
  ordeals: ORDEALS,
  achievements: ACHIEVEMENTS,
  home: HOME,
  winter: { rounds: 300, every: 48, shadow: 'shadow', dragon: 125 },
  commonsDrawn: 5,
  mushrooms: {
    colours: [
      { id: 'red', colour: 203 },
      { id: 'blue', colour: 75 },
      { id: 'white', colour: 255 },
      { id: 'yellow', colour: 227 },
      { id: 'violet', colour: 141 },
    ],
    kinds: [
      mushroom('healing', 'spot', 'heals 20', { onHit: { heal: 20 } }),
      mushroom('poison', 'spot', 'poisons for 24', { onHit: { damage: 24 } }),
      mushroom(
        'rage',
        'spot',
        'doubles blows for 3 rounds, and turns any monster but a lord on its friends',
        {
          onHit: { rage: 3 },
        },
      ),
      mushroom('sleep', 'cross', 'puts monsters on five cells to sleep', { onHit: { sleep: 4 } }),
      mushroom('fire', 'cross', 'lights five cells', { onCell: { ignite: true } }),
    ],
  },
  hunters: HUNTERS,
  stone: move('stone', 'stones', 'spot', 8, { reach: 5 }),
  shout: action(['shout', 'Shout', 'shout at'], 'lines', 0, {
    about:
      'Hurls everybody in line within {reach} by two cells, even the massive. Other camps may hear it. Once in {every} rounds.',
    reach: 2,
    mp: 7,
    every: 3,
    onHit: { hurl: 2 },
    after: { noise: 7 },
  }),
  burn: action(['burn', 'Burn', 'burn'], 'ring', 10, {
    about: 'Does {damage} on the eight cells round you, and sets them on fire. Once a season.',
    onCell: { ignite: true },
  }),
  defend: { mp: 7, opensWithin: 2 },
  heal: { mp: 10, hp: 14 },
  start: { seeds: 2, kits: 1, burns: 1 },
  level: { hp: 3, mp: 1 },
  fire: { damage: 10, rounds: 3, leaves: 'ash' },
  bonus: { unaware: 100, open: 50, raging: 100, reeling: 50, key: 20 },
  tribute: 45,
  range: { sight: 7, watch: 5, noise: 4, plant: 3, throw: 5 },
  collision: 8,
  wreckage: 'rubble',
  crash: { from: 8, percent: 300, opens: 2 },
  bounty: 3,
  relicsWait: 4,
  score: { camp: 50, key: 500, crop: 20, feat: 25, dragon: 1500, early: 400, ordeal: 10 },
};

/** Percentages of the hero's HP, and of the time between hunters. The rules stay the same. */
const DIFFICULTIES: Record<Difficulty, { hp: number; hunters: number }> = {
  easy: { hp: 250, hunters: 200 },
  normal: { hp: 100, hunters: 100 },
  hard: { hp: 80, hunters: 80 },
};

export function tacticsAt(content: Content, difficulty: Difficulty): Content {
  const percent = DIFFICULTIES[difficulty];
  const { hunters, winter } = content;
  return {
    ...content,
    heroes: content.heroes.map((hero) => ({ ...hero, hp: scaled(hero.hp, percent.hp) })),
    hunters: { ...hunters, every: scaled(hunters.every, percent.hunters) },
    winter: { ...winter, every: scaled(winter.every, percent.hunters) },
  };
}

import type { Effect } from '../../rules/effects/effect';
import type { Ordeal } from '../../rules/old-saga/tables';

// Each number is named once, so that a row's words and its data cannot part.
const SCORE = 10;
const CHAMPIONS = 5;
const PRICES = 50;
const LORDS = { hp: 25, damage: 15 };
const YEAR = 15;
const WAVES = { size: 2, resolve: 25 };
const TEMPER = { turn: 6, fury: 1 };
const DRAGON = { hp: 10, damage: 10 };

const SHORT_TEMPERED: { effects: Effect[] } = {
  effects: [{ on: 'turn', if: { fromTurn: TEMPER.turn }, do: { gain: { fury: TEMPER.fury } } }],
};

const LADDER: Omit<Ordeal, 'score'>[] = [
  {
    id: 'champions',
    name: 'Champions',
    about: `${CHAMPIONS} more camps are led by a champion.`,
    champions: CHAMPIONS,
  },
  {
    id: 'lean-purses',
    name: 'Lean purses',
    about: `Buildings and the pedlar's wares cost ${PRICES}% more.`,
    prices: 100 + PRICES,
  },
  {
    id: 'proud-lords',
    name: 'Proud lords',
    about: `Lords have ${LORDS.hp}% more HP, and hit ${LORDS.damage}% harder.`,
    monsters: {
      lord: {
        hp: 100 + LORDS.hp,
        effects: [{ on: 'strike', do: { scale: 100 + LORDS.damage } }],
      },
    },
  },
  {
    id: 'cold-ground',
    name: 'Cold ground',
    about: 'Waiting away from the cottage heals 1 HP less a round.',
    restAway: -1,
  },
  {
    id: 'short-year',
    name: 'Short year',
    about: `Each season is ${YEAR}% shorter.`,
    year: 100 - YEAR,
  },
  {
    id: 'hard-sell',
    name: 'Hard sell',
    about: `Waves have ${WAVES.size} more insurers, all with ${WAVES.resolve}% more resolve.`,
    waveSize: WAVES.size,
    resolve: 100 + WAVES.resolve,
  },
  {
    id: 'short-tempers',
    name: 'Short tempers',
    about: `Every monster gains ${TEMPER.fury} more fury a turn, from turn ${TEMPER.turn}.`,
    monsters: { common: SHORT_TEMPERED, lord: SHORT_TEMPERED, dragon: SHORT_TEMPERED },
  },
  {
    id: 'cracked-flask',
    name: 'Cracked flask',
    about: 'The flask holds one draught fewer.',
    flaskCharges: -1,
  },
  {
    id: 'small-pockets',
    name: 'Small pockets',
    about: 'You have room for one relic fewer.',
    relicRoom: -1,
  },
  {
    id: 'elder-dragon',
    name: 'Elder Dragon',
    about: `The Dragon has ${DRAGON.hp}% more HP, and hits ${DRAGON.damage}% harder.`,
    monsters: {
      dragon: {
        hp: 100 + DRAGON.hp,
        effects: [{ on: 'strike', do: { scale: 100 + DRAGON.damage } }],
      },
    },
  },
];

export const ORDEALS: Ordeal[] = LADDER.map((row) => ({ ...row, score: SCORE }));

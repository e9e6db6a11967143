import type { Action, HeroClass } from '../../rules/tactics/model/tables';
import { move } from './moves';

export function action(
  [id, name, verb]: [id: string, name: string, verb: string],
  shape: Action['shape'],
  damage: number,
  more: Partial<Action> & Pick<Action, 'about'>,
): Action {
  return { ...move(id, verb, shape, damage), name, mp: 0, ...more };
}

const heavy = (damage: number, more: Partial<Action> = {}): Action =>
  action(['heavy', 'Heavy', 'shove'], 'shot', damage, {
    about: 'Does {damage}, and pushes a cell.',
    mp: 6,
    onHit: { push: 1 },
    ...more,
  });

export const HEROES: HeroClass[] = [
  {
    id: 'knight',
    name: 'Knight',
    about: 'Stands in the thick of it, and throws monsters at each other.',
    hp: 72,
    mp: 32,
    armour: { blows: 6, softens: 3 },
    blocks: 80,
    flask: { charges: 2, hp: 0, mp: 20 },
    traits: { charges: 3 },
    light: action(['light', 'Light', 'strike'], 'shot', 11, {
      about: 'Does {damage}, and every third swing does double. A step into a foe does it too.',
    }),
    heavy: heavy(14),
    special: action(['special', 'Hurl', 'hurl'], 'shot', 18, {
      about: 'Does {damage}, and hurls three cells, even the massive.',
      mp: 10,
      onHit: { hurl: 3 },
    }),
  },
  {
    id: 'assassin',
    name: 'Assassin',
    about: 'Kills sleepers in silence, and is never where the blow lands.',
    hp: 61,
    mp: 36,
    armour: { blows: 4, softens: 3 },
    blocks: 65,
    flask: { charges: 2, hp: 8, mp: 14 },
    traits: { backstab: 100, silent: true },
    light: action(['light', 'Light', 'stab'], 'shot', 10, {
      about:
        'Does {damage}, or 20 to any but a lord who is open or has marked elsewhere, unless you just moved him. Only those within 3 steps hear a sleeper die.',
    }),
    heavy: heavy(12),
    special: action(['special', 'Swap', 'swap with'], 'shot', 0, {
      about:
        'Change places with anybody in line within {reach} who can be moved. It takes no turn. Once in {every} rounds.',
      reach: 4,
      mp: 10,
      every: 5,
      free: true,
      onHit: { swap: true },
    }),
  },
  {
    id: 'wizard',
    name: 'Wizard',
    about: 'Shoots and pushes from four cells off, and is in trouble at one.',
    hp: 54,
    mp: 42,
    armour: { blows: 4, softens: 3 },
    blocks: 65,
    flask: { charges: 2, hp: 0, mp: 24 },
    traits: { gleans: 2 },
    light: action(['light', 'Light', 'shoot'], 'shot', 11, {
      about:
        'Does {damage} in line within {reach}, or {pointBlank} in the next cell. It draws 2 MP from the open.',
      reach: 4,
      pointBlank: 6,
    }),
    heavy: heavy(12, {
      about:
        'Does {damage} in line within {reach}, or {pointBlank} in the next cell, and pushes a cell.',
      reach: 4,
      pointBlank: 8,
    }),
    special: action(['special', 'Siphon', 'siphon'], 'line', 16, {
      about:
        'Does {damage} to everybody in a line of {reach}, and heals you 3 for each. It surprises nobody.',
      reach: 5,
      mp: 11,
      onHit: { drain: 3 },
    }),
  },
];

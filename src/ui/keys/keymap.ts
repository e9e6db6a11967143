import { DIRECTIONS, type Direction } from '../../core/grid';
import type { Key } from '../terminal/keys';

/** What each action is called, and its usual keys. The first key is the one that hints show. */
export const BINDINGS = {
  up: { does: 'Move up', keys: ['up', 'k', '8'] },
  down: { does: 'Move down', keys: ['down', 'j', '2'] },
  left: { does: 'Move left', keys: ['left', 'h', '4'] },
  right: { does: 'Move right', keys: ['right', 'l', '6'] },
  'run-up': { does: 'Run up', keys: ['shift-up', 'K'] },
  'run-down': { does: 'Run down', keys: ['shift-down', 'J'] },
  'run-left': { does: 'Run left', keys: ['shift-left', 'H'] },
  'run-right': { does: 'Run right', keys: ['shift-right', 'L'] },
  wait: { does: 'Wait a round', keys: ['.', ' ', '5', 'centre'] },
  rest: { does: 'Rest at home until healed, or crops ripen', keys: ['r'] },
  travel: { does: 'Travel to a place', keys: ['t'] },
  explore: { does: 'Explore', keys: ['o'] },
  resume: { does: 'Go on with an interrupted journey or chore', keys: ['enter'] },
  look: { does: 'Look: what it is, and who would win', keys: ['x'] },
  burn: { does: 'Burn everything around you', keys: ['s', 'S'] },
  shout: { does: 'Shout at insurers, or shake a monster', keys: ['y'] },
  tend: { does: 'Farm: harvest, and sow again', keys: ['f'] },
  plant: { does: 'Sow one plot, or plant or fell a tree', keys: ['p'] },
  pack: { does: 'Pack: use or throw something', keys: ['i'] },
  build: { does: 'Your relics and talents, or a waiting offer', keys: ['c'] },
  gather: { does: 'Gather or pull up a plant beside you', keys: ['g'] },
  letter: { does: "The insurers' letter, and their policies", keys: ['w'] },
  add: { does: 'Add an organism, in classic mode', keys: ['a'] },
  map: { does: 'Map of the whole valley', keys: ['m'] },
  history: { does: 'Message history', keys: ['M'] },
  bestiary: { does: 'Bestiary, with population charts', keys: ['b'] },
  help: { does: 'Help', keys: ['?'] },
  save: { does: 'Save', keys: ['ctrl-s'] },
  quit: { does: 'Save and quit', keys: ['q'] },
} satisfies Record<string, { does: string; keys: Key[] }>;

const OTHER_YESES: readonly Key[] = ['e', 'z', 'v', 'u'];

export type Intent = keyof typeof BINDINGS;
export const INTENTS = Object.keys(BINDINGS) as Intent[];

/** What keys mean in a game. Escape is not among them, so the settings can always be reached. */
export class Keymap {
  constructor(private readonly own: Readonly<Record<string, readonly Key[]>>) {}

  /** A key that the player has bound is lost to the action that usually has it. */
  keysOf(intent: Intent): readonly Key[] {
    const taken = Object.values(this.own).flat();
    return this.own[intent] ?? BINDINGS[intent].keys.filter((key: Key) => !taken.includes(key));
  }

  keyOf(intent: Intent): Key {
    return this.keysOf(intent)[0] ?? '';
  }

  intentOf(key: Key): Intent | undefined {
    return INTENTS.find((intent) => this.keysOf(intent).includes(key));
  }

  /** The key that says yes to a question. One who is shouting at insurers must never say it by chance. */
  get yes(): Key {
    if (this.intentOf('y') !== 'shout') return 'y';
    return OTHER_YESES.find((key) => !this.intentOf(key)) ?? '';
  }

  directionOf(key: Key, prefix: '' | 'run-' = ''): Direction | undefined {
    const intent = this.intentOf(key);
    return DIRECTIONS.find((direction) => prefix + direction === intent);
  }
}

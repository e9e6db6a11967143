import { Dice } from '../../../core/dice';
import type { Grid } from '../../../core/grid';
import { withRelics } from '../../../rules/tactics/hero/relics';
import { newActor } from '../../../rules/tactics/model/actors';
import { groundIndex, rowOf } from '../../../rules/tactics/model/rows';
import type { State } from '../../../rules/tactics/model/state';
import type { Content, HeroClass } from '../../../rules/tactics/model/tables';

/** What every world is made from. */
export interface Plan {
  seed: string;
  content: Content;
  hero: HeroClass;
  /** How many of the ordeals apply. */
  ordeal: number;
}

/** A board of one ground, with the hero yet to be placed. Its arrays are its own until play begins. */
export function emptyState(
  { seed, content, hero, ordeal }: Plan,
  grid: Grid,
  ground: string,
): State {
  const body = newActor(0, rowOf(content.species, 'human'), 0, 'wanders');
  const kinds = Dice.seeded(seed, 'mushrooms').shuffled(content.mushrooms.kinds);
  const relics = content.relics.filter(({ heroes }) => heroes?.includes(hero.id) ?? true);
  return {
    content,
    grid,
    round: 0,
    ground: new Uint8Array(grid.size).fill(groundIndex(content, ground)),
    memory: new Uint8Array(grid.size),
    sighted: [],
    fires: new Map(),
    actors: [{ ...body, hp: hero.hp, maxHp: hero.hp }],
    hero: withRelics(
      {
        class: hero,
        level: 1,
        mp: hero.mp,
        maxMp: hero.mp,
        armour: hero.armour.blows,
        flask: hero.flask.charges,
        kits: content.start.kits,
        seeds: content.start.seeds,
        burns: content.start.burns,
        swings: 0,
        defendedIn: -1,
        readyIn: {},
        pack: [],
        crops: [],
        relics: [],
        ordeals: content.ordeals.slice(0, ordeal),
        traits: hero.traits,
        keys: [],
      },
      [],
    ),
    nextId: 1,
    finds: [],
    arrivals: [],
    camps: [],
    trail: { cell: 0, round: 0 },
    hunt: null,
    year: null,
    deck: Dice.seeded(seed, 'relics').shuffled(relics.map(({ id }) => id)),
    offers: [],
    mushrooms: Object.fromEntries(
      content.mushrooms.colours.map(({ id }, index) => [id, kinds[index % kinds.length]!.id]),
    ),
    tried: [],
    fights: [],
    slew: false,
    fall: null,
  };
}

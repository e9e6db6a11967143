// A duel as small, plain data. In the game its parts are the world's own; anywhere else, copies.
import type { Point } from '../../core/grid';
import { memoize } from '../../core/memoize';
import type { Bearer } from '../effects/bearer';
import { carriedBy } from '../hero/build';
import { ofKind } from '../tables/registry';
import type { Content } from '../tables/tables';
import type { Duel, Mind, Sheet } from '../world/state';
import { champion, heroOf, type World } from '../world/world';
import type { DuelGround } from './ground';
import type { HeroClass, Monster } from './tables';

export type Counters = Omit<Duel, 'enemy'>;

export interface HeroFighter extends Bearer {
  heroClass: HeroClass;
  power: number;
  sheet: Sheet;
  burnLit: number | null;
  safeUntil: number;
}

export interface Foe extends Bearer {
  species: Monster;
  mind: Mind;
}

/** A friend's row. One who is on the ground has a body there, which is replaced and never changed. */
export type Friend = Monster & { body?: Foe & Point };

/** All that the rest of a duel depends on. */
export interface Bout {
  content: Content;
  /** Rounds played. An exchange is the next. */
  round: number;
  hero: HeroFighter;
  enemy: Foe;
  counters: Counters;
  ground: DuelGround;
  /** The other monsters who are near enough to lend their aid. */
  friends: readonly Friend[];
  /** Whether the enemy's larder gives it its boon. */
  fed: boolean;
  /** How it has ended for the hero. Null while it goes on. */
  outcome: 'won' | 'lost' | 'fled' | 'escaped' | null;
}

export function isHero(bearer: Bearer | null): bearer is HeroFighter {
  return bearer?.species.kind === 'human';
}

/** Tables without effects, moves or tolls keep no tactics, and so their hashes stay as they were. */
export const hasEffects = memoize(
  (content: Content): boolean =>
    Boolean(content.statuses ?? content.tolls ?? content.relics ?? content.mutations) ||
    content.heroes.some(({ effects }) => effects) ||
    ofKind(content, 'monster').some(({ moves, effects, aid }) => moves ?? effects ?? aid),
);

export function freshCounters(content: Content, openedIn: number): Counters {
  const counters = {
    swings: 0,
    enemyAttacks: 0,
    enemyOpen: false,
    enemySkips: false,
    ambush: false,
  };
  if (!hasEffects(content)) return counters;
  const tactics = { openedIn, turns: 0, last: null, phase: 0, move: 0, repeats: 0, announcedAt: 0 };
  return { ...counters, tactics: { ...tactics, cancelled: false, paid: [], hpLost: 0 } };
}

/** The exchange that is coming or under way, counted from 1. */
export function turnOf({ counters }: Bout): number {
  return (counters.tactics?.turns ?? 0) + 1;
}

export function heroFighter(world: World): HeroFighter {
  const { content } = world;
  const { body, vitals, sheet, heroClass } = champion(world);
  const { burnLit, safeUntil } = heroOf(world);
  const carries = hasEffects(content) ? carriedBy(content, sheet) : undefined;
  return {
    species: body.species,
    vitals,
    carries,
    heroClass,
    power: body.power,
    sheet,
    burnLit,
    safeUntil,
  };
}

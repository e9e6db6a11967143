import type { Direction, Point } from '../../core/grid';
import type { MANNERS_OF_HEALING } from '../combat/kinds';
import type { CropKind } from '../hero/goods';
import type { Side, Stage } from '../homestead/kinds';
import type { Missile, Provision, Ware } from '../items/items';
import type { Choice } from '../old-saga/tables';
import type { Cause } from '../world/state';

/** Something that befell one organism. */
export type At = Point & { species: string; mutation?: string };
/** Something that a monster did in a duel. */
export type ByEnemy = { enemy: string; mutation?: string };
type Nothing = Record<never, never>;

/** The facts that rules report, by type. Their English is in game/wording. */
export interface EventFields {
  born: At;
  added: At;
  died: At & Cause;
  hurt: At & Cause & { amount: number; byMutation?: string };
  repelled: At & { by: string };
  escaped: At & { from: string };
  strengthened: At & { power: number };
  'burn-lit': Nothing;
  noticed: At;
  'gave-up': At;
  rose: At & { hp: number };
  'duel-opened': ByEnemy;
  'duel-won': { enemy: string; xp: number; coins: number };
  defended: Nothing;
  ambushed: { move: string };
  'enemy-skipped': ByEnemy;
  'enemy-open': ByEnemy;
  drained: ByEnemy & { hp: number };
  fled: ByEnemy;
  cornered: ByEnemy;
  restored: {
    hp: number;
    mp: number;
    from: (typeof MANNERS_OF_HEALING)[number];
  };
  'armour-broke': Nothing;
  'armour-repaired': Nothing;
  levelled: { level: number };
  'key-dropped': Point & { key: string };
  'key-won': { key: string; missing: number };
  sown: { crop: CropKind };
  harvested: { crop: CropKind; stage: Stage; packed: boolean };
  'found-seeds': { seeds: number };
  planted: At;
  shouted: Nothing;
  unnerved: At & { mp: number };
  patter: At & { line: number };
  pestered: At & { mp: number };
  routed: At;
  'cottage-damaged': { amount: number; hp: number; byFire?: true };
  mended: { amount: number };
  condemned: Nothing;
  reprieved: Nothing;
  'wave-announced': { wave: number; from: Side; rounds: number };
  'wave-arrived': { wave: number; from: Side; count: number };
  'wave-repelled': { wave: number; coins?: number };
  bought: { item: Ware; price: number };
  thrown: { item: Missile; returns: boolean };
  'star-spent': Nothing;
  revived: Nothing;
  discovered: Point & { discovery: string };
  'cache-opened': { discovery: string };
  followed: { species: string };
  afflicted: { species: string; status: string; stacks: number };
  cured: { species: string; status: string };
  healed: { species: string; hp: number };
  sapped: { species: string; mp: number; left: number };
  'chain-stopped': { source: string };
  'enemy-moved': ByEnemy & { move: string };
  cancelled: { enemy: string; move: string };
  phase: { enemy: string; phase: number };
  driven: { species: string };
  tolled: { species: string; toll: string; against: string };
  circled: { direction: Direction };
  overshot: { enemy: string; move: string };
  robbed: ByEnemy & { coins: number };
  'ran-off': ByEnemy;
  called: { enemy: string; friend: string };
  offered: { from: string | null };
  chosen: Choice;
  passed: Nothing;
  season: { season: string };
  woke: { enemy: string };
  tribute: { lord: string; boss: string };
  landed: At;
  'fire-caught': Nothing;
  gathered: { species: string; good: Provision | null };
  used: { item: Provision };
  baited: Point;
  scattered: { count: number };
  recalled: Nothing;
  signed: { policy: string };
  built: { building: string };
  'building-lost': { building: string };
  dropped: { relic: string };
  'site-cleared': { site: string };
  achieved: { achievement: string };
}

export type EventType = keyof EventFields;
export type GameEvent<T extends EventType = EventType> = {
  [K in T]: { type: K } & EventFields[K];
}[T];

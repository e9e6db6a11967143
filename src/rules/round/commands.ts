import type { Direction, Point } from '../../core/grid';
import type { DuelAction } from '../combat/kinds';
import type { CropKind, Good } from '../hero/goods';
import type { Thrown, Ware } from '../items/items';
import type { Terrain } from '../world/terrain';

type Nothing = Record<never, never>;

/** What a player can ask of the rules, by type. */
interface CommandFields {
  move: { direction: Direction };
  wait: Nothing;
  burn: Nothing;
  add: Point & { species: string };
  light: Nothing;
  heavy: Nothing;
  defend: Nothing;
  heal: Nothing;
  special: Nothing;
  flask: Nothing;
  repair: Nothing;
  flee: Nothing;
  circle: { direction: Direction };
  sow: { crop: CropKind; direction: Direction };
  plant: { tree: string; direction: Direction };
  fell: { direction: Direction };
  shout: Nothing;
  mend: Nothing;
  buy: { item: Ware | 'relic' };
  use: { item: Good };
  throw: Point & { item: Thrown };
  oneup: Nothing;
  /** A number from 1, or an id. */
  choose: { n: number | string };
  pass: Nothing;
  gather: { direction: Direction };
  build: { building: string };
  sign: { n: number };
  drop: { relic: string };
}

export type CommandType = keyof CommandFields;
export type Command<T extends CommandType = CommandType> = {
  [K in T]: { type: K } & CommandFields[K];
}[T];

/** Why the rules may say no, by reason. */
interface RefusalFields {
  'game-over': Nothing;
  'not-in-mode': { mode: string };
  'not-in-rules': { rules: number };
  'not-a-flank': Nothing;
  'no-offer': Nothing;
  'too-hurt': Nothing;
  'no-policy': Nothing;
  'not-a-plant': Nothing;
  'on-fire': Nothing;
  'already-built': Nothing;
  condemned: Nothing;
  'not-offered': { ids: string[] };
  'no-such-choice': { choices: number };
  'no-room': { room: number };
  'not-held': { relic: string };
  'duel-only': Nothing;
  'map-only': Nothing;
  'off-board': Nothing;
  impassable: { terrain: Terrain };
  taken: { species: string };
  'not-wildlife': { species: string };
  'gate-locked': { missing: string[] };
  'burn-cooling': { rounds: number };
  'needs-mp': { needs: number; has: number };
  'already-full': { gauge: 'hp' | 'mp' | 'armour' };
  'none-left': { of: 'flask' | 'kit' | Good };
  'ambush-ready': Nothing;
  'no-escape': { enemy: string };
  'tree-in-the-way': { species: string };
  'not-a-plot': Nothing;
  'already-sown': Nothing;
  'needs-seeds': { needs: number; has: number };
  'not-a-tree': Nothing;
  'kept-for-crops': Nothing;
  'something-lies-there': Nothing;
  'no-nerve-left': Nothing;
  'out-of-breath': Nothing;
  'not-beside': { what: 'cottage' | 'pedlar' };
  'cottage-whole': Nothing;
  'sold-out': Nothing;
  'needs-coins': { needs: number; has: number };
  'already-worn': Nothing;
  'needs-target': Nothing;
  'too-far': { range: number };
  'out-of-reach': { species: string };
  'not-fallen': Nothing;
  'no-one-up': Nothing;
  'no-home': Nothing;
}

export type Reason = keyof RefusalFields;
export type Refusal<R extends Reason = Reason> = { [K in R]: { why: K } & RefusalFields[K] }[R];

export type DuelCommand = Command<DuelAction>;

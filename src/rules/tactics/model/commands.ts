import type { Direction, Point } from '../../../core/grid';

export const PLAIN_COMMANDS = [
  'wait',
  'defend',
  'heal',
  'flask',
  'repair',
  'shout',
  'burn',
  'pass',
  'home',
] as const;

export type Command =
  | { type: (typeof PLAIN_COMMANDS)[number] }
  | { type: 'move'; direction: Direction }
  /** `action` is light, heavy, special or the verb of a relic. */
  | { type: 'act'; action: string; direction: Direction }
  | ({ type: 'plant'; tree: string } & Point)
  | ({ type: 'throw'; item: string } & Point)
  | { type: 'use'; item: string }
  | { type: 'go'; place: string }
  | { type: 'sow'; crop: string }
  | { type: 'sign'; n: number }
  /** A number from 1, or a relic's id. */
  | { type: 'choose'; choice: string };

export type Refusal =
  | {
      why:
        | 'game-over'
        | 'held'
        | 'nobody-there'
        | 'no-room'
        | 'will-not-burn'
        | 'at-yourself'
        | 'out-of-sight'
        | 'no-offer'
        | 'not-offered'
        | 'no-such-action'
        | 'no-year'
        | 'chased'
        | 'no-way-back'
        | 'not-at-home'
        | 'at-home'
        | 'besieged'
        | 'no-policy'
        | 'all-sown'
        | 'needs-keys'
        | 'may-not-strike'
        | 'no-steps'
        | 'lordly'
        | 'forbidden';
    }
  | { why: 'in-the-way' | 'immovable'; name: string }
  | { why: 'needs-mp'; needs: number; has: number }
  | { why: 'not-ready' | 'too-far'; amount: number }
  | { why: 'already-full'; gauge: 'HP' | 'MP' | 'armour' }
  | { why: 'none-left'; of: 'flask' | 'kit' | 'seed' | 'burn' | 'mushroom' | 'crop' };

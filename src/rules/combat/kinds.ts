// The names that content uses for what goes on in a duel.

/** Those that the duel menu numbers from 1. */
export const BASIC_ACTIONS = [
  'light',
  'heavy',
  'defend',
  'heal',
  'special',
  'flask',
  'repair',
] as const;

export const DUEL_ACTIONS = [...BASIC_ACTIONS, 'flee', 'circle', 'burn', 'shout', 'use'] as const;

export type DuelAction = (typeof DUEL_ACTIONS)[number];

export const MOVE_KINDS = [
  'hit',
  'flurry',
  'windup',
  'smash',
  'guard',
  'dodge',
  'chant',
  'venom',
  'acid',
  'charge',
  'drain',
  'steal',
  'call',
] as const;
export type MoveKind = (typeof MOVE_KINDS)[number];

export const MANNERS_OF_HARM = [
  'fight',
  'eaten',
  'poison',
  'aura',
  'burn',
  'blow',
  'reflection',
  'thorns',
  'shout',
  'patter',
  'axe',
  'shell',
  'boomerang',
  'age',
  'hunger',
  'status',
  'effect',
  'toll',
  'wildfire',
] as const;

export const MANNERS_OF_HEALING = [
  'heal',
  'flask',
  'special',
  'crop',
  'mushroom',
  'forage',
  'effect',
] as const;

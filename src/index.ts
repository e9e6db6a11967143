export { BadInput } from './core/bad-input';
export { check, step, type Game, type Outcome } from './game/game';
export { newGame, type GameOptions } from './game/new-game';
export { viewOf, type View } from './game/view/view';
export type { Command, Refusal } from './rules/commands';
export type { GameEvent } from './rules/events';

// Which engine a program's options, game or view belong to, and the types that follow from it.
import type { Game } from '../game/game';
import type { Game as TacticsGame } from '../game/tactics/game';
import type { View as TacticsView } from '../game/tactics/view';
import type { View } from '../game/view/view';
import type { Content as TacticsContent } from '../rules/tactics/model/tables';

export type AnyGame = Game | TacticsGame;
export type AnyView = View | TacticsView;

/** The options that make a game of rules 3. */
export type MeansTactics =
  | { rules: 3; content?: TacticsContent }
  | { content: TacticsContent }
  | { mode: 'saga'; rules?: undefined; mods?: undefined; content?: undefined };

export const isTacticsGame = (game: AnyGame): game is TacticsGame => 'state' in game;
export const isTacticsView = (view: AnyView): view is TacticsView => 'known' in view;

/** A program that plays only rules 1 or 2 never loads it. */
export const tactics = (): typeof import('./tactics') => require('./tactics');

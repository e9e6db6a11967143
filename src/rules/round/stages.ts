// The shapes of what plays a round.
import type { World } from '../world/world';
import type { Command, CommandType, Refusal } from './commands';

/** The rule for one type of command, outside an exchange. */
export interface CommandRule<T extends CommandType> {
  /** Whether it can be given in the middle of a duel too. */
  inDuels?: true;
  /** Must change nothing, the dice included. */
  refuse?(world: World, command: Command<T>): Refusal | null;
  takesNoTurn?(world: World): boolean;
  /** Runs before anyone moves. A step has none: it waits for the hero's place in the round. */
  perform?(world: World, command: Command<T>): void;
}

/** One part of a round. The command is null when the world runs with no hero. */
export type Stage = (world: World, command: Command | null) => void;

import type { Command, Refusal } from '../model/commands';
import type { Round } from '../model/round';
import type { State } from '../model/state';

type Of<T extends Command['type']> = Command & { type: T };

/** Why a command may be refused, and what it does. */
export interface Rule<T extends Command['type']> {
  refuse(state: State, command: Of<T>): Refusal | null;
  perform(round: Round, command: Of<T>): void;
}

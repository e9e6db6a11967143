import type { View } from '../game/view/view';
import type { Command, CommandType } from '../rules/round/commands';

/** A player that is shown what the hero knows, and answers with a command that is legal. */
export type Bot = (view: View) => Command;

/** The first of some commands that the rules allow. */
export function firstLegal(view: View, ...wishes: (Command | null | false)[]): Command | null {
  return wishes.find((wish): wish is Command => !!wish && !view.refusal(wish)) ?? null;
}

/** A view in which some commands are always refused, to measure what they are worth. */
export function forbidding(view: View, types: readonly CommandType[]): View {
  const refusal = (command: Command): ReturnType<View['refusal']> =>
    types.includes(command.type) ? { why: 'not-in-mode', mode: view.mode } : view.refusal(command);
  return { ...view, refusal };
}

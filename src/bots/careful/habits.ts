import type { View } from '../../game/view/view';
import type { Command, CommandType } from '../../rules/commands';

/** A view in which some commands are always refused, to measure what they are worth. */
export function forbidding(view: View, types: readonly CommandType[]): View {
  const refusal = (command: Command): ReturnType<View['refusal']> =>
    types.includes(command.type) ? { why: 'not-in-mode', mode: view.mode } : view.refusal(command);
  return { ...view, refusal };
}

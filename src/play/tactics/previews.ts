import { BadInput } from '../../core/bad-input';
import { quoted } from '../../core/words';
import { preview, refusalIn, type View } from '../../game/tactics/view';
import { describeRefusal } from '../../game/tactics/wording/refusals';
import type { Command } from '../../rules/tactics/model/commands';
import type { Resolved } from '../../rules/tactics/resolve';
import { Refused } from '../scripts/refused';
import { isErrand } from './errands';
import { parseOrder } from './orders';

/** Tries out a command that somebody has written. Throws BadInput, or Refused. */
export function previewOf(view: View, text: string): Resolved & { command: Command } {
  if (!/^[^\s,;*]+$/.test(text))
    throw new BadInput('A preview is of one command, such as heavy:left.');
  const command = parseOrder(text, view.known.content);
  if (isErrand(command))
    throw new BadInput(`${quoted(text)} takes many rounds; preview one step of it.`);
  const refusal = refusalIn(view, command);
  if (refusal) throw new Refused(describeRefusal(refusal));
  return { ...preview(view, command)!, command };
}

/** The command that an agent's line asks about, if it is `preview:COMMAND`. */
export function previewAsked(line: string): string | null {
  const asked = /^preview(?::(.*))?$/is.exec(line);
  return asked && (asked[1] ?? '');
}

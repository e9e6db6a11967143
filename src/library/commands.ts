// The rules trust their commands, and plain JavaScript may hand in anything.
import { BadInput } from '../core/bad-input';
import { quoted } from '../core/words';

/** The commands of one engine. */
export interface Language<C> {
  isErrand(type: string): boolean;
  hasType(type: string): boolean;
  parse(text: string): C;
  format(command: C): string;
}

export function checkedCommand<C extends { type: string }>(
  language: Language<C>,
  command: { type: string } | string,
): C {
  const type = typeof command === 'string' ? command.split(':', 1)[0]! : command?.type;
  if (language.isErrand(type)) {
    throw new BadInput(`${quoted(type)} is an errand of many commands; give it to play, as text.`);
  }
  if (typeof command === 'string') return language.parse(command);
  if (type === 'move' || language.hasType(type))
    return language.parse(language.format(command as C));
  throw new BadInput('That is not a command; give text such as "wait", or one of legalCommands.');
}

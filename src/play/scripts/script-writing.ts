// From a recording to a script that plays it.
import { commandIn } from '../../game/notation/choices';
import { MOST_REPEATS } from './script';

const LINE_WIDTH = 100;

/** The choices of lifeforms, which follow a command, are left for their minds to make again. */
function* wordsOf(entries: readonly string[]): Generator<string> {
  const commands = entries.map(commandIn);
  for (let index = 0, times; index < commands.length; index += times) {
    const command = commands[index]!;
    for (times = 1; commands[index + times] === command && times < MOST_REPEATS;) times++;
    yield times > 1 ? `${command}*${times}` : command;
  }
}

export function scriptOf(entries: readonly string[]): string {
  const lines: string[] = [];
  for (const word of wordsOf(entries)) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + word.length < LINE_WIDTH)
      lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(word);
  }
  return lines.map((line) => `${line}\n`).join('');
}

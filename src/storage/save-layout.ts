// A save as lines, so that `head` tells which game it is and `diff` tells where two part.
import type { AnySave } from './save-file';

/** These come first. The commands follow, since they are what a reader wants next. */
const OPENING = ['format', 'rules', 'summary', 'startedWith', 'id', 'help', 'named', 'commands'];
/** These have a line for each of their fields. */
const SPREAD = ['start', 'state', 'content'];

/** A line for each row, command or organism. Numbers stay together. */
function listText(value: unknown): string {
  if (!Array.isArray(value) || value.length < 2 || typeof value[0] === 'number')
    return JSON.stringify(value);
  return `[\n${value.map((item) => JSON.stringify(item) ?? 'null').join(',\n')}\n]`;
}

function fieldsText(
  fields: [string, unknown][],
  textOf: (value: unknown, name: string) => string,
): string {
  const lines = fields
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${JSON.stringify(name)}: ${textOf(value, name)}`);
  return `{\n${lines.join(',\n')}\n}`;
}

export function laidOut(save: AnySave): string {
  const fields: Record<string, unknown> = save;
  const others = Object.keys(save).filter((name) => !SPREAD.includes(name));
  const names = [...new Set([...OPENING, ...others, ...SPREAD])];
  return `${fieldsText(
    names.map((name) => [name, fields[name]]),
    (value, name) =>
      SPREAD.includes(name)
        ? fieldsText(Object.entries(value as object), listText)
        : listText(value),
  )}\n`;
}

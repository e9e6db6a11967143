// A save as lines, so that `head` tells which game it is and `diff` tells where two part.
import type { AnySave } from './any-save';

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

/** A schema puts fields in its own order, and then every line would differ from the last save's. */
export function inOrderOf<T>(checked: T, written: unknown): T {
  if (typeof checked !== 'object' || !checked || typeof written !== 'object' || !written)
    return checked;
  const [fields, model] = [checked, written] as Record<string, unknown>[];
  if (Array.isArray(checked))
    return checked.map((item, index) => inOrderOf(item, model![index])) as T;
  const names = Object.keys({ ...model, ...fields }).filter((name) => Object.hasOwn(fields!, name));
  return Object.fromEntries(
    names.map((name) => [name, inOrderOf(fields![name], model![name])]),
  ) as T;
}

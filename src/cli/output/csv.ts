import { printable } from '../../core/words';

export type Field = string | number | boolean | null | undefined;

/**
 * A spreadsheet runs text that starts like a formula, so such text gets a leading apostrophe. A
 * terminal acts on control characters, so only tabs and line ends, which CSV can hold, are kept.
 */
function cell(field: Field): string {
  const text = String(field ?? '').replace(/[^\t\r\n]+/g, printable);
  const inert = /^\s*[=+\-@]|^[\t\r]/.test(text) && !/^-?\d+$/.test(text) ? `'${text}` : text;
  return /[",\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

export function csvLine(fields: readonly Field[]): string {
  return `${fields.map(cell).join(',')}\n`;
}

/** Returns a function that turns records into lines, with a header before the first. */
export function csvTable(): (record: Readonly<Record<string, Field>>) => string {
  let columns: string[] | undefined;
  return (record) => {
    const header = columns ? '' : csvLine((columns = Object.keys(record)));
    return header + csvLine(columns.map((column) => record[column]));
  };
}

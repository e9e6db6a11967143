import { NEWEST_EDITION, tablesOf } from '../../content/editions';
import { rulesOfMods, TACTICS_EDITION } from '../../content/tactics/edition';
import { printable } from '../../core/words';
import { recordOverdue } from '../../play/records/overdue';
import { scoreTables } from '../../play/records/score-table';
import { ago, describeSave } from '../../play/saving/save-labels';
import type { AnyContent } from '../../play/sessions/engine';
import { findFolders } from '../../storage/folders';
import { listSaves } from '../../storage/save-folder';
import { peek } from '../../storage/save-summary';
import { readScores } from '../../storage/scores';
import { padded, widthOf } from '../../ui/drawing/text';
import { chosenContent, chosenMods, tacticsContent } from '../chosen/chosen-world';
import { inkFor } from '../output/for-people';
import { listingText, tacticsListings, worldListings } from '../output/species';
import type { Io, Shell } from '../shell/io';

export interface ListFlags {
  json?: true;
  saveDir?: string;
  mod?: string[];
  rules?: number;
}

const printJson = (io: Io, list: readonly unknown[]): void => io.out(`${JSON.stringify(list)}\n`);

export function savesAction(flags: ListFlags, { io }: Shell): void {
  const { saves: folder } = findFolders(io.env, flags.saveDir);
  const saves = listSaves(folder).map((entry) => ({ ...entry, summary: peek(entry.file) }));
  if (flags.json)
    return printJson(
      io,
      saves.map(({ summary, ...entry }) => ({ ...entry, readable: summary !== null, ...summary })),
    );
  const width = Math.max(0, ...saves.map(({ name }) => widthOf(name)));
  const room = Math.max(0, ...saves.map(({ summary }) => widthOf(describeSave(summary))));
  io.out(`${printable(`${saves.length === 0 ? 'No saves' : 'Saves'} in ${folder}`)}\n`);
  for (const { name, summary, savedAt, example } of saves) {
    io.out(
      `${printable(`${padded(name, width)}  ${padded(describeSave(summary), room)}  ${example ? 'example' : ago(savedAt)}`)}\n`,
    );
  }
}

export function scoresAction(flags: ListFlags, { io }: Shell): void {
  const folders = findFolders(io.env, flags.saveDir);
  recordOverdue(folders);
  const { scores, faults } = readScores(folders);
  for (const fault of faults) io.err(`${fault}\n`);
  if (flags.json) return printJson(io, scores);
  const tables = scoreTables(scores).map(({ heading, rows }) =>
    [inkFor(io).bold(printable(heading)), ...rows.map(printable)].join('\n'),
  );
  io.out(`${tables.join('\n\n') || 'No game has ended yet.'}\n`);
}

/** Under the rules that the flags name, or else a mod, or else the `usual`. */
async function chosenTables(flags: ListFlags, io: Io, usual: number): Promise<AnyContent> {
  const mods = chosenMods(flags);
  const rules = flags.rules ?? rulesOfMods(mods) ?? usual;
  return rules === TACTICS_EDITION
    ? tacticsContent(flags, mods)
    : chosenContent(tablesOf(rules), {}, findFolders(io.env), mods);
}

export async function speciesAction(flags: ListFlags, { io }: Shell): Promise<void> {
  const content = await chosenTables(flags, io, 1);
  const listings = 'grounds' in content ? tacticsListings(content) : worldListings(content);
  if (flags.json)
    return printJson(
      io,
      listings.map(({ row }) => row),
    );
  io.out(listings.map((listing) => listingText(listing, inkFor(io))).join(''));
}

export async function contentAction(flags: ListFlags, { io }: Shell): Promise<void> {
  const content = await chosenTables(flags, io, NEWEST_EDITION);
  io.out(`${JSON.stringify(content, null, io.terminal.out ? 2 : 0)}\n`);
}

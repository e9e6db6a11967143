// Where species come from: people's files, the bundled ones, and those made in the designer.
import fs from 'node:fs';
import path from 'node:path';
import { BUNDLED_LIFEFORMS, CHAMPION_LIFEFORMS } from '../content/lifeforms';
import { BadInput } from '../core/bad-input';
import { printable, quoted, suggestion } from '../core/words';
import type { LifeformSource } from '../rules/lifeforms/mind';
import { writeAtomically } from './atomic-write';
import { errorCode } from './file-errors';
import { PACKAGE_ROOT } from './folders';
import { asTyped, portable } from './portable-names';
import { readTextFile, STDIN } from './text-file';

export const EXTENSIONS = { script: '.js', rules: '.rules' } as const;
const EXAMPLES = path.join(PACKAGE_ROOT, 'examples', 'lifeforms');
const STARTERS = { script: 'starter.js', class: 'starter-class.js', rules: 'starter.rules' };
const MOST_MEGABYTES = 1;

/** A species that can be asked for by name. */
export interface Known {
  name: string;
  file: string;
  about: string;
  designed: boolean;
}

/** By the file's ending; failing that, by whether it looks like code. */
function kindOf(file: string, text: string): LifeformSource['kind'] {
  if (/\.[cm]?[jt]s$/i.test(file)) return 'script';
  if (/\.rules$/i.test(file)) return 'rules';
  return /^[^#\n]*(\bexport\b|[{}])/m.test(text) ? 'script' : 'rules';
}

function readLifeformFile(file: string, name: string = file): LifeformSource {
  const text = readTextFile(file, 'lifeform', MOST_MEGABYTES);
  return { name: printable(name), kind: kindOf(file, text), text };
}

export function readKnown({ file }: Known): LifeformSource {
  return readLifeformFile(file, path.basename(file));
}

function examples(rows: readonly Omit<Known, 'designed'>[]): Known[] {
  return rows.map(({ name, file, about }) => ({
    name,
    file: path.join(EXAMPLES, file),
    about,
    designed: false,
  }));
}

/** The default field. */
export function bundledLifeforms(): Known[] {
  return examples(BUNDLED_LIFEFORMS);
}

export function championLifeforms(): Known[] {
  return examples(CHAMPION_LIFEFORMS);
}

/** A species' name as a word for file names and command lines; '' if it has no letters or digits. */
export function slugOf(speciesName: string): string {
  return (speciesName.toLowerCase().match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? []).join('-');
}

export function designFile(dataFolder: string, speciesName: string): string {
  return path.join(dataFolder, 'lifeforms', portable(slugOf(speciesName)) + EXTENSIONS.rules);
}

function filesIn(folder: string): string[] {
  try {
    return fs.readdirSync(folder).sort();
  } catch {
    return [];
  }
}

/** The bundled species, then the player's designs: those whose names are spoken for. */
export function reservedLifeforms(dataFolder: string): Known[] {
  const folder = path.join(dataFolder, 'lifeforms');
  const designs = filesIn(folder)
    .filter((file) => file.endsWith(EXTENSIONS.rules))
    .map((file) => ({
      name: printable(asTyped(path.basename(file, EXTENSIONS.rules))),
      file: path.join(folder, file),
      about: 'Your design',
      designed: true,
    }));
  return [...bundledLifeforms(), ...designs];
}

/** Every species that has a name. A champion gives its name up to a design. */
export function knownLifeforms(dataFolder: string): Known[] {
  const reserved = reservedLifeforms(dataFolder);
  const free = ({ name }: Known): boolean => !reserved.some((other) => other.name === name);
  return [...reserved, ...championLifeforms().filter(free)];
}

/** A bare word is a bundled species or a design, or else a file, or else a champion. */
export function findLifeform(nameOrFile: string, dataFolder: string): LifeformSource {
  if (nameOrFile === STDIN || /[./\\]/.test(nameOrFile)) return readLifeformFile(nameOrFile);
  const isNamed = ({ name }: Known): boolean => name === nameOrFile.toLowerCase();
  const named = reservedLifeforms(dataFolder).find(isNamed);
  if (named) return readKnown(named);
  const champion = championLifeforms().find(isNamed);
  const present = fs.existsSync(nameOrFile);
  if (champion && (!present || fs.statSync(nameOrFile).isDirectory())) return readKnown(champion);
  if (present) return readLifeformFile(nameOrFile);
  const file = Object.values(EXTENSIONS)
    .map((extension) => nameOrFile + extension)
    .find((candidate) => fs.existsSync(candidate));
  const names = knownLifeforms(dataFolder).map(({ name }) => name);
  const cure = file ? `did you mean ${quoted(file)}?` : suggestion(nameOrFile, names);
  throw new BadInput(`There is no lifeform or file called ${quoted(nameOrFile)}; ${cure}`);
}

export const hasLifeformEnding = (file: string): boolean => /\.([cm]?[jt]s|rules)$/i.test(file);

/** Whether a word means a folder of entries. The name of a known species comes first. */
export function isEntryFolder(word: string, dataFolder: string): boolean {
  if (knownLifeforms(dataFolder).some(({ name }) => name === word.toLowerCase())) return false;
  try {
    return fs.statSync(word).isDirectory();
  } catch {
    return false;
  }
}

/** At any depth, since work is often handed in as a folder for each student. */
export function filesUnder(folder: string): string[] {
  let found: fs.Dirent[];
  try {
    found = fs.readdirSync(folder, { withFileTypes: true });
  } catch (error) {
    throw new BadInput(
      `Cannot read the folder ${printable(folder)} (${errorCode(error)}); check its permissions.`,
    );
  }
  return found
    .filter(({ name }) => !name.startsWith('.') && name !== 'node_modules')
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) => {
      const file = path.join(folder, entry.name);
      return entry.isDirectory() ? filesUnder(file) : [file];
    });
}

/** A commented species to begin from. */
export function starterText(kind: keyof typeof STARTERS, speciesName: string): string {
  const file = path.join(EXAMPLES, 'starters', STARTERS[kind]);
  return readLifeformFile(file).text.replace(
    /'Starter'|'mine\.starter'|^name Starter$/gm,
    (slot) => {
      if (slot.startsWith('name')) return `name ${speciesName}`;
      return slot === "'Starter'" ? `'${speciesName}'` : `'mine.${slugOf(speciesName)}'`;
    },
  );
}

export function writeNewLifeform(file: string, text: string): void {
  if (fs.existsSync(file)) {
    throw new BadInput(`${printable(file)} already exists; choose another name, or remove it.`);
  }
  writeAtomically(file, text, 'lifeform');
}

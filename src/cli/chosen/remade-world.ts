// Makes a saved game's world anew from its flags, as a command line with those flags would.
import fs from 'node:fs';
import path from 'node:path';
import { CommanderError } from 'commander';
import { BadInput } from '../../core/bad-input';
import { printable, quoted } from '../../core/words';
import type { Flags } from '../../play/scripts/command-line';
import type { AnySession } from '../../play/sessions/engine';
import type { Folders } from '../../storage/folders';
import { knownLifeforms } from '../../storage/lifeform-files';
import { STDIN } from '../../storage/text-file';
import { CarefulCommand } from '../flags/careful-command';
import {
  checkWorldFlags,
  NEW_WORLD_FLAGS,
  withWorldFlags,
  type WorldFlags,
} from '../flags/world-flags';
import { chosenSession } from './chosen-world';

function argumentsOf(flags: Flags): string[] {
  return Object.entries(flags).flatMap(([name, values = []]) =>
    [values].flat().map((value) => (value === true ? `--${name}` : `--${name}=${value}`)),
  );
}

/** A save may come from anybody, so it gets no flag but those of a world into a command line. */
function parsed(args: readonly string[]): WorldFlags {
  const untypable = args.find((arg) => /[\0\p{Surrogate}]/u.test(arg));
  if (untypable) throw new BadInput(`No shell can pass on ${quoted(untypable)}.`);
  const command = withWorldFlags(new CarefulCommand().helpOption(false))
    .exitOverride()
    .configureOutput({ outputError() {} });
  try {
    const flags = command.parse(args, { from: 'user' }).opts<WorldFlags>();
    if (Object.keys(flags).every((name) => NEW_WORLD_FLAGS.some((known) => known === name)))
      return flags;
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
  }
  throw new BadInput('It was started with a flag that makes no world here.');
}

function isFile(name: string): boolean {
  return fs.existsSync(name) && fs.statSync(name).isFile();
}

/** What came through a pipe cannot be read twice, and to try would wait for ever. */
function checkFiles({ map, mod = [], lifeform = [] }: WorldFlags, { data }: Folders): void {
  const unknown = lifeform.filter((word) =>
    knownLifeforms(data).every(({ name }) => name !== word),
  );
  for (const file of [map ?? [], mod, unknown].flat()) {
    if (file === STDIN) throw new BadInput('Part of its world came from standard input.');
    // A save has whole paths, but one of format 1 has none.
    if (!path.isAbsolute(file)) throw new BadInput('It does not say where its files are.');
    if (!isFile(file)) throw new BadInput(`There is no file ${printable(file)}.`);
  }
}

/** Throws BadInput, with the reason, if the flags make no world. */
export function remadeWorld(flags: Flags, folders: Folders): Promise<AnySession> {
  const world = parsed(argumentsOf(flags));
  checkWorldFlags(world);
  checkFiles(world, folders);
  return chosenSession(world, folders);
}

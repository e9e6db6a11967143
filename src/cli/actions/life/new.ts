import path from 'node:path';
import { BadInput } from '../../../core/bad-input';
import { capitalised, printable, quoted, shellWord } from '../../../core/words';
import { LONGEST_NAME } from '../../../rules/lifeforms/mind';
import { expandHome } from '../../../storage/home-paths';
import { EXTENSIONS, slugOf, starterText, writeNewLifeform } from '../../../storage/lifeform-files';
import type { Shell } from '../../shell/io';

export interface NewFlags {
  rules?: true;
  class?: true;
}

export function newAction(name: string, flags: NewFlags, { io }: Shell): void {
  const ending = /\.(m?js|rules|txt)$/i.exec(name)?.[0] ?? '';
  if (flags.rules && /js$/i.test(ending)) {
    throw new BadInput(`--rules and the ending ${ending} contradict each other; drop one.`);
  }
  const kind = flags.rules || /rules|txt/i.test(ending) ? 'rules' : 'script';
  if (flags.class && kind === 'rules')
    throw new BadInput(
      'A class is JavaScript, and not a rule list; drop --class, or write a .js file.',
    );
  const speciesName = capitalised(slugOf(path.basename(name, ending)).replaceAll('-', ' '));
  if (speciesName === '' || speciesName.length > LONGEST_NAME || /[\\/]$/.test(name)) {
    throw new BadInput(
      `A species cannot be called ${quoted(name)}; use 1 to ${LONGEST_NAME} letters or digits.`,
    );
  }
  const file = expandHome(ending ? name : name + EXTENSIONS[kind]);
  writeNewLifeform(file, starterText(flags.class ? 'class' : kind, speciesName));
  io.out(`Wrote ${printable(file)}. Watch it compete:\n\n`);
  io.out(
    `  worldgame life run ${shellWord(file.startsWith('-') ? `./${file}` : file)} grazer predator --watch\n`,
  );
}

import type { Command } from 'commander';
import { BadInput } from '../../core/bad-input';
import { quoted, suggestion } from '../../core/words';
import { CHOICES, type Settings } from '../../storage/settings';

export interface DisplayFlags {
  ascii?: true;
  theme?: Settings['theme'];
  /** False with --no-animation. */
  animation?: boolean;
}

function theme(text: string): Settings['theme'] {
  const found = CHOICES.theme.find(
    (name) => name === text.toLowerCase().replace(/color\b/, 'colour'),
  );
  if (found) return found;
  throw new BadInput(
    `There is no theme called ${quoted(text)}; ${suggestion(text, CHOICES.theme)}`,
  );
}

export function withDisplayFlags(command: Command): Command {
  return command
    .option('--ascii', 'draw with ASCII characters only')
    .option('--theme <name>', CHOICES.theme.slice(1).join(', '), theme)
    .option('--no-animation', 'no flashes, and journeys take no time');
}

/** They hold for this launch; the settings screen keeps a choice for good. */
export function settingsOf({ ascii, theme: name, animation }: DisplayFlags): Partial<Settings> {
  return {
    ...(ascii && { glyphs: 'ascii' }),
    ...(name && { theme: name }),
    ...(animation === false && { animation }),
  };
}

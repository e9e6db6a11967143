// What holds for every flag that takes a value. Its placeholder, such as <file>, tells its kind.
import { Command, type Option, type ParseOptionsResult } from 'commander';
import { BadInput } from '../../core/bad-input';
import { listed, printable, quoted } from '../../core/words';
import { locate } from '../../storage/home-paths';

const STREAM = '-';

const takes = ({ flags }: Option, ...kinds: string[]): boolean =>
  kinds.some((kind) => flags.endsWith(`<${kind}>`));

/** Commander takes whatever follows a flag as its value, even the next flag. This does not. */
export class CarefulCommand extends Command {
  override createCommand(name?: string): Command {
    return new CarefulCommand(name);
  }

  override parseOptions(args: string[]): ParseOptionsResult {
    for (let index = 0; index < args.length && args[index] !== '--'; index++) {
      const option = this.options.find(({ long, required }) => required && long === args[index]);
      const value = option && args[++index];
      if (!value || !this.isFlag(value, option)) continue;
      throw new BadInput(
        `${option.long} needs a value, but the flag ${quoted(value)} follows it; give one, ` +
          `or write ${option.long}=${printable(value)} if that is the value.`,
      );
    }
    return super.parseOptions(args);
  }

  /** A seed or a token may start with dashes, but a file that does is a misspelt flag. */
  private isFlag(word: string, after: Option): boolean {
    if (word.startsWith('--') && takes(after, 'save', 'file', 'folder', 'dir')) return true;
    const [name] = word.split('=');
    const known = this.createHelp().visibleOptions(this);
    return known.some(({ long, short }) => long === name || short === word);
  }
}

function checkFolder({ long }: Option, value: string): void {
  // An empty value is most often a shell variable that was never set.
  if (value.trim() !== '' && value !== STREAM) return;
  throw new BadInput(`${long} cannot be ${quoted(value)}; name a folder, or "." for this one.`);
}

/** Expands `~` in the files that flags name, and refuses a place that nobody can have meant. */
export function settlePaths(command: Command): void {
  const readingStdin: string[] = [];
  for (const option of command.options) {
    const key = option.attributeName();
    const value = command.getOptionValue(key) as string | string[] | undefined;
    if (value === undefined) continue;
    if (takes(option, 'folder', 'dir')) checkFolder(option, String(value));
    if (takes(option, 'file')) {
      command.setOptionValue(key, Array.isArray(value) ? value.map(locate) : locate(value));
    }
    if (!takes(option, 'file') && key !== 'load') continue;
    for (const one of [value].flat()) if (one === STREAM) readingStdin.push(`${option.long} -`);
  }
  if (readingStdin.length < 2) return;
  throw new BadInput(`${listed(readingStdin)} cannot share standard input; give it to only one.`);
}

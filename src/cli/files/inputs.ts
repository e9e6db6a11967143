// The files that a command reads, none of which it may write.
import fs from 'node:fs';
import { BadInput } from '../../core/bad-input';
import { printable } from '../../core/words';
import { STDIN } from '../../storage/text-file';

/** Each file under what it is: "mod", "script". */
export type Inputs = Record<string, string | readonly string[] | undefined>;

/** The same by any path or link. Undefined for what is no file, such as a pipe. */
function identityOf(file: string): string | undefined {
  try {
    // An inode's number on Windows is too large for a double.
    const options = { bigint: true } as const;
    const found = file === STDIN ? fs.fstatSync(0, options) : fs.statSync(file, options);
    return found.isFile() ? `${found.dev}:${found.ino}` : undefined;
  } catch {
    // Whoever reads or writes it will name the fault.
    return undefined;
  }
}

export function refuseInput(output: string, flag: string, inputs: Inputs): void {
  const identity = identityOf(output);
  if (identity === undefined) return;
  for (const [what, files = []] of Object.entries(inputs)) {
    if ([files].flat().some((file) => identityOf(file) === identity))
      throw new BadInput(`${printable(output)} is the ${what} itself; give ${flag} another file.`);
  }
}

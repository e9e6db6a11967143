// A shell expands `~` only at the start of a bare word: not after `=`, in quotes or at our prompts.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

export function expandHome(typed: string): string {
  const fromHome = typed === '~' || typed.startsWith('~/') || typed.startsWith(`~${path.sep}`);
  return fromHome ? path.join(os.homedir(), typed.slice(1)) : typed;
}

/** As `expandHome`, but what lies only in a folder that is really called `~` is still found. */
export function locate(typed: string): string {
  const expanded = expandHome(typed);
  return expanded !== typed && !fs.existsSync(expanded) && fs.existsSync(typed) ? typed : expanded;
}

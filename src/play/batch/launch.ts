import path from 'node:path';

const EXTENSION = path.extname(__filename);

/** How Node runs a module of ours, named without its extension. Run from its sources, it must compile them too. */
export function launchOf(script: string): { file: string; flags?: string[] } {
  const flags = EXTENSION === '.ts' ? ['-r', 'ts-node/register/transpile-only'] : undefined;
  return { file: script + EXTENSION, flags };
}

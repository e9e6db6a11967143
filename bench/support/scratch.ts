import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

/** A folder that goes when the benchmark ends. */
export function scratch(): string {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'worldgame-bench-'));
  process.on('exit', () => fs.rmSync(folder, { recursive: true, force: true }));
  return folder;
}

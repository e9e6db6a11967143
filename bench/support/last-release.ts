// The last release, built from this repository's history, for benchmarks to race against.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

const COMMIT = '1deff62';
const ROOT = path.join(__dirname, '../..');

/** Standard output belongs to the benchmark's table, so the tools write to stderr. */
function runIn(cwd: string, tool: string, ...args: string[]): void {
  execFileSync(tool, args, { cwd, stdio: ['ignore', 2, 2] });
}

function build(folder: string): void {
  const archive = path.join(folder, 'sources.tar');
  runIn(ROOT, 'git', 'archive', `--output=${archive}`, COMMIT);
  runIn(folder, 'tar', '-xf', archive);
  fs.rmSync(archive);
  runIn(folder, 'npm', 'ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund');
  runIn(folder, 'npm', 'run', 'build');
}

/** The folder of a built checkout, whose game is `bin/worldgame.js`. Only the first call builds. */
export function lastRelease(): string {
  const cache = path.join(os.tmpdir(), `worldgame-release-${COMMIT}-${os.userInfo().uid}`);
  if (fs.existsSync(cache)) return cache;
  console.error(`Building the last release in ${cache}, once.`);
  // It takes its name only when whole, so a build that is cut short is never measured.
  const draft = fs.mkdtempSync(`${cache}-draft-`);
  try {
    build(draft);
    fs.renameSync(draft, cache);
  } catch (error) {
    // Another benchmark may have finished the same build first.
    if (!fs.existsSync(cache)) throw error;
  } finally {
    fs.rmSync(draft, { recursive: true, force: true });
  }
  return cache;
}

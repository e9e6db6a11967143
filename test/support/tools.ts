import { spawnSync } from 'node:child_process';
import { hasPosix } from './posix';

const known = new Map();

function installed(tool) {
  if (!known.has(tool)) {
    known.set(tool, !spawnSync(tool, [tool === 'tmux' ? '-V' : '--version']).error);
    if (!known.get(tool)) console.warn(`${tool} is not installed, so its tests are skipped.`);
  }
  return known.get(tool);
}

/** CI installs every tool, so there a missing one fails its tests. */
const runsWith = (tools) =>
  Boolean(process.env.REQUIRE_TOOLS) || (hasPosix() && tools.every(installed));

/** `test` and `describe`, for what needs programs other than Node. They are given POSIX paths. */
export const testWith = (...tools) => (runsWith(tools) ? test : test.skip);
export const describeWith = (...tools) => (runsWith(tools) ? describe : describe.skip);

import path from 'node:path';
import { hostMatch } from '../../../arena/hosting';
import { printable } from '../../../core/words';
import { findFolders } from '../../../storage/folders';
import type { Shell } from '../../io';
import { banner, stateOfPlay } from './announcements';
import type { ServeFlags } from './flags';

const ENDINGS = ['SIGINT', 'SIGTERM'] as const;

export async function serveAction(flags: ServeFlags, { io }: Shell): Promise<void> {
  const data = path.resolve(flags.data ?? path.join(findFolders(io.env).data, 'arena'));
  const hosting = await hostMatch({
    data,
    host: flags.host,
    port: flags.port,
    rate: flags.rate,
    joinCode: flags.joinCode,
    bots: flags.bots ?? 0,
    seed: flags.seed,
    startInMs: flags.startIn,
    durationMs: flags.duration,
    throwGapMs: flags.throwGap,
    fresh: flags.new,
    onPhase: (match) => io.out(stateOfPlay(match.leaderboard())),
    onError: (error) => io.err(`A request failed: ${printable(error.message)}\n`),
  });
  const stopped = new Promise<void>((stop) => {
    for (const signal of ENDINGS) process.once(signal, () => stop());
  });
  if (hosting.tornFile) {
    io.err(`The last write was unfinished; its remains are in ${printable(hosting.tornFile)}.\n`);
  }
  io.out(banner(hosting, flags, data));

  const failure = await Promise.race([stopped, hosting.failure]);
  await hosting.close();
  if (failure) throw failure;
  io.err('Stopped. Serve the same folder again, without --new, to resume the match.\n');
}

import { hostMatch } from '../../../arena/hosting';
import { printable } from '../../../core/words';
import { ENDINGS, statusAfter, type Ending } from '../../../ui/terminal/signals';
import { OutputLost, type Io, type Shell } from '../../shell/io';
import { banner, stateOfPlay } from './announcements';
import { dataFolder } from './data-folder';
import type { ServeFlags } from './flags';
import { openHostConsole } from './host-console';

/** The usual ways to stop a server, and so a success. A second one ends it at once. */
const STOPS: readonly Ending[] = ['SIGINT', 'SIGTERM'];

/** The players do not need the host's announcements, so the match outlives their reader. */
function announcer(io: Io): (text: string) => void {
  let lost = false;
  return (text) => {
    try {
      if (!lost) io.out(text);
    } catch (error) {
      if (!(error instanceof OutputLost)) throw error;
      lost = true;
      const cause = error.readerLeft ? 'Standard output has closed.' : error.message;
      io.err(`${cause} The match goes on, and its news comes here.\n`);
    }
    if (lost) io.err(text);
  };
}

export async function serveAction(flags: ServeFlags, shell: Shell): Promise<void> {
  const { io } = shell;
  const data = dataFolder(flags.data, io);
  const announce = announcer(io);
  // Before the folder is locked, so that no signal leaves the lock behind.
  let stop!: (signal: Ending) => void;
  const stopped = new Promise<void>((resolve) => {
    stop = (signal) => {
      if (!STOPS.includes(signal)) shell.status = statusAfter(signal);
      resolve();
    };
  });
  for (const signal of ENDINGS) process[STOPS.includes(signal) ? 'once' : 'on'](signal, stop);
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
    onPhase: (match) => announce(stateOfPlay(match.leaderboard())),
    onError: (error) => io.err(`A request failed: ${printable(error.message)}\n`),
    onWarning: (sentence) => io.err(`${sentence}\n`),
  }).catch((error: unknown) => {
    for (const signal of ENDINGS) process.off(signal, stop);
    throw error;
  });
  if (hosting.tornFile) {
    io.err(`The last write was unfinished; its remains are in ${printable(hosting.tornFile)}.\n`);
  }
  announce(banner(hosting, data));
  // A pipe may be meant for the script that started the server, so it is read only when asked.
  const closeConsole = io.terminal.in || flags.console ? openHostConsole(hosting.match, io) : null;

  const failure = await Promise.race([stopped, hosting.failure]);
  closeConsole?.();
  await hosting.close();
  if (failure) throw failure;
  io.err('Stopped. Serve the same folder again, without --new, to resume the match.\n');
}

import readline from 'node:readline';
import type { Match } from '../../../arena/match';
import { readInForeground } from '../../shell/foreground';
import type { Io } from '../../shell/io';
import { hostCommand, INVITATION } from './host-commands';

/**
 * Takes the host's commands from standard input, until it ends or the returned function is called.
 * Replies go to stderr, so that a log of standard output never holds a token.
 */
export function openHostConsole(match: Match, io: Io): () => void {
  const input = process.stdin;
  // The terminal edits the line itself, so Ctrl-C stays a signal and there is no mode to restore.
  const lines = readline.createInterface({ input, terminal: false });
  const unwatch = io.terminal.in ? readInForeground(input, () => io.err(INVITATION)) : undefined;
  let replied: Promise<void> = Promise.resolve();
  lines.on('line', (line) => {
    const reply = hostCommand(match, line);
    // As with a player, nothing is told until it is on disk. A failure there stops the server.
    replied = Promise.all([replied, match.ledger.kept()]).then(
      () => io.err(reply),
      () => {},
    );
  });
  const inputEnded = (): void => {
    unwatch?.();
    void replied.then(() => io.err('Input has closed, so no more commands; the match goes on.\n'));
  };
  lines.on('error', () => lines.close()).on('close', inputEnded);
  return () => {
    unwatch?.();
    lines.off('close', inputEnded).close();
    input.destroy();
  };
}

import type { FastifyInstance } from 'fastify';
import type { AddressInfo } from 'node:net';
import { BadInput } from '../core/bad-input';
import { printable, quoted } from '../core/words';
import { errorCode, explainFileError } from '../storage/file-errors';
import { BEAT_MS, HouseBots } from './house-bots';
import { buildServer, type ServerOptions } from './http/server';
import type { Match } from './match';
import { lockFolder } from './store/lock';
import { openMatch, type MatchOptions } from './store/stored-match';

interface HostOptions extends MatchOptions, Omit<ServerOptions, 'joinHash'> {
  host: string;
  port: number;
  data: string;
  bots: number;
  /** Hears when the match starts or ends. */
  onPhase?(match: Match): void;
  /** Hears of trouble that does not stop the match. */
  onWarning?(sentence: string): void;
}

/** A match that is being served. */
export interface Hosting {
  match: Match;
  address: AddressInfo;
  resumed: boolean;
  needsCode: boolean;
  bots: number;
  tornFile?: string;
  /** Where the match that `fresh` replaced has gone. */
  setAside?: string;
  /** Resolves if the journal cannot be written, after which nothing is answered. */
  failure: Promise<BadInput>;
  close(): Promise<void>;
}

async function inFolder<T>(data: string, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (!errorCode(error)) throw error;
    throw new BadInput(`Cannot keep a match in ${printable(data)}: ${explainFileError(error)}.`);
  }
}

async function listen(app: FastifyInstance, { host, port }: HostOptions): Promise<void> {
  try {
    await app.listen({ host, port });
  } catch (error) {
    const code = errorCode(error);
    const cure = 'choose another with --port (0 picks a free one).';
    if (code === 'EADDRINUSE') throw new BadInput(`Port ${port} is in use; ${cure}`);
    if (code === 'EACCES') throw new BadInput(`You may not open port ${port}; ${cure}`);
    if (!(error as NodeJS.ErrnoException).syscall) throw error;
    throw new BadInput(
      `Cannot listen on ${quoted(host)} (${code}); give --host an address of this machine, or 0.0.0.0 for all of them.`,
    );
  }
}

export async function hostMatch(options: HostOptions): Promise<Hosting> {
  const { data } = options;
  const undoing: (() => unknown)[] = [await inFolder(data, () => lockFolder(data))];
  const close = async (): Promise<void> => {
    for (const undo of undoing.splice(0).reverse()) await undo();
  };
  try {
    const { match, journal, joinHash, resumed, tornFile, establish } = await inFolder(data, () =>
      openMatch(data, options),
    );
    const failure = new Promise<BadInput>((resolve) => (journal.onFailure = resolve));
    journal.onWarning = (sentence) => options.onWarning?.(sentence);
    const app = await buildServer(match, { ...options, joinHash });
    undoing.push(
      () => journal.close(),
      () => app.close(),
      // Whoever is waiting for the disk gets their answer.
      () => journal.kept().catch(() => {}),
    );
    // Only with the port open, so that a start that fails leaves the folder as it was.
    await listen(app, options);
    const setAside = await inFolder(data, establish);

    const bots = new HouseBots(match, options.bots);
    let { phase } = match.arena;
    const timer = setInterval(() => {
      bots.beat();
      if (match.arena.phase !== phase) options.onPhase?.(match);
      phase = match.arena.phase;
    }, BEAT_MS);
    undoing.push(() => clearInterval(timer));
    await journal.kept();

    const address = app.server.address() as AddressInfo;
    const needsCode = joinHash !== undefined;
    return {
      match,
      address,
      resumed,
      needsCode,
      bots: bots.count,
      tornFile,
      setAside,
      failure,
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}

import type { Io } from './io';

/** What every command is handed: where to write, and the status to exit with. */
export interface Shell {
  io: Io;
  status: number;
}

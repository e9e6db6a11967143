import { main } from './main';
import { processIo } from './shell/io';

/** Time for a bot file to finish what it is writing. A timer or a socket of its own may never end. */
const LINGER_MS = 1000;

void main(process.argv.slice(2), processIo()).then((status) => {
  process.exitCode = status;
  setTimeout(() => process.exit(), LINGER_MS).unref();
});

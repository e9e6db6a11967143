// A socket that answers for just as long as its process lives, even a process that is suspended.
import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import { errorCode } from '../../storage/file-errors';

/** A longer path would be cut short, in silence. */
const LONGEST_ADDRESS = 100;

const fileOf = (folder: string, pid: number): string => path.join(folder, `server-${pid}.sock`);

function addressOf(folder: string, pid: number): string | null {
  if (process.platform === 'win32') return `\\\\.\\pipe\\worldgame-arena-${pid}`;
  return Buffer.byteLength(fileOf(folder, pid)) <= LONGEST_ADDRESS ? fileOf(folder, pid) : null;
}

/** Removes what a process that died has left of its beacon. */
export function clearBeacon(folder: string, pid: number): void {
  fs.rmSync(fileOf(folder, pid), { force: true });
}

/** Returns a function that puts it out, or null if the folder can hold none. */
export async function lightBeacon(folder: string): Promise<(() => void) | null> {
  const address = addressOf(folder, process.pid);
  if (address === null) return null;
  clearBeacon(folder, process.pid);
  const server = net.createServer((socket) => socket.destroy()).unref();
  return new Promise((resolve) =>
    server.on('error', () => resolve(null)).listen(address, () => resolve(() => server.close())),
  );
}

/** Undefined if there is no telling. */
export async function beaconAnswers(folder: string, pid: number): Promise<boolean | undefined> {
  const address = addressOf(folder, pid);
  if (address === null) return undefined;
  return new Promise((resolve) => {
    const socket = net.connect(address, () => {
      socket.destroy();
      resolve(true);
    });
    socket.on('error', (error) =>
      resolve(['ECONNREFUSED', 'ENOENT'].includes(errorCode(error) ?? '') ? false : undefined),
    );
  });
}

import { printable } from '../core/words';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder; check the name',
  ENOTDIR: 'part of that path is a file, not a folder; check the name',
  EEXIST: 'part of that path is a file, not a folder; check the name',
  EISDIR: 'it is a folder; name a file',
  ENAMETOOLONG: 'the name is too long; choose a shorter one',
  EACCES: 'permission was denied; change its permissions or choose another place',
  EPERM: 'permission was denied; change its permissions or choose another place',
  EBUSY: 'another program is holding it; close that program',
  EROFS: 'the disk is read-only; choose another place',
  ENOSPC: 'the disk is full; free some space',
  EDQUOT: 'your disk quota is used up; free some space',
  EFBIG: 'the file would pass the size limit; raise the limit or choose another place',
  ELOOP: 'its links lead round in a circle; check them',
  EIO: 'the device reported a fault; check the disk or the connection',
  EBADF: 'it is not open for that; check the redirection',
  EMFILE: 'too many files are open; raise the limit with ulimit -n',
  ENFILE: 'the system has too many files open; close some programs',
  ENOMEM: 'the system is out of memory; close some programs',
};

const THREAD_FAULTS: Record<string, string> = {
  ERR_WORKER_INIT_FAILED: 'The system would not start another thread; give fewer --jobs.',
  ERR_WORKER_OUT_OF_MEMORY: 'A thread ran out of memory; give fewer --jobs, or a smaller world.',
};

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** The cause and cure of a failed file operation, as the end of a sentence. */
export function explainFileError(error: unknown): string {
  return CAUSES[errorCode(error) ?? ''] ?? (error as Error).message;
}

/** A sentence for an error that is the system's doing and not ours; undefined for any other. */
export function describeSystemFault(error: unknown): string | undefined {
  const { code = '', syscall, path } = (error ?? {}) as NodeJS.ErrnoException;
  if (!syscall) return THREAD_FAULTS[code];
  if (syscall === 'uv_cwd') return 'The working directory is gone or closed; change to another.';
  const subject = path === undefined ? `The system refused to ${syscall}` : `Cannot use ${path}`;
  return printable(`${subject}: ${explainFileError(error)}.`);
}

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder; check the name',
  ENOTDIR: 'part of that path is a file, not a folder; check the name',
  EEXIST: 'part of that path is a file, not a folder; check the name',
  EISDIR: 'it is a folder; name a file',
  ENAMETOOLONG: 'the name is too long; choose a shorter one',
  EACCES: 'permission was denied; change its permissions or choose another place',
  EPERM: 'permission was denied; change its permissions or choose another place',
  EROFS: 'the disk is read-only; choose another place',
  ENOSPC: 'the disk is full; free some space',
  EDQUOT: 'your disk quota is used up; free some space',
  EFBIG: 'the file would pass the size limit; raise the limit or choose another place',
};

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** The cause and cure of a failed file operation, as the end of a sentence. */
export function explainFileError(error: unknown): string {
  return CAUSES[errorCode(error) ?? ''] ?? (error as Error).message;
}

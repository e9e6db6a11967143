import fs from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { BadInput } from '../../core/bad-input';
import { printable } from '../../core/words';
import { writeAtomically } from '../../storage/atomic-write';
import { explainFileError } from '../../storage/file-errors';
import { nameKey } from '../names';
import { hashOf } from '../tokens';

const OWNER_ONLY = 0o700;

const key = z.object({
  format: z.literal(1),
  url: z.string(),
  name: z.string(),
  token: z.string(),
});

type Key = z.infer<typeof key>;

/** The tokens that this user holds for one server: a file each, so that bots can start together. */
export class Keyring {
  private readonly folder: string;

  /** Fails now if it could not keep a token, since a name can be registered only once. */
  constructor(
    data: string,
    private readonly url: string,
  ) {
    this.folder = path.join(data, 'arena-tokens');
    try {
      fs.mkdirSync(data, { recursive: true });
      fs.mkdirSync(this.folder, { recursive: true, mode: OWNER_ONLY });
      fs.accessSync(this.folder, fs.constants.W_OK);
    } catch (error) {
      throw new BadInput(
        `Cannot keep tokens in ${printable(this.folder)}: ${explainFileError(error)}.`,
      );
    }
  }

  /** Without a name, the key that was last made the usual one. */
  find(name?: string): Key | undefined {
    try {
      return key.parse(JSON.parse(fs.readFileSync(this.fileOf(name), 'utf8')));
    } catch {
      return undefined;
    }
  }

  keep(name: string, token: string, usual: boolean): void {
    const text = JSON.stringify({ format: 1, url: this.url, name, token } satisfies Key);
    writeAtomically(this.fileOf(name), text, 'token');
    if (usual) writeAtomically(this.fileOf(), text, 'token');
  }

  private fileOf(name: string = ''): string {
    return path.join(this.folder, `${hashOf(`${this.url} ${nameKey(name)}`).slice(0, 24)}.json`);
  }
}

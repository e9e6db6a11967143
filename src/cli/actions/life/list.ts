import { findFolders } from '../../../storage/folders';
import { knownLifeforms } from '../../../storage/lifeform-files';
import type { Shell } from '../../io';
import { inkFor } from '../../output/for-people';
import { tableText } from './table';

export function listAction(flags: { json?: true }, { io }: Shell): void {
  const known = knownLifeforms(findFolders(io.env).data);
  const rows = known.map(({ name, about }) => [name, about]);
  io.out(
    flags.json
      ? `${JSON.stringify(known)}\n`
      : tableText(['Name', 'Way of life'], rows, inkFor(io)),
  );
}

import path from 'node:path';
import { findFolders, namesIn } from '../../../storage/folders';
import { knownLifeforms } from '../../../storage/lifeform-files';
import { inkFor } from '../../output/for-people';
import { tableText } from '../../output/table';
import type { Shell } from '../../shell/io';

export function listAction(flags: { json?: true }, { io }: Shell): void {
  const { data } = findFolders(io.env);
  // A match can do without the designs, but a list that left them out would mislead.
  namesIn(path.join(data, 'lifeforms'), 'lifeform');
  const known = knownLifeforms(data);
  const rows = known.map(({ name, about }) => [name, about]);
  io.out(
    flags.json
      ? `${JSON.stringify(known)}\n`
      : tableText(['Name', 'Way of life'], rows, inkFor(io)),
  );
}

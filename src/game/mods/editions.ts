// What laying a mod needs to know of each family of tables.
import { TACTICS_EDITION } from '../../content/tactics/edition';
import { effect, verbs } from '../../rules/effects/tables';
import type { ContentFault } from '../../rules/tables/content-faults';
import { CENSUS_COLUMNS } from '../../rules/tables/registry';
import { content, type Content } from '../../rules/tables/tables';
import type { Content as TacticsContent } from '../../rules/tactics/model/tables';
import { CONTENT_CHECKS } from './content-checks';
import { idleRows } from './idle-rows';
import { formatOf, type Moddable } from './schema';
import { TACTICS_MODS } from './tactics';

export type Tables = Content | TacticsContent;

function* reservedUses({ species }: Content): Generator<ContentFault> {
  for (const { id, kind } of species) {
    const path = ['species', id];
    if (kind === 'lifeform')
      yield { path, problem: 'is a lifeform', cure: 'release it with --lifeform' };
    if (CENSUS_COLUMNS.includes(id))
      yield { path, problem: 'is reserved', cure: 'choose another id' };
  }
}

export const EARLIER_MODS: Moddable<Content> = {
  ...formatOf(content.omit({ edition: true }), { effect, verbs }, [1, 2]),
  shape: content,
  checks: [reservedUses, ...CONTENT_CHECKS],
  idleRows,
};

export function moddableOf<T extends Tables>({ edition }: T): Moddable<T> {
  return (edition === TACTICS_EDITION ? TACTICS_MODS : EARLIER_MODS) as unknown as Moddable<T>;
}

// What laying a mod needs to know of each family of tables.
import type { z } from 'zod';
import { TACTICS_EDITION } from '../../content/tactics/edition';
import type { ContentFault } from '../../rules/content-faults';
import { effect, verbs } from '../../rules/effects/tables';
import { CENSUS_COLUMNS } from '../../rules/registry';
import { content, type Content } from '../../rules/tables';
import type { Content as TacticsContent } from '../../rules/tactics/model/tables';
import { CONTENT_CHECKS } from '../content-checks';
import { idleRows } from './idle-rows';
import { formatOf, type ModFormat } from './schema';

export type Tables = Content | TacticsContent;

export interface Moddable<T extends Tables> extends ModFormat {
  shape: z.ZodType<T>;
  /** What is wrong with tables of the right shape, and what in them is only of no use. */
  checks: readonly ((content: T) => Iterable<ContentFault>)[];
  idleRows(content: T): Iterable<ContentFault>;
}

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

/** A game under rules 1 or 2 never loads the rest. */
export function moddableOf<T extends Tables>({ edition }: T): Moddable<T> {
  const moddable =
    edition === TACTICS_EDITION
      ? (require('./tactics') as typeof import('./tactics')).TACTICS_MODS
      : EARLIER_MODS;
  return moddable as unknown as Moddable<T>;
}

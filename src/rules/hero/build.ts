import { memoize } from '../../core/memoize';
import type { Source } from '../effects/effect';
import { heroClassOf, row } from '../tables/registry';
import type { Content } from '../tables/tables';
import type { Sheet } from '../world/state';
import type { Relic, Talent } from './tables';

const BUILDS_KEPT = 500;
const buildsIn = memoize<Content, Map<string, readonly Source[]>>(() => new Map());

/** Every row whose effects are the hero's, in the order in which they apply. One build gives one list, so that it is indexed once. */
export function carriedBy(content: Content, sheet: Sheet): readonly Source[] {
  const { talents = [], relics = [], policies = [], buildings = [] } = sheet;
  const known = buildsIn(content);
  const key = `${sheet.class} ${talents} ${relics} ${policies} ${buildings}`;
  if (known.size > BUILDS_KEPT) known.clear();
  if (!known.has(key))
    known.set(key, [
      heroClassOf(content, sheet.class),
      ...buildOf(content, sheet),
      ...policies.map((id) => row(content.policies!, id)),
      ...buildings.map((id) => row(content.buildings!, id)),
    ]);
  return known.get(key)!;
}

/** The talents that the hero has learnt, and then the relics that he holds. */
export function buildOf(
  content: Content,
  { talents = [], relics = [] }: Sheet,
): (Talent | Relic)[] {
  return [
    ...talents.map((id) => row(content.talents!, id)),
    ...relics.map((id) => row(content.relics!, id)),
  ];
}

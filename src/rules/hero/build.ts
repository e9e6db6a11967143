import type { Source } from '../effects/effect';
import { heroClassOf, row } from '../registry';
import type { Sheet } from '../state';
import type { Content } from '../tables';
import type { Relic, Talent } from './tables';

/** Every row whose effects are the hero's, in the order in which they apply. */
export function carriedBy(content: Content, sheet: Sheet): Source[] {
  const { policies = [], buildings = [] } = sheet;
  return [
    heroClassOf(content, sheet.class),
    ...buildOf(content, sheet),
    ...policies.map((id) => row(content.policies!, id)),
    ...buildings.map((id) => row(content.buildings!, id)),
  ];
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

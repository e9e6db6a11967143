import { row } from '../registry';
import type { Sheet } from '../state';
import type { Content } from '../tables';
import type { Relic, Talent } from './tables';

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

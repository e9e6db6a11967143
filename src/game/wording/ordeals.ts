import { listed } from '../../core/words';
import type { Ordeal } from '../../rules/old-saga/tables';

/** "Ordeal 2: Champions and Lean purses." Nothing, if none is in force. */
export function ordealsInBrief(ordeals: readonly Ordeal[]): string[] {
  const names = listed(ordeals.map(({ name }) => name));
  return ordeals.length > 0 ? [`Ordeal ${ordeals.length}: ${names}.`] : [];
}

/** The rule that an ordeal, counted from 1, adds to those before it. */
export function describeOrdeal(
  ladder: readonly Pick<Ordeal, 'name' | 'about'>[],
  ordeal: number,
): string {
  const { name, about } = ladder[ordeal - 1]!;
  return `Ordeal ${ordeal}, ${name}. ${about}`;
}

// What the hero has to hand, so that no advice asks for what he cannot do.
import type { Command } from '../../rules/round/commands';
import { plantable } from '../../rules/tables/registry';
import { cropsGrow } from '../view/legal';
import type { View } from '../view/view';
import { homeGivesMp } from './resting';

/** The plots, and home, lie within this many cells of the cottage. */
export const YARD = 4;

const REFRESHMENTS: readonly Command[] = [
  { type: 'repair' },
  { type: 'use', item: 'chivalry' },
  { type: 'use', item: 'health' },
  { type: 'use', item: 'mushroom' },
];

/** Whether something in his pack would raise a gauge, and not at the cost of another. */
export function canRefresh(view: View): boolean {
  return REFRESHMENTS.some((command) => !view.refusal(command));
}

export function canPlant(view: View): boolean {
  return plantable(view.content).some(
    ({ id, seeds }) => view.adjusted('seeds', seeds, { by: id }) <= view.champion!.seeds,
  );
}

/** The seeds that tending would not sow on a plot that has never held a crop. */
export function seedsKeptBack({ content, homestead }: View): number {
  const keeps = content.homestead.keepsForTrees;
  return keeps === undefined ? 0 : homestead?.plan ? Infinity : keeps;
}

/** Whether tending would sow a bare field, and the crop then grow. */
export function canSow(view: View): boolean {
  const { champion, homestead } = view;
  return cropsGrow(view) && champion!.seeds > (homestead?.plan ? 0 : seedsKeptBack(view));
}

/** Whether going home could get him any MP. */
export function homeHasMp(view: View): boolean {
  const crops = view.map.crops().filter(({ kind }) => kind === 'chivalry');
  return (
    homeGivesMp(view) || canSow(view) || crops.some(({ ripeIn }) => ripeIn === 0 || cropsGrow(view))
  );
}

// The whole cost of what a question asks about, for the screen and for --plain alike.
import type { Cell } from '../../core/grid';
import { capitalised, counted } from '../../core/words';
import type { Command } from '../../rules/round/commands';
import { futilityOf } from '../advisor/futility';
import type { View } from '../view/view';
import type { Names } from './names';

/** Short enough for a line of the ending's menu. */
export const ONE_UP_IN_BRIEF = 'lose pack, half of coins and score; foes heal';
export const ONE_UP_COST =
  'You would lose your pack, half your coins and half your score, and every monster would heal.';

export const COST_OF_SIGNING = 'Signing forfeits the coins, and its small print holds for good.';
export const CONDEMNED_COST = 'If the cottage is condemned, your newest building is lost.';
export const FIRE_AT_HOME = 'The grass is dry, and the fire would run to your cottage.';

export function costOfFelling(view: View, cell: Cell, names: Names): string {
  const tree = view.map.species(cell)!;
  const seeds = tree.kind === 'tree' && tree.seeds > 0 ? ', and get no seed back' : '';
  return `You would lose ${names.the(tree.id)}${seeds}. It takes a round.`;
}

function coinsLeft({ champion }: View, price: number): string {
  return `It leaves you ${counted(champion!.coins - price, 'coin')}`;
}

export function costOfBuilding(view: View, price: number): string {
  return `${coinsLeft(view, price)}. ${CONDEMNED_COST}`;
}

export function costOfRelic(view: View, price: number): string {
  const carried = (view.champion!.relics?.length ?? 0) + 1;
  return `${coinsLeft(view, price)}, and makes ${carried} of the ${view.content.saga!.relicRoom} relics that you can carry.`;
}

export function describeWait({ saga }: View): string {
  const { dragon, calendar } = saga!;
  return `The ${dragon?.name ?? 'Dragon'} wakes in ${counted(calendar!.yearLeft, 'round')}, at its strongest, and comes to you. You would wait until something happens, and score nothing for haste.`;
}

/** Why a command that the rules allow would be wasted; null if it would not. */
export function describeFutility(view: View, command: Command, names: Names): string | null {
  const futility = futilityOf(view, command);
  if (!futility) return null;
  if (futility.why === 'boss-immune')
    return `${capitalised(names.the(futility.boss))} is proof against trees: this one would do nothing to it.`;
  return futility.why === 'condemned'
    ? 'Nothing grows until the cottage is rebuilt.'
    : 'Nothing grows in this season.';
}

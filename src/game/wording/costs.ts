// The whole cost of what a question asks about, for the screen and for --plain alike.
import type { Cell } from '../../core/grid';
import { capitalised, counted } from '../../core/words';
import type { Command } from '../../rules/commands';
import { futilityOf } from '../advisor/futility';
import type { View } from '../view/view';
import type { Names } from './names';

/** Short enough for a line of the ending's menu. */
export const ONE_UP_IN_BRIEF = 'lose pack, half of coins and score; foes heal';
export const ONE_UP_COST =
  'You would lose your pack, half your coins and half your score, and every monster would heal.';

export function costOfFelling(view: View, cell: Cell, names: Names): string {
  const tree = view.map.species(cell)!;
  const seeds = tree.kind === 'tree' && tree.seeds > 0 ? ', and get no seed back' : '';
  return `You would lose ${names.the(tree.id)}${seeds}. It takes a round.`;
}

function coinsLeft({ champion }: View, price: number): string {
  return `It leaves you ${counted(champion!.coins - price, 'coin')}`;
}

export function costOfBuilding(view: View, price: number): string {
  return `${coinsLeft(view, price)}. If the cottage is condemned, your newest building is lost.`;
}

export function costOfRelic(view: View, price: number): string {
  const carried = (view.champion!.relics?.length ?? 0) + 1;
  return `${coinsLeft(view, price)}, and makes ${carried} of the ${view.content.saga!.relicRoom} relics that you can carry.`;
}

export function costOfSigning({ content }: View): string {
  const { pays = 0 } = content.homestead.waves.campaign;
  return `Signing forfeits this wave's ${counted(pays, 'coin')}, and the small print holds for good.`;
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

// Commands that the rules allow and charge for, but that cannot do what they are for.
import { immune } from '../../rules/monsters/nature';
import type { Command } from '../../rules/round/commands';
import { ofKind, row } from '../../rules/tables/registry';
import { LAIR } from '../../rules/world/place-names';
import { cropsGrow } from '../view/legal';
import type { View } from '../view/view';

type Futility = { why: 'boss-immune'; boss: string } | { why: 'condemned' | 'no-growth' };

function treeForTheBoss(view: View, { tree, direction }: Command<'plant'>): Futility | null {
  const { map, hero, content, bosses, homestead } = view;
  const [boss] = bosses;
  const gate = map.places().find(({ id }) => id === LAIR)?.centre;
  if (!boss || !immune(boss) || gate === undefined) return null;
  const cell = map.grid.toward(hero!.cell, direction);
  const { reach } = row(ofKind(content, 'tree'), tree);
  const covers = (target: number): boolean => map.grid.range(cell, target) <= reach + 1;
  // In a small valley the same tree may guard the cottage.
  if (homestead && covers(homestead.cottage)) return null;
  return map.placeAt(cell) === LAIR || covers(gate) ? { why: 'boss-immune', boss: boss.id } : null;
}

export function futilityOf(view: View, command: Command): Futility | null {
  if ((command.type !== 'plant' && command.type !== 'sow') || view.refusal(command)) return null;
  if (command.type === 'plant') return treeForTheBoss(view, command);
  if (view.homestead?.condemned) return { why: 'condemned' };
  return cropsGrow(view) ? null : { why: 'no-growth' };
}

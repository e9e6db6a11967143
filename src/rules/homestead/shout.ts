import type { Cell } from '../../core/grid';
import type { Action } from '../commands';
import { at, tell } from '../events';
import { harm } from '../harm';
import { pay, whyCannotPay } from '../hero/gauges';
import { isInsurer, isMonster, type Creature, type Organism } from '../organism';
import { heroOf, type World } from '../world';

/** Those whom a shout would shake. */
function audience(world: World): Creature[] {
  const { board, content, duel } = world;
  const near = board.grid.square(heroOf(world).body.cell, content.homestead.shout.reach);
  const hears = (one: Organism | undefined): one is Creature => {
    if (one && isInsurer(one)) return one.mind.aim !== 'fleeing';
    // The Dragon sleeps through whatever is shouted at its gate.
    return (
      !!one &&
      isMonster(one) &&
      one.vitals.mp > 0 &&
      (!one.species.guardsLair || one === duel?.enemy)
    );
  };
  const listeners = new Set([duel?.enemy, ...near.map((cell) => board.at(cell))]);
  return [...listeners].filter(hears);
}

function knockBack({ board }: World, insurer: Creature, from: Cell): void {
  const distance = (cell: Cell): number => board.grid.squaredDistance(from, cell);
  const [furthest] = board.freeAround(insurer.cell).sort((a, b) => distance(b) - distance(a));
  if (furthest !== undefined && distance(furthest) > distance(insurer.cell))
    board.move(insurer, furthest);
}

export const shout: Action<'shout'> = {
  where: 'anywhere',
  refuse(world) {
    if (world.duel && audience(world).length === 0) return { why: 'no-nerve-left' };
    return whyCannotPay(world, world.content.homestead.shout.mp);
  },
  perform(world) {
    const { mp, resolve, stuns, nerve } = world.content.homestead.shout;
    const { cell, species } = heroOf(world).body;
    const { grid } = world.board;
    pay(world, mp);
    tell(world, { type: 'shouted' });
    // The furthest first, to make room for those behind them.
    const away = (one: Creature): number => grid.steps(cell, one.cell);
    for (const listener of audience(world).sort((a, b) => away(b) - away(a))) {
      if (isMonster(listener)) {
        listener.vitals.mp = Math.max(0, listener.vitals.mp - nerve);
        tell(world, { type: 'unnerved', ...at(world, listener), mp: listener.vitals.mp });
      } else {
        harm(world, listener, resolve, { how: 'shout', by: species.id });
        listener.mind.stunnedUntil = world.round + stuns;
        knockBack(world, listener, cell);
      }
    }
  },
};

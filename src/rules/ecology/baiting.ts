import { harm, inDuel, wound } from '../combat/harm';
import { isBoss } from '../monsters/nature';
import { isMonster } from '../world/organism';
import type { World } from '../world/world';
import { enter } from './collisions';
import { baitFor, scentOf } from './lures';
import type { Beast } from './needs';

/** This close to the meat, a hunter takes anything for a rival. */
const AT_THE_MEAT = 3;

/** A hunter at the meat bites the guard or the game beside it. Returns whether it did. */
export function snapsAtRival(world: World, beast: Beast): boolean {
  const { board, content, round } = world;
  const bait = baitFor(world, beast);
  if (!bait || scentOf(world, bait)[beast.cell]! > AT_THE_MEAT || beast.life.fastsUntil > round)
    return false;
  const rival = board
    .around(beast.cell)
    .map((cell) => board.at(cell))
    .find((one) => {
      if (!one || inDuel(world, one)) return false;
      // Waiting wins no key.
      return isMonster(one)
        ? !one.species.carriesKey && !isBoss(one.species)
        : one.kind === 'animal' && beast.population.diet.includes(one.population);
    });
  if (!rival) return false;
  beast.life.fastsUntil = round + content.fieldcraft!.bait.biteEvery;
  if (rival.vitals)
    harm(world, rival, wound(content, beast.power), {
      how: 'blow',
      by: beast.species.id,
      move: 'Bite',
    });
  else enter(world, beast, rival.cell);
  return true;
}

export function baitSpoils({ saga, round }: World): void {
  if (!saga?.baits?.some(({ until }) => until <= round)) return;
  const fresh = saga.baits.filter(({ until }) => until > round);
  saga.baits = fresh.length > 0 ? fresh : undefined;
}

// What keeps a species from being lost for good: buried seeds, and strays from beyond the edge.
import { memoize } from '../../core/memoize';
import { seasonOf } from '../old-saga/year/calendar';
import { ofKind } from '../tables/registry';
import type { Content } from '../tables/tables';
import type { World } from '../world/world';
import { bear, introduce, takesRoot } from './births';

const TRIES_AT_THE_EDGE = 9;
/** Newcomers do not settle this close to their own kind. */
const ELBOW_ROOM = 20;

const plantsOf = memoize((content: Content) => ofKind(content, 'plant'));

export function sproutSeedBank(world: World): void {
  const { board, content, dice } = world;
  const { seedBankArea } = content.ecology;
  if (seasonOf(world)?.growth === 0) return;
  // The remainder of the board gets its share as a chance.
  const tries = Math.floor((board.grid.size + dice.ecology.below(seedBankArea)) / seedBankArea);
  for (let left = tries; left > 0; left--) {
    const cell = dice.ecology.below(board.grid.size);
    if (!board.free(cell)) continue;
    const plant = dice.ecology.pickWeighted(plantsOf(content), ({ sprouts }) => sprouts);
    if (!plant || !takesRoot(world, plant, cell)) continue;
    if (world.ecology.maySeed(world, board.population(plant.id), cell)) bear(world, plant, cell);
  }
}

export function admitNewcomers(world: World): void {
  const { board, content, dice, round } = world;
  if (round % content.ecology.newcomersEvery !== 0) return;
  const animals = ofKind(content, 'animal').filter(({ founders }) => founders.living > 0);
  const species = animals[(round / content.ecology.newcomersEvery) % animals.length];
  if (!species) return;
  for (let left = TRIES_AT_THE_EDGE; left > 0; left--) {
    const first = dice.ecology.pick(board.edge());
    if (first === undefined || !board.free(first)) continue;
    const second = dice.ecology.pick(board.freeAround(first));
    if (second === undefined) continue;
    if (board.population(species.id).cells.countWithin(first, ELBOW_ROOM) > 0) return;
    for (const cell of [first, second]) {
      const { life } = introduce(world, species, cell);
      if (life) Object.assign(life, { energy: species.needs.energy, newcomer: true });
    }
    return;
  }
}

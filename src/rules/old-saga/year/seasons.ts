// The turn of a season.
import { distanceMap, UNREACHABLE } from '../../../core/distances';
import type { Cell } from '../../../core/grid';
import { BLOCKED, findPath } from '../../../core/paths';
import type { Monster } from '../../combat/tables';
import { heroDid } from '../../effects/world-scene';
import { tell } from '../../round/telling';
import { isMonster, type Creature } from '../../world/organism';
import { PEDLAR } from '../../world/place-names';
import type { World } from '../../world/world';
import { fullHp, hasYear, seasonIndex, seasonOf } from './calendar';

export function grow(
  { content, saga }: World,
  { species, vitals, mind }: Creature<Monster>,
  grown: number,
): void {
  const maxHp = fullHp(content, species, mind.mutation, grown, saga?.tributes);
  vitals.hp = Math.max(1, vitals.hp + maxHp - vitals.maxHp);
  vitals.maxHp = maxHp;
  if (grown > 0) mind.grown = grown;
}

/** Makes the water fit the season. A world that has just been loaded needs it too. */
export function settleIce(world: World): void {
  const frozen = seasonOf(world)?.frozen ?? false;
  if (!world.board.replaceTerrain(frozen ? 'water' : 'ice', frozen ? 'ice' : 'water')) return;
  // What was worked out from the ways that were open before.
  world.habitats = null;
  if (world.saga) world.saga.baits &&= world.saga.baits.map((bait) => ({ ...bait }));
}

/** Brings ashore whatever is on the ice, or on ground that only the ice joined to the hero's home. */
function bringAshore(world: World): void {
  const { board, homestead, hero, finds } = world;
  const { grid, terrain } = board;
  const land = (cell: Cell): boolean => board.passable(cell) && terrain[cell] !== 'ice';
  const start = homestead?.cottage;
  const fromHome = start === undefined ? undefined : distanceMap(grid, [start], land);
  const overIce =
    start === undefined ? undefined : distanceMap(grid, [start], (cell) => board.passable(cell));
  const safe = (cell: Cell): boolean =>
    land(cell) && (!fromHome || fromHome[cell] !== UNREACHABLE || overIce![cell] === UNREACHABLE);
  const shore = (from: Cell, fits: (cell: Cell) => boolean): Cell | undefined =>
    findPath(grid, {
      from,
      isGoal: (cell) => safe(cell) && fits(cell),
      cost: (cell) => (board.passable(cell) ? 1 : BLOCKED),
    })?.at(-1);
  for (const organism of board.everyone()) {
    const walks = organism === hero?.body || organism.mind !== null;
    if (
      walks
        ? safe(organism.cell) || !board.passable(organism.cell)
        : terrain[organism.cell] !== 'ice'
    )
      continue;
    let cell = organism.kind === 'tree' ? undefined : shore(organism.cell, (to) => board.free(to));
    if (cell === undefined && walks) {
      // On a full shore, a plant, a tree or an animal makes way.
      cell = shore(organism.cell, (to) => board.at(to) !== hero?.body && !board.at(to)?.mind);
      if (cell !== undefined) board.remove(board.at(cell)!);
    }
    if (cell !== undefined) board.move(organism, cell);
    else if (!walks) board.remove(organism);
  }
  for (const find of finds)
    if (!safe(find.cell)) find.cell = shore(find.cell, () => true) ?? find.cell;
}

function restock(world: World, index: number): void {
  const { pedlar, content, saga } = world;
  const { seasonal, relicPrice } = content.pedlar;
  if (!pedlar || !seasonal) return;
  pedlar.stock = { ...seasonal[index % seasonal.length]! };
  pedlar.relic = relicPrice === undefined ? undefined : saga!.prizes[PEDLAR]?.[index]?.id;
}

/** What a season brings with it, the first included. */
export function beginSeason(world: World): void {
  const index = seasonIndex(world);
  if (!seasonOf(world)!.frozen && world.board.terrain.includes('ice')) bringAshore(world);
  settleIce(world);
  restock(world, index);
}

/** The stage that keeps the calendar. */
export function seasonsTurn(world: World): void {
  if (!hasYear(world)) return;
  const { content, round, board, duel } = world;
  const index = seasonIndex(world);
  // One who is in a duel grows when it is over, so that nothing changes under the hero's sword.
  for (const monster of index > 0 ? board.creatures().filter(isMonster) : []) {
    if ((monster.mind.grown ?? 0) < index && monster !== duel?.enemy) grow(world, monster, index);
  }
  if (index === 0 || round !== index * content.year!.seasonRounds) return;
  beginSeason(world);
  tell(world, { type: 'season', season: content.seasons![index]!.id });
  heroDid(world, 'season');
}

import type { Cell } from '../../core/grid';
import type { Action } from '../commands';
import { whyNotFree } from '../ecology/adding';
import { at, tell } from '../events';
import { die, harm, shielded } from '../harm';
import { fullVitals, type Creature } from '../organism';
import { ofKind, row } from '../registry';
import { cellToward, champion, type World } from '../world';
import type { Tree } from './tables';

export function growTree(world: World, species: Tree, cell: Cell): void {
  const tree = world.board.create(species, cell);
  tree.vitals = fullVitals(species.hp, 0);
  world.board.add(tree);
}

export const plant: Action<'plant'> = {
  where: 'map',
  refuse(world, { tree, direction }) {
    const cell = cellToward(world, direction);
    const species = ofKind(world.content, 'tree').find(({ id }) => id === tree);
    if (!species) return { why: 'not-a-tree' };
    const has = champion(world).sheet.seeds;
    if (has < species.seeds) return { why: 'needs-seeds', needs: species.seeds, has };
    if (world.board.terrain[cell] === 'plot') return { why: 'kept-for-crops' };
    if (world.finds.some((find) => find.cell === cell)) return { why: 'something-lies-there' };
    return whyNotFree(world, cell);
  },
  perform(world, { tree, direction }) {
    const species = row(ofKind(world.content, 'tree'), tree);
    const cell = cellToward(world, direction);
    champion(world).sheet.seeds -= species.seeds;
    growTree(world, species, cell);
    tell(world, { type: 'planted', ...at(world, { species, cell }) });
  },
};

/** Always possible, so that nobody is sealed in by his own trees. */
export const fell: Action<'fell'> = {
  where: 'map',
  refuse: (world, { direction }) =>
    world.board.at(cellToward(world, direction))?.species.kind === 'tree'
      ? null
      : { why: 'not-a-tree' },
  perform(world, { direction }) {
    const tree = world.board.at(cellToward(world, direction))!;
    die(world, tree, { how: 'axe', by: champion(world).body.species.id });
  },
};

function workOn(world: World, enemy: Creature, kinds: readonly Tree[]): void {
  let strikesLeft = world.content.homestead.strikesPerTarget;
  for (const { id, reach, strikes, drowses } of kinds) {
    const near = world.board.population(id).cells.countWithin(enemy.cell, reach);
    if (near > 0 && drowses !== null) enemy.mind.drowsyUntil = world.round + 1 + drowses;
    if (!strikes || world.round % strikes.every !== 0) continue;
    for (let trees = near; trees > 0 && strikesLeft > 0; trees--, strikesLeft--) {
      harm(world, enemy, strikes.damage, { how: 'thorns', by: id });
    }
  }
}

/** Trees work on insurers and monsters alike, in a duel or out of one. */
export function treesWork(world: World): void {
  const { board, content } = world;
  const kinds = ofKind(content, 'tree').filter(({ id }) => board.population(id).count > 0);
  if (kinds.length === 0) return;
  for (const species of ofKind(content, 'monster', 'insurer')) {
    for (const enemy of board.members(species) as Creature[]) {
      if (!shielded(world, enemy, 'thorns')) workOn(world, enemy, kinds);
    }
  }
}

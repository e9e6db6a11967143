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

function treesOver({ board, content }: World, cell: Cell): Tree[] {
  return ofKind(content, 'tree').flatMap((tree) =>
    new Array<Tree>(board.population(tree.id).cells.countWithin(cell, tree.reach)).fill(tree),
  );
}

/** The trees that strike an enemy on a cell in a given round. */
export function lashesAt(world: World, cell: Cell, round: number): Tree[] {
  return treesOver(world, cell)
    .filter(({ strikes }) => strikes !== null && round % strikes.every === 0)
    .slice(0, world.content.homestead.strikesPerTarget);
}

function workOn(world: World, enemy: Creature): void {
  for (const { drowses } of treesOver(world, enemy.cell)) {
    if (drowses !== null) enemy.mind.drowsyUntil = world.round + 1 + drowses;
  }
  for (const { id, strikes } of lashesAt(world, enemy.cell, world.round)) {
    harm(world, enemy, strikes!.damage, { how: 'thorns', by: id });
  }
}

/** Trees work on insurers and monsters alike, in a duel or out of one. */
export function treesWork(world: World): void {
  const { board, content } = world;
  if (ofKind(content, 'tree').every(({ id }) => board.population(id).count === 0)) return;
  for (const species of ofKind(content, 'monster', 'insurer')) {
    for (const enemy of board.members(species) as Creature[]) {
      if (!shielded(world, enemy, 'thorns')) workOn(world, enemy);
    }
  }
}

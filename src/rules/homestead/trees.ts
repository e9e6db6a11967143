import type { Cell } from '../../core/grid';
import { die, shielded } from '../combat/harm';
import { whyNotFree } from '../ecology/adding';
import { forHero, injure } from '../effects/world-scene';
import type { CommandRule } from '../round/stages';
import { at, tell } from '../round/telling';
import { ofKind, plantable, row } from '../tables/registry';
import type { Content } from '../tables/tables';
import { fullVitals, type Creature } from '../world/organism';
import type { Mind } from '../world/state';
import { cellToward, champion, type World } from '../world/world';
import type { Tree } from './tables';

export function growTree(world: World, species: Tree, cell: Cell): void {
  const tree = world.board.create(species, cell);
  tree.vitals = fullVitals(species.hp, 0);
  world.board.add(tree);
}

function seedsFor(world: World, { id, seeds }: Tree): number {
  return forHero(world, 'seeds', seeds, { by: id });
}

export const plant: CommandRule<'plant'> = {
  refuse(world, { tree, direction }) {
    const cell = cellToward(world, direction);
    const species = plantable(world.content).find(({ id }) => id === tree);
    if (!species) return { why: 'not-a-tree' };
    const has = champion(world).sheet.seeds;
    const needs = seedsFor(world, species);
    if (has < needs) return { why: 'needs-seeds', needs, has };
    if (world.board.terrain[cell] === 'plot') return { why: 'kept-for-crops' };
    if (world.finds.some((find) => find.cell === cell)) return { why: 'something-lies-there' };
    return whyNotFree(world, cell);
  },
  perform(world, { tree, direction }) {
    const species = row(ofKind(world.content, 'tree'), tree);
    const cell = cellToward(world, direction);
    champion(world).sheet.seeds -= seedsFor(world, species);
    growTree(world, species, cell);
    tell(world, { type: 'planted', ...at(world, { species, cell }) });
  },
};

/** Always possible, so that nobody is sealed in by his own trees. */
export const fell: CommandRule<'fell'> = {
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

/** Of the trees that have an enemy in reach, those that strike it in a given round. */
export function lashing(content: Content, trees: readonly Tree[], round: number): Tree[] {
  return trees
    .filter(({ strikes }) => strikes !== null && round % strikes.every === 0)
    .slice(0, content.homestead.strikesPerTarget);
}

export function drowse(mind: Mind, trees: readonly Tree[], round: number): void {
  for (const { drowses } of trees) if (drowses !== null) mind.drowsyUntil = round + 1 + drowses;
}

function workOn(world: World, enemy: Creature): void {
  const trees = treesOver(world, enemy.cell);
  drowse(enemy.mind, trees, world.round);
  for (const { id, strikes } of lashing(world.content, trees, world.round)) {
    injure(world, enemy, strikes!.damage, { how: 'thorns', by: id }, true);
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

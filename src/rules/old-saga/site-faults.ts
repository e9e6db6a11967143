import { distanceMap, UNREACHABLE } from '../../core/distances';
import { Grid, type Cell } from '../../core/grid';
import { quoted } from '../../core/words';
import { unknownNames, type Check, type ContentFault } from '../tables/content-faults';
import { idsOf, ofKind } from '../tables/registry';
import type { Content } from '../tables/tables';
import { HOME, LAIR, PEDLAR } from '../world/place-names';
import { TERRAIN, terrainOfLetter, type Terrain } from '../world/terrain';
import type { Site } from './tables';

export const LEADER_POST = 'L';
/** Where the hero must stand, in a vault or at a meeting. */
export const HEART = '$';
export const isPost = (letter: string): boolean => letter === LEADER_POST || /[1-9]/.test(letter);

const SITE_TERRAIN: Terrain[] = ['ground', 'road', 'rock', 'water', 'oldTree'];

/** The cells that cannot be walked to: from the gate of a lair, or from the rim of anything else. */
function sealedOff(content: Content, { kind, drawing }: Site): (cell: Cell) => boolean {
  const grid = new Grid(drawing[0]!.length, drawing.length);
  const letters = [...drawing.join('')];
  const walls = ofKind(content, 'plant', 'tree')
    .filter((one) => one.kind === 'tree' || (one.poisonous && kind !== 'vault'))
    .map(({ letter }) => letter);
  const open = (cell: Cell): boolean =>
    TERRAIN[terrainOfLetter(letters[cell]!) ?? 'ground'].passable &&
    !walls.includes(letters[cell]!);
  const ways = [...letters.keys()].filter((cell) =>
    kind === 'lair' ? letters[cell] === TERRAIN.gate.letter : grid.onEdge(cell) && open(cell),
  );
  const steps = distanceMap(grid, ways, open);
  return (cell) => steps[cell] === UNREACHABLE;
}

function* drawingFaults(content: Content, site: Site): Generator<ContentFault> {
  const { id, kind, drawing } = site;
  const path = ['sites', id, 'drawing'];
  const width = drawing[0]!.length;
  const ragged = drawing.findIndex((line) => line.length !== width);
  if (ragged >= 0) {
    const problem = `has ${drawing[ragged]!.length} cells in line ${ragged + 1}, and ${width} in line 1`;
    return yield { path, problem, cure: 'make every line the same length' };
  }
  const letters = drawing.join('');
  const where = (cell: Cell): string =>
    `line ${Math.floor(cell / width) + 1}, column ${(cell % width) + 1}`;
  const needed = {
    vault: [HEART],
    meeting: [HEART],
    camp: ['1'],
    den: [LEADER_POST],
    lair: [LEADER_POST, TERRAIN.gate.letter],
  }[kind];
  const drawable = [
    ...SITE_TERRAIN.map((terrain) => TERRAIN[terrain].letter),
    ...ofKind(content, 'animal', 'plant', 'tree').map(({ letter }) => letter),
  ];
  const sealed = sealedOff(content, site);
  for (const [cell, letter] of letters.split('').entries()) {
    const fault = (problem: string, cure: string): ContentFault => ({
      path,
      problem: `has ${quoted(letter)} at ${where(cell)}, ${problem}`,
      cure,
    });
    if (needed.includes(letter) && letters.indexOf(letter) < cell)
      yield fault('which is a second one', 'keep only one');
    else if ((isPost(letter) || letter === HEART) && sealed(cell))
      yield fault('which cannot be walked to', 'leave a way in');
    else if (letter === TERRAIN.gate.letter && kind === 'lair' && cell < letters.length - width)
      yield fault('which is not in the last line', 'move the gate there');
    else if (
      !drawable.includes(letter) &&
      !needed.includes(letter) &&
      !((kind === 'camp' || kind === 'den') && /[1-9]/.test(letter))
    ) {
      yield fault(
        `which has no place in a ${kind}`,
        `use one of ${[...drawable, ...needed].join(' ')}`,
      );
    }
  }
  for (const letter of needed) {
    if (!letters.includes(letter))
      yield { path, problem: `has no "${letter}"`, cure: `a ${kind} needs one` };
  }
}

function* siteFaults(content: Content): Generator<ContentFault> {
  const taken = [
    HOME,
    LAIR,
    PEDLAR,
    ...idsOf(content.locations),
    ...idsOf(ofKind(content, 'monster')),
  ];
  for (const site of content.sites ?? []) {
    if (taken.includes(site.id))
      yield {
        path: ['sites', site.id],
        problem: 'has the id of a place or a monster',
        cure: 'choose another',
      };
    yield* drawingFaults(content, site);
    yield* unknownNames(['sites', site.id, 'offers'], site.offers, idsOf(content.gifts), 'a gift');
    if (site.kind === 'meeting' && !site.offers)
      yield {
        path: ['sites', site.id, 'offers'],
        problem: 'is missing',
        cure: 'name the gifts on offer there',
      };
  }
  if (content.saga && !content.sites?.some(({ kind }) => kind === 'lair')) {
    yield { path: ['sites'], problem: 'has no lair', cure: 'a saga needs one' };
  }
}

export const SITE_CHECKS: Check[] = [siteFaults];

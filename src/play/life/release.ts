// Releases lifeforms into a world: a row in its tables for each species, and minds to ask.
import type { Chooser, Game } from '../../game/game';
import type { Mind, LifeformSource, Surroundings } from '../../rules/lifeforms/mind';
import { greennessAt, individualOf } from '../../rules/lifeforms/released';
import type { Lifeform } from '../../rules/lifeforms/released-tables';
import { is } from '../../rules/world/organism';
import { CENSUS_COLUMNS, ofKind } from '../../rules/tables/registry';
import type { Content, Species } from '../../rules/tables/tables';
import type { World } from '../../rules/world/world';
import { slugOf } from '../../storage/lifeform-files';
import { loadEach, loadMinds } from './minds';
import { nameOf, OBSTACLE, ReleasedMinds, type Habitat } from './released-minds';

const COLOURS = [207, 87, 227, 147, 216, 121];
const LONGEST_STEM = 30;

export const colourOf = (index: number): number => COLOURS[index % COLOURS.length]!;

/** As much of a name as an id can hold: "Señor Blob" is `senor-blob`. */
export function freeId(speciesName: string, taken: ReadonlySet<string>): string {
  const plain = speciesName.normalize('NFKD').replace(/[^ -~]/g, '');
  const words = slugOf(plain).replace(/^[\d-]+/, '');
  const stem = words.slice(0, LONGEST_STEM).replace(/-$/, '') || 'lifeform';
  let id = stem;
  for (let copy = 2; taken.has(id) || id in {}; copy++) id = `${stem}-${copy}`;
  return id;
}

function rowOf(
  { speciesName, classDescription, source }: Mind,
  id: string,
  index: number,
): Lifeform {
  return {
    kind: 'lifeform',
    id,
    name: speciesName,
    plural: speciesName,
    about: 'A lifeform that somebody designed, and released here.',
    letter: 'L',
    colour: colourOf(index),
    power: 1,
    initiative: 4,
    classDescription,
    source,
  };
}

/** Tables with a row for each species. Whatever hunts the hero hunts them too. */
export async function withLifeforms(
  content: Content,
  sources: readonly LifeformSource[],
): Promise<Content> {
  const taken = new Set([...CENSUS_COLUMNS, ...content.species.map(({ id }) => id)]);
  const rows = (await loadMinds(sources)).map((mind, index) => {
    const id = freeId(mind.speciesName, taken);
    taken.add(id);
    return rowOf(mind, id, index);
  });
  const [human] = ofKind(content, 'human');
  const hunting = (row: Species): Species =>
    row.kind === 'animal' && row.needs.eats.includes(human!.id)
      ? { ...row, needs: { ...row.needs, eats: [...row.needs.eats, ...rows.map(({ id }) => id)] } }
      : row;
  return { ...content, species: [...content.species.map(hunting), ...rows] };
}

function surroundingsOf(world: World): Surroundings {
  const { board } = world;
  const { width, height } = board.grid;
  const cellAt = (x: number, y: number): number => board.grid.cell(x, height - 1 - y);
  return {
    width,
    height,
    beyond: OBSTACLE,
    greenness: (x, y) => greennessAt(world, cellAt(x, y)),
    occupant(x, y) {
      const other = board.at(cellAt(x, y));
      if (!other) return board.passable(cellAt(x, y)) ? undefined : OBSTACLE;
      const lastAction = is(other, 'lifeform') ? individualOf(world, other).lastAction : '';
      return { speciesName: other.species.name, name: nameOf(other), lastAction };
    },
  };
}

function habitatOf(world: World): Habitat {
  const { board, content, round } = world;
  const herds = ofKind(content, 'lifeform').map((species) =>
    board.members(species).map((member) => ({
      id: member.id,
      name: nameOf(member),
      x: board.grid.x(member.cell),
      y: board.grid.height - 1 - board.grid.y(member.cell),
      energy: individualOf(world, member).energy,
    })),
  );
  const living = herds.flat().map(({ id }) => id);
  return { round, surroundings: surroundingsOf(world), herds, living };
}

/** Loads the minds that a game's tables carry. */
export async function mindsOf(game: Game, memories: Record<string, string>): Promise<Chooser> {
  const minds = await loadEach(ofKind(game.world.content, 'lifeform').map(({ source }) => source));
  return new ReleasedMinds(game.seed, minds, memories, habitatOf);
}

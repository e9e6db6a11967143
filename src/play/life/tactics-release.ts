// Releases lifeforms under rules 3: a beast's row for each species, and the board as they see it.
import { GREENNESS, LIFEFORM_ROW } from '../../content/tactics/lifeforms';
import type { Chooser } from '../../game/game';
import type { LifeformSource, Surroundings } from '../../rules/lifeforms/mind';
import { CENSUS_COLUMNS } from '../../rules/tables/registry';
import { allMarks, herdsToAsk, isHarmless } from '../../rules/tactics/minds/lifeforms';
import { isLifeform, lifeformsIn } from '../../rules/tactics/model/actors';
import { actorAt, groundAt } from '../../rules/tactics/model/board';
import { FIND_KINDS, type State } from '../../rules/tactics/model/state';
import type { Content, Species } from '../../rules/tactics/model/tables';
import { loadEach, loadMinds } from './minds';
import { colourOf, freeId } from './release';
import { nameOf, OBSTACLE, ReleasedMinds, type Habitat } from './released-minds';

export async function withLifeforms(
  content: Content,
  sources: readonly LifeformSource[],
): Promise<Content> {
  const others = [...content.grounds, ...content.species];
  const taken = new Set([...CENSUS_COLUMNS, ...FIND_KINDS, 'fire', ...others.map(({ id }) => id)]);
  // Species may share a letter, but none may have one that a mod has given to a ground.
  const { letter } = content.grounds.some((row) => row.letter === LIFEFORM_ROW.letter)
    ? content.species.at(-1)!
    : LIFEFORM_ROW;
  const rows = (await loadMinds(sources)).map(({ speciesName: name, source }, index): Species => {
    const id = freeId(name, taken);
    taken.add(id);
    return { ...LIFEFORM_ROW, id, name, letter, colour: colourOf(index), source };
  });
  return { ...content, species: [...content.species, ...rows] };
}

/** Whatever it may not step on is occupied, and bare. So is its own cell, which keeps a grazer moving. */
function surroundingsOf(state: State): Surroundings {
  const { grid } = state;
  const marks = allMarks(state);
  const cellAt = (x: number, y: number): number => grid.cell(x, grid.height - 1 - y);
  const isOpen = (cell: number): boolean => isHarmless(state, cell) && !marks.has(cell);
  return {
    width: grid.width,
    height: grid.height,
    beyond: OBSTACLE,
    greenness(x, y) {
      if (!isOpen(cellAt(x, y))) return 0;
      return groundAt(state, cellAt(x, y)).id === 'grass' ? GREENNESS.grass : GREENNESS.other;
    },
    occupant(x, y) {
      const other = actorAt(state, cellAt(x, y));
      if (!other) return isOpen(cellAt(x, y)) ? undefined : OBSTACLE;
      return { speciesName: other.species.name, name: nameOf(other), lastAction: '' };
    },
  };
}

function habitatOf(state: State): Habitat {
  const { grid } = state;
  return {
    // They are asked as a round ends.
    round: state.round - 1,
    surroundings: surroundingsOf(state),
    herds: herdsToAsk(state).map((herd) =>
      herd.map((actor) => ({
        id: actor.id,
        name: nameOf(actor),
        x: grid.x(actor.cell),
        y: grid.height - 1 - grid.y(actor.cell),
        energy: actor.hp,
      })),
    ),
    living: state.actors.filter(isLifeform).map(({ id }) => id),
  };
}

/** Loads the minds that some tables carry. */
export async function mindsOf(
  content: Content,
  seed: string,
  memories: Record<string, string>,
): Promise<Chooser<State>> {
  const minds = await loadEach(lifeformsIn(content).map(({ source }) => source!));
  return new ReleasedMinds(seed, minds, memories, habitatOf);
}

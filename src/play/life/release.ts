// Releases lifeforms into a world: a row in its tables for each species, and minds to ask.
import type { Chooser, Game } from '../../game/game';
import type { Mind, LifeformSource } from '../../rules/lifeforms/mind';
import type { Lifeform } from '../../rules/lifeforms/released-tables';
import { CENSUS_COLUMNS, ofKind } from '../../rules/tables/registry';
import type { Content, Species } from '../../rules/tables/tables';
import { slugOf } from '../../storage/lifeform-files';
import { loadMind, loadMinds } from './minds';
import { ReleasedMinds } from './released-minds';

const COLOURS = [207, 87, 227, 147, 216, 121];
const LONGEST_STEM = 30;

/** As much of a name as an id can hold: "Señor Blob" is `senor-blob`. */
function freeId(speciesName: string, taken: ReadonlySet<string>): string {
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
    colour: COLOURS[index % COLOURS.length]!,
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

/** Loads the minds that a game's tables carry. */
export async function mindsOf(game: Game, memories: Record<string, string>): Promise<Chooser> {
  const minds: Mind[] = [];
  for (const { source } of ofKind(game.world.content, 'lifeform'))
    minds.push(await loadMind(source));
  return new ReleasedMinds(game.seed, minds, memories);
}

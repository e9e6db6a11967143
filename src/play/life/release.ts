// Joins lifeforms' minds to a world: rows for its tables, and answers before each round.
import { digestWords } from '../../core/hash';
import type { Choices } from '../../game/choices';
import type { Chooser, Game } from '../../game/game';
import type { Mind, LifeformSource, Occupant, Surroundings } from '../../rules/lifeforms/mind';
import { greennessAt, innerOf } from '../../rules/lifeforms/released';
import type { Lifeform } from '../../rules/lifeforms/released-tables';
import { is, type Organism } from '../../rules/organism';
import { ofKind } from '../../rules/registry';
import type { Content, Species } from '../../rules/tables';
import type { World } from '../../rules/world';
import { FaultBook } from './fault-book';
import { loadMind, loadMinds } from './minds';

const COLOURS = [207, 87, 227, 147, 216, 121];
const OBSTACLE: Occupant = { speciesName: '', name: '', lastAction: '' };

function rowOf(
  { speciesName, classDescription, source }: Mind,
  index: number,
  taken: Set<string>,
): Lifeform {
  const slug =
    /[a-z][a-z0-9-]{0,29}/.exec(speciesName.toLowerCase().replaceAll(' ', '-'))?.[0] ?? 'lifeform';
  let id = slug;
  for (let copy = 2; taken.has(id) || id in {}; copy++) id = `${slug}-${copy}`;
  taken.add(id);
  const names = {
    id,
    name: speciesName,
    plural: speciesName,
    about: 'A lifeform that somebody designed, and released here.',
  };
  return {
    kind: 'lifeform',
    ...names,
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
  const taken = new Set(content.species.map(({ id }) => id));
  const rows = (await loadMinds(sources)).map((mind, index) => rowOf(mind, index, taken));
  const [human] = ofKind(content, 'human');
  const hunting = (row: Species): Species =>
    row.kind === 'animal' && row.needs.eats.includes(human!.id)
      ? { ...row, needs: { ...row.needs, eats: [...row.needs.eats, ...rows.map(({ id }) => id)] } }
      : row;
  return { ...content, species: [...content.species.map(hunting), ...rows] };
}

const nameOf = ({ species, id }: Organism): string => `${species.name} ${id}`;

function surroundingsOf(world: World): Surroundings {
  const { board } = world;
  const { width, height } = board.grid;
  const cellAt = (x: number, y: number): number => board.grid.cell(x, height - 1 - y);
  return {
    ...{ width, height, beyond: OBSTACLE },
    greenness: (x, y) => greennessAt(world, cellAt(x, y)),
    occupant(x, y) {
      const other = board.at(cellAt(x, y));
      if (!other) return board.passable(cellAt(x, y)) ? undefined : OBSTACLE;
      const lastAction = is(other, 'lifeform') ? innerOf(world, other).lastAction : '';
      return { speciesName: other.species.name, name: nameOf(other), lastAction };
    },
  };
}

class Minds implements Chooser {
  private readonly books: FaultBook[];
  private news: string[] = [];

  constructor(
    private readonly seed: string,
    private readonly minds: readonly Mind[],
    public memories: Record<string, string>,
  ) {
    this.books = minds.map(({ source }) => new FaultBook(source));
  }

  choose(world: World): Choices {
    const { board, content, round } = world;
    const surroundings = surroundingsOf(world);
    const [seed] = digestWords(`${round}:${this.seed}`);
    const remembered: Record<string, string> = {};
    const choices = ofKind(content, 'lifeform').flatMap((species, index) => {
      const members = board.members(species);
      if (members.length === 0) return [];
      const thinkers = members.map((member) => ({
        name: nameOf(member),
        x: board.grid.x(member.cell),
        y: board.grid.height - 1 - board.grid.y(member.cell),
        energy: innerOf(world, member).energy,
        memory: this.memories[member.id] ?? null,
      }));
      const { decisions, disqualified } = this.minds[index]!.ask(surroundings, thinkers, seed!);
      const book = this.books[index]!;
      const known = book.entries.length;
      if (disqualified && !book.disqualified) book.disqualify(disqualified, round + 1);
      decisions.forEach(({ memory, fault }, at) => {
        if (memory !== null) remembered[members[at]!.id] = memory;
        if (fault && !disqualified) book.note(fault, round + 1);
      });
      this.news.push(...book.entries.slice(known).map((entry) => book.describe(entry)));
      return decisions.map(({ action }) => action);
    });
    this.memories = remembered;
    return choices;
  }

  takeFaults(): string[] {
    return this.news.splice(0);
  }
}

/** Loads the minds that a game's tables carry. */
export async function mindsOf(game: Game, memories: Record<string, string>): Promise<Chooser> {
  const minds: Mind[] = [];
  for (const { source } of ofKind(game.world.content, 'lifeform'))
    minds.push(await loadMind(source));
  return new Minds(game.seed, minds, memories);
}

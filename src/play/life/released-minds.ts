import { digestWords } from '../../core/hash';
import type { Chooser } from '../../game/game';
import type { Choices } from '../../game/notation/choices';
import type { Mind, Occupant, Surroundings } from '../../rules/lifeforms/mind';
import { greennessAt, individualOf } from '../../rules/lifeforms/released';
import { ofKind } from '../../rules/tables/registry';
import { is, type Organism } from '../../rules/world/organism';
import type { World } from '../../rules/world/world';
import { FaultBook } from './fault-book';
import { labelAmong } from './minds';
import { Printout } from './printout';

const OBSTACLE: Occupant = { speciesName: '', name: '', lastAction: '' };

const nameOf = ({ species, id }: Organism): string => `${species.name} ${id}`;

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

/** Asks the species that live in a world before each round, and keeps what their authors should hear. */
export class ReleasedMinds implements Chooser {
  private readonly books: FaultBook[];
  private readonly printouts: Printout[];
  private readonly news: string[] = [];

  constructor(
    private readonly seed: string,
    private readonly minds: readonly Mind[],
    public memories: Record<string, string>,
  ) {
    this.books = minds.map(({ source }) => new FaultBook(source, 'round'));
    this.printouts = minds.map((mind) => new Printout(labelAmong(minds, mind), 'round'));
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
        energy: individualOf(world, member).energy,
        memory: this.memories[member.id] ?? null,
      }));
      const { decisions, logs, disqualified } = this.minds[index]!.ask(
        surroundings,
        thinkers,
        seed!,
      );
      this.news.push(...this.printouts[index]!.linesOf(logs, round + 1));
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

  takeRemarks(): string[] {
    return this.news.splice(0);
  }
}

import { digestWords } from '../../core/hash';
import type { Chooser } from '../../game/game';
import type { Choices } from '../../game/notation/choices';
import type { Mind, Occupant, Surroundings, Thinker } from '../../rules/lifeforms/mind';
import { FaultBook } from './fault-book';
import { labelAmong } from './minds';
import { Printout } from './printout';

export const OBSTACLE: Occupant = { speciesName: '', name: '', lastAction: '' };

export const nameOf = ({ species, id }: { species: { name: string }; id: number }): string =>
  `${species.name} ${id}`;

/** A board of any rules, at the moment when its lifeforms are asked. */
export interface Habitat {
  /** How many were played before the one in which they act. */
  round: number;
  surroundings: Surroundings;
  /** For each mind, those whom it is asked about. */
  herds: (Omit<Thinker, 'memory'> & { id: number })[][];
  /** The ids of all who keep their memories, asked or not. */
  living: number[];
}

/** Asks the species that live in a world in each round, and keeps what their authors should hear. */
export class ReleasedMinds<W> implements Chooser<W> {
  private readonly books: FaultBook[];
  private readonly printouts: Printout[];
  private readonly news: string[] = [];

  constructor(
    private readonly seed: string,
    private readonly minds: readonly Mind[],
    public memories: Record<string, string>,
    private readonly habitatOf: (world: W) => Habitat,
  ) {
    this.books = minds.map(({ source }) => new FaultBook(source, 'round'));
    this.printouts = minds.map((mind) => new Printout(labelAmong(minds, mind), 'round'));
  }

  choose(world: W): Choices {
    const { round, surroundings, herds, living } = this.habitatOf(world);
    const [seed] = digestWords(`${round}:${this.seed}`);
    const remembered: Record<string, string> = {};
    for (const id of living) if (id in this.memories) remembered[id] = this.memories[id]!;
    const choices = herds.flatMap((members, index) => {
      if (members.length === 0) return [];
      const thinkers = members.map(({ id, name, x, y, energy }) => ({
        name,
        x,
        y,
        energy,
        memory: this.memories[id] ?? null,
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
        if (memory === null) delete remembered[members[at]!.id];
        else remembered[members[at]!.id] = memory;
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

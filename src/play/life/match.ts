import { LIFE_NUMBERS } from '../../content/lifeforms';
import { sum } from '../../core/arithmetic';
import { BadInput } from '../../core/bad-input';
import { Dice } from '../../core/dice';
import type { LifeformSource, Mind } from '../../rules/lifeforms/mind';
import { Pasture, type Individual } from '../../rules/lifeforms/pasture';
import { found, stepPasture, type Choice } from '../../rules/lifeforms/step';
import type { MatchSettings } from '../../rules/lifeforms/tables';
import type { Tally } from '../../rules/lifeforms/tally';
import { FaultBook } from './fault-book';
import { labelAmong, loadMinds } from './minds';
import { Printout } from './printout';

/** A species in a match. */
export interface Contestant {
  readonly mind: Mind;
  readonly label: string;
  readonly faults: FaultBook;
  readonly tally: Readonly<Tally>;
  /** Its population at the start, and after each step. */
  readonly history: number[];
  /** The largest of those. */
  peak: number;
  members: Individual[];
}

interface SpeciesReport extends Tally {
  name: string;
  population: number;
  energy: number;
  faults: number;
  classDescription: string;
  disqualified: boolean;
  peak: number;
  /** The step in which its last individual died. */
  extinctAt: number | null;
}

interface MatchReport {
  seed: string;
  steps: number;
  hash: string;
  /** Best first. */
  species: SpeciesReport[];
}

export function energyOf({ members }: Contestant): number {
  return sum(members.map(({ energy }) => energy));
}

export function extinctAt({ members, history }: Contestant): number | null {
  return members.length > 0 ? null : history.indexOf(0);
}

/** Asks each species what it will do, and hands the choices to the rules. */
export class Match {
  readonly pasture: Pasture;
  readonly contestants: Contestant[];
  private readonly scriptDice: Dice;
  private listener?: { printouts: Printout[]; hear(line: string): void };

  constructor(
    minds: readonly Mind[],
    readonly settings: MatchSettings,
  ) {
    const { seed, width, height, founders } = settings;
    if (minds.length * founders > width * height) {
      throw new BadInput(
        `${minds.length * founders} founders do not fit on ${width}x${height} cells; ` +
          'use a larger --size or fewer --founders.',
      );
    }
    this.pasture = new Pasture(LIFE_NUMBERS, settings);
    this.scriptDice = Dice.seeded(seed, 'lifeform scripts');
    this.contestants = minds.map((mind, species) => ({
      mind,
      label: labelAmong(minds, mind),
      faults: new FaultBook(mind.source, 'step'),
      tally: this.pasture.tallyOf(species),
      history: [],
      peak: 0,
      members: [],
    }));
    const names = minds.map(({ speciesName }) => speciesName);
    found(this.pasture, names, founders);
    this.takeCensus();
  }

  static async open(sources: readonly LifeformSource[], settings: MatchSettings): Promise<Match> {
    return new Match(await loadMinds(sources), settings);
  }

  get over(): boolean {
    return this.pasture.step >= this.settings.steps;
  }

  /** By population, then by energy. */
  get standings(): Contestant[] {
    return this.contestants.toSorted(
      (a, b) => b.members.length - a.members.length || energyOf(b) - energyOf(a),
    );
  }

  /** The one species with the largest population, if there is one. */
  get leader(): Contestant | undefined {
    const [first, second] = this.standings;
    return first && first.members.length > (second?.members.length ?? 0) ? first : undefined;
  }

  /** Passes on what scripts print, up to `most` lines of each species. */
  listen(hear: (line: string) => void, most?: number): void {
    const printouts = this.contestants.map(({ label }) => new Printout(label, 'step', most));
    this.listener = { printouts, hear };
  }

  /** Returns false if the match was over. */
  step(): boolean {
    if (this.over) return false;
    const choices = this.contestants.flatMap((_, species) => this.choicesOf(species));
    for (const { faults, members } of this.contestants) {
      if (faults.disqualified) members.forEach((member) => this.pasture.kill(member, 'removed'));
    }
    stepPasture(this.pasture, choices);
    this.takeCensus();
    return true;
  }

  finish(): this {
    while (this.step());
    return this;
  }

  report(): MatchReport {
    const species = this.standings.map((contestant) => ({
      name: contestant.mind.speciesName,
      population: contestant.members.length,
      energy: energyOf(contestant),
      faults: contestant.faults.total,
      classDescription: contestant.mind.classDescription,
      disqualified: contestant.faults.disqualified !== undefined,
      births: contestant.tally.births,
      deaths: { ...contestant.tally.deaths },
      peak: contestant.peak,
      extinctAt: extinctAt(contestant),
    }));
    return {
      seed: this.settings.seed,
      steps: this.pasture.step,
      hash: this.pasture.hash(),
      species,
    };
  }

  private choicesOf(species: number): Choice[] {
    const { mind, members, faults } = this.contestants[species]!;
    if (members.length === 0) return [];
    const step = this.pasture.step + 1;
    const answer = mind.ask(this.pasture, members, this.scriptDice.below(2 ** 31));
    const { listener } = this;
    listener?.printouts[species]!.linesOf(answer.logs, step).forEach((line) => listener.hear(line));
    if (answer.disqualified) {
      faults.disqualify(answer.disqualified, step);
      return [];
    }
    return answer.decisions.map(({ action, memory, fault }, index) => {
      const individual = members[index]!;
      individual.memory = memory;
      if (fault) faults.note(fault, step);
      return { individual, action };
    });
  }

  private takeCensus(): void {
    for (const contestant of this.contestants) contestant.members = [];
    for (const individual of this.pasture.individuals) {
      this.contestants[individual.species]!.members.push(individual);
    }
    for (const contestant of this.contestants) {
      contestant.history.push(contestant.members.length);
      contestant.peak = Math.max(contestant.peak, contestant.members.length);
    }
  }
}

export function verdictOf(match: Match): string {
  const { leader, contestants, pasture } = match;
  if (pasture.individuals.length === 0) return 'Nothing survives.';
  if (!leader) return 'It is a draw.';
  return `${leader.label} ${contestants.length === 1 ? 'survives' : 'wins'}.`;
}

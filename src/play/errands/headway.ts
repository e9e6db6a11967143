import type { Cell } from '../../core/grid';
import type { View } from '../../game/view/view';
import { rooted } from '../../rules/tables/registry';

/** With no new ground in between, turning back this often is pacing, and so is this many visits to a cell. */
const PACING = { reversals: 4, visits: 5 };

/** Notices when an errand goes to and fro, which an animal that wanders about in a pass can cause. */
export class Headway {
  /** The cells that the errand now keeps off, for good. Empty until it has paced. */
  readonly shunned = new Set<Cell>();
  stalled = 0;
  private readonly monsters = new Map<number, Cell>();
  private readonly obstacles = new Set<Cell>();
  private visits = new Map<Cell, number>();
  private trail: Cell[] = [];
  private reversals = 0;
  private hasPaced = false;

  /** If only those in sight counted, he would turn back from a guard, forget it, and turn again. */
  get lurking(): Cell[] {
    return [...this.monsters.values()];
  }

  /** Call it before each step. The first time that he paces he tries another way; the second, it returns true. */
  givesUp({ map, hero, content }: View): boolean {
    const here = hero!.cell;
    for (const { cell } of map.sightings(here, 1, (species) => !rooted(species)))
      this.obstacles.add(cell);
    const monsters = map.sightings(here, content.valley.sight, ({ kind }) => kind === 'monster');
    for (const { id, cell } of monsters) this.monsters.set(id, cell);
    this.stalled = here === this.trail.at(-1) ? this.stalled + 1 : 0;
    if (this.stalled > 0) return false;
    const visits = (this.visits.get(here) ?? 0) + 1;
    this.visits.set(here, visits);
    this.reversals = visits === 1 ? 0 : this.reversals + Number(here === this.trail.at(-2));
    this.trail = [...this.trail.slice(-1), here];
    if (this.reversals < PACING.reversals && visits < PACING.visits) return false;
    if (this.hasPaced) return true;
    this.hasPaced = true;
    for (const cell of this.obstacles) this.shunned.add(cell);
    this.achieved();
    return false;
  }

  /** Work that is done on the way makes the steps so far worth while. */
  achieved(): void {
    this.visits = new Map();
    this.reversals = 0;
  }
}

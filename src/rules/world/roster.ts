export const NEVER = 2 ** 31 - 1;

interface Listed {
  readonly kind: string;
  readonly alive: boolean;
  slot: number;
}

/**
 * Everyone of one initiative, oldest first. Most organisms are plants with nothing to do for
 * several rounds, so the round of each next turn is kept in a list that is quick to run through.
 */
export class Roster<Member extends Listed> {
  /** The dead keep their slots until a sweep, so that a round can go on walking the list. */
  readonly members: Member[] = [];
  readonly nextTurns: number[] = [];
  private dead = 0;

  add(organism: Member): void {
    organism.slot = this.members.length;
    this.members.push(organism);
    this.nextTurns.push(0);
  }

  remove(organism: Member): void {
    this.nextTurns[organism.slot] = NEVER;
    this.dead++;
  }

  living(): Member[] {
    return this.members.filter((organism) => organism.alive);
  }

  /** Closes the gaps, once there are enough to be worth it. Dead wildlife goes to `spares`. */
  sweep(spares: Member[]): void {
    const { members, nextTurns } = this;
    if (this.dead * 8 <= members.length) return;
    let kept = 0;
    for (let slot = 0; slot < members.length; slot++) {
      const organism = members[slot]!;
      if (nextTurns[slot] === NEVER) {
        if (organism.kind === 'animal' || organism.kind === 'plant') spares.push(organism);
        continue;
      }
      members[kept] = organism;
      nextTurns[kept] = nextTurns[slot]!;
      organism.slot = kept++;
    }
    members.length = nextTurns.length = kept;
    this.dead = 0;
  }
}

import type { World } from '../../rules/world/world';
import type { Save } from '../../storage/save-schema';

const MOST_SAMPLES = 240;

/** Populations over time. As a game grows long, the samples grow further apart. */
export class Census {
  readonly counts: Record<string, number[]>;
  every: number;

  constructor(saved: Save['census'] = { every: 1, counts: {} }) {
    ({ every: this.every, counts: this.counts } = structuredClone(saved));
  }

  take({ content, board, round }: World): void {
    const taken = Object.values(this.counts)[0]?.length ?? 0;
    if (round < taken * this.every) return;
    for (const { id } of content.species) (this.counts[id] ??= []).push(board.population(id).count);
    if (taken + 1 < MOST_SAMPLES) return;
    this.every *= 2;
    for (const [id, samples] of Object.entries(this.counts)) {
      this.counts[id] = samples.filter((_, index) => index % 2 === 0);
    }
  }

  toSave(): Save['census'] {
    return structuredClone({ every: this.every, counts: this.counts });
  }
}

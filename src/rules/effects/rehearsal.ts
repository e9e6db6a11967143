// What harm on the map would cost the hero, worked out on a copy of him.
import { heroFighter } from '../combat/bout';
import { loseHp, wound } from '../combat/harm';
import type { Species } from '../tables/tables';
import type { Cause } from '../world/state';
import type { World } from '../world/world';
import type { Bearer } from './bearer';
import { Scene } from './scene';

/** Something that would befall him in a round: a wound, or the statuses of an aura. */
export interface Mishap {
  /** Null for wildfire. */
  species: Species | null;
  how: Cause['how'];
  power: number;
}

/** A scene that nobody hears of, for copies. */
export class Rehearsal extends Scene {
  lost = 0;

  tell(): void {}

  shields(): boolean {
    return false;
  }

  harm({ vitals }: Bearer, amount: number): number {
    loseHp(vitals, amount);
    this.lost += amount;
    return amount;
  }
}

/** The HP that some mishaps would take, and then his statuses in so many rounds. */
export function rehearse(world: World, mishaps: readonly Mishap[], rounds: number): number {
  const real = heroFighter(world);
  const hero = { ...real, vitals: { ...real.vitals }, sheet: { ...real.sheet } };
  const scene = new Rehearsal(world.content);
  for (const { species, how, power } of mishaps) {
    const inflicts = species
      ? how === 'aura' && species.kind === 'plant' && species.inflicts
      : world.content.wildfire!.inflicts;
    if (inflicts) scene.afflict(hero, inflicts, null, species?.id);
    else scene.hurt(hero, wound(world.content, power), { how, by: species!.id }, null);
  }
  for (let left = rounds; left > 0 && hero.vitals.statuses; left--) scene.endRound(hero, null);
  return scene.lost;
}

// What a new world's sites and lords will offer, found by having the rules make each offer.
import { row } from '../../rules/registry';
import { makeOffer, openOffer } from '../../rules/saga/offers';
import type { Choice } from '../../rules/saga/tables';
import type { World } from '../../rules/world';

export interface Prize extends Choice {
  /** The relics that a bargain leads on to. */
  then?: Choice[];
}

/** `from` is a site or a lord, or null for a level. The world is left as it was. */
export function offerFrom(world: World, from: string | null): Choice[] {
  const trial = { ...world, events: null, saga: { ...structuredClone(world.saga!), offers: [] } };
  makeOffer(trial, from);
  return openOffer(trial)?.choices ?? [];
}

export function prizesFrom(world: World, from: string): Prize[] {
  return offerFrom(world, from).map((choice) =>
    choice.kind === 'gift' && row(world.content.gifts!, choice.id).then === 'relic'
      ? { ...choice, then: offerFrom(world, choice.id) }
      : choice,
  );
}

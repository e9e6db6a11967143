// What a new world's sites and lords will offer, found by having the rules make each offer.
import { makeOffer, openOffer } from '../../rules/old-saga/offers';
import type { Choice } from '../../rules/old-saga/tables';
import { row } from '../../rules/tables/registry';
import type { World } from '../../rules/world/world';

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

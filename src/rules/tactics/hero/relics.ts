// Offers of relics, and taking one.
import { memoize } from '../../../core/memoize';
import { doDeed } from '../effects/verbs';
import { heroOf } from '../model/actors';
import { tell } from '../model/events';
import type { Round } from '../model/round';
import { relicOf } from '../model/rows';
import { NO_WAY, type Sheet, type State } from '../model/state';
import type { Action, Relic } from '../model/tables';

const OFFERED = 3;

/** Two of the three are of the family that was promised; or else one is of a family that he holds. */
export function makeOffer(state: State, promised?: string): void {
  const { content, deck, hero } = state;
  const families = promised ? [promised] : hero.relics.map(({ family }) => family);
  const kin = deck.filter((id) => families.includes(relicOf(content, id).family));
  const offer = [...new Set([...kin.slice(0, promised ? 2 : 1), ...deck])].slice(
    0,
    OFFERED - Number(hero.traits.pinched ?? false),
  );
  state.deck = deck.filter((id) => !offer.includes(id));
  if (offer.length > 0) state.offers = [...state.offers, offer];
}

/** Those that he leaves go to the bottom of the deck. */
export function closeOffer(state: State, taken?: string): void {
  const [offer = [], ...others] = state.offers;
  state.offers = others;
  state.deck = [...state.deck, ...offer.filter((id) => id !== taken)];
}

export function withRelics(sheet: Sheet, relics: readonly Relic[]): Sheet {
  const traits = [...relics, ...sheet.ordeals].reduce(
    (all, relic) => ({ ...all, ...relic.traits }),
    sheet.class.traits,
  );
  return { ...sheet, relics, traits, armour: traits.unarmoured ? 0 : sheet.armour };
}

export function gainRelic(round: Round, id: string): void {
  const { state } = round;
  const relic = relicOf(state.content, id);
  const self = heroOf(state);
  state.hero = withRelics(state.hero, [...state.hero.relics, relic]);
  tell(round, self, { type: 'chose', relic: id });
  for (const effect of relic.effects ?? []) {
    if (effect.on === 'gain')
      doDeed(round, effect.do, { self, cell: self.cell, way: NO_WAY, name: relic.name });
  }
}

export const verbsOf = memoize((relics: readonly Relic[]) =>
  relics.flatMap(({ action }) => action ?? []),
);

/** All that he does in a direction, by the word for it. */
export function actionsOf({ class: { light, heavy, special }, relics }: Sheet): Action[] {
  return [light, heavy, special, ...verbsOf(relics)];
}

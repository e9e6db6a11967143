// Up to three things, of which the hero takes one or none. Offers wait in a queue, and take no turn.
import { heroGets } from '../effects/world-scene';
import type { Relic, Talent } from '../hero/tables';
import type { Refusal } from '../round/commands';
import type { CommandRule } from '../round/stages';
import { tell } from '../round/telling';
import { editionOf, idsOf, row } from '../tables/registry';
import type { Content } from '../tables/tables';
import { champion, type World } from '../world/world';
import type { Choice, Gift } from './tables';

export interface Offer {
  /** The site or lord that makes it; null for a level. */
  from: string | null;
  choices: Choice[];
}

export function rowOfChoice(content: Content, { kind, id }: Choice): Relic | Talent | Gift {
  return row<Relic | Talent | Gift>(
    { relic: content.relics, talent: content.talents, gift: content.gifts }[kind] ?? [],
    id,
  );
}

function choicesFrom({ saga, content }: World, from: string | null): Choice[] {
  if (from !== null) return saga!.prizes[from] ?? [];
  return saga!.talents.slice(0, content.saga!.offerSize).map((id) => ({ kind: 'talent', id }));
}

export function openOffer(world: World): Offer | null {
  const from = world.saga?.offers[0];
  return from === undefined ? null : { from, choices: choicesFrom(world, from) };
}

export function makeOffer(world: World, from: string | null): void {
  const { saga } = world;
  // Each level's offer that is waiting will take one talent.
  const waiting = from === null ? saga!.offers.filter((offer) => offer === null).length : 0;
  if (from === null ? saga!.talents.length <= waiting : choicesFrom(world, from).length === 0)
    return;
  saga!.offers.push(from);
  tell(world, { type: 'offered', from });
}

/** The talents that he has passed over go to the bottom of the pile. */
function closeOffer(world: World, taken: Choice | null): void {
  const { from, choices } = openOffer(world)!;
  const saga = world.saga!;
  saga.offers.shift();
  if (from !== null) return;
  const seen = idsOf(choices);
  saga.talents = [...saga.talents.slice(seen.length), ...seen.filter((id) => id !== taken?.id)];
}

function whyNoOffer(world: World): Refusal | null {
  if (!world.saga) return { why: 'not-in-rules', rules: editionOf(world.content) };
  return openOffer(world) ? null : { why: 'no-offer' };
}

function unwrap(world: World, gift: Gift): void {
  champion(world).sheet.coins -= gift.price ?? 0;
  heroGets(world, gift);
  if (gift.then) makeOffer(world, gift.then === 'talent' ? null : gift.id);
}

/** A bargain is not struck on credit, nor with his last breath. */
function whyNotAfford(world: World, { price = 0, do: costs }: Gift): Refusal | null {
  const { sheet, vitals } = champion(world);
  if (sheet.coins < price) return { why: 'needs-coins', needs: price, has: sheet.coins };
  if (sheet.seeds < -(costs.seeds ?? 0))
    return { why: 'needs-seeds', needs: -costs.seeds!, has: sheet.seeds };
  if (vitals.mp < -(costs.mp ?? 0)) return { why: 'needs-mp', needs: -costs.mp!, has: vitals.mp };
  return vitals.hp <= (costs.suffer ?? 0) ? { why: 'too-hurt' } : null;
}

export function receive(world: World, choice: Choice): void {
  const { sheet } = champion(world);
  const { kind, id } = choice;
  tell(world, { type: 'chosen', kind, id });
  if (kind === 'relic') sheet.relics = [...(sheet.relics ?? []), id];
  else if (kind === 'talent') sheet.talents = [...(sheet.talents ?? []), id];
  else unwrap(world, rowOfChoice(world.content, choice) as Gift);
}

export function whyNoRoom({ content, hero }: World): Refusal | null {
  const room = content.saga!.relicRoom;
  return (hero!.sheet!.relics?.length ?? 0) >= room ? { why: 'no-room', room } : null;
}

const chosenFrom = (choices: readonly Choice[], n: number | string): Choice | undefined =>
  typeof n === 'number' ? choices[n - 1] : choices.find(({ id }) => id === n);

export const choose: CommandRule<'choose'> = {
  inDuels: true,
  takesNoTurn: () => true,
  refuse(world, { n }) {
    const choices = openOffer(world)?.choices;
    if (!choices) return whyNoOffer(world);
    const choice = chosenFrom(choices, n);
    if (!choice && typeof n === 'string')
      return { why: 'not-offered', ids: choices.map(({ id }) => id) };
    if (!choice) return { why: 'no-such-choice', choices: choices.length };
    if (choice.kind === 'gift')
      return whyNotAfford(world, rowOfChoice(world.content, choice) as Gift);
    return choice.kind === 'relic' ? whyNoRoom(world) : null;
  },
  perform(world, { n }) {
    const choice = chosenFrom(openOffer(world)!.choices, n)!;
    closeOffer(world, choice);
    receive(world, choice);
  },
};

export const pass: CommandRule<'pass'> = {
  inDuels: true,
  takesNoTurn: () => true,
  refuse: whyNoOffer,
  perform(world) {
    closeOffer(world, null);
    tell(world, { type: 'passed' });
  },
};

export const drop: CommandRule<'drop'> = {
  takesNoTurn: () => true,
  refuse: (world, { relic }) =>
    champion(world).sheet.relics?.includes(relic) ? null : { why: 'not-held', relic },
  perform(world, { relic }) {
    const { sheet } = champion(world);
    sheet.relics = sheet.relics!.filter((id) => id !== relic);
    tell(world, { type: 'dropped', relic });
  },
};

/** The gifts that are no meeting's bargain. */
export function supplies({ gifts = [], sites = [] }: Content): Gift[] {
  return gifts.filter(({ id }) => !sites.some(({ offers }) => offers?.includes(id)));
}

// What the insurers leave behind, where the tables say that they do.
import type { Trigger } from '../effects/triggers';
import type { Relic } from '../hero/tables';
import { makeOffer, supplies } from '../old-saga/offers';
import type { Choice } from '../old-saga/tables';
import { idsOf } from '../tables/registry';
import { champion, type World } from '../world/world';

const MAP_TRIGGERS: Trigger[] = [
  'harm',
  'shout',
  'seeds',
  'growth',
  'restore',
  'eat',
  'kill',
  'prey',
  'cost',
];

/** Whether a relic is of any use to a hero who will fight no duel. */
function worksOnTheMap({ effects }: Relic): boolean {
  return effects.some(({ on, if: when }) => MAP_TRIGGERS.includes(on) && !when?.against);
}

export function offerSpoils(world: World, tags: readonly string[]): void {
  const { content, dice, saga } = world;
  const held = [
    ...(champion(world).sheet.relics ?? []),
    ...saga!.offers.flatMap((from) => idsOf(saga!.prizes[from ?? ''])),
  ];
  const relics = (content.relics ?? []).filter(
    (relic) =>
      !held.includes(relic.id) &&
      relic.tags.some((tag) => tags.includes(tag)) &&
      worksOnTheMap(relic),
  );
  const gifts = supplies(content).filter((gift) => !gift.do.kits && !gift.do.flask);
  const choices = [
    ...dice.homestead
      .shuffled(relics)
      .slice(0, 1)
      .map(({ id }): Choice => ({ kind: 'relic', id })),
    ...dice.homestead.shuffled(gifts).map(({ id }): Choice => ({ kind: 'gift', id })),
  ];
  const from = `wave-${world.homestead!.wave}`;
  saga!.prizes[from] = choices.slice(0, content.saga!.offerSize);
  makeOffer(world, from);
}

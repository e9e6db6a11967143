// Relics, talents and gifts in words.
import { capitalised, counted } from '../../../core/words';
import { buildOf } from '../../../rules/hero/build';
import type { Building, Policy } from '../../../rules/homestead/tables';
import { rowOfChoice, type Offer } from '../../../rules/old-saga/offers';
import type { Choice } from '../../../rules/old-saga/tables';
import { heroClassOf, idsOf, row } from '../../../rules/tables/registry';
import type { Content } from '../../../rules/tables/tables';
import type { Sheet } from '../../../rules/world/state';
import type { View } from '../../view/view';
import { describeEffects, describeStatus, describeVerbs } from '../../wording/effects';
import { describeGood } from '../../wording/goods';
import type { Names } from '../../wording/names';

export interface Card {
  name: string;
  /** "Relic · poison, fire". */
  kind: string;
  about: string;
  exact: string;
  /** What he holds already that serves the same ways to win. */
  partners: string[];
  /** The way to win that it serves most. */
  tag?: string;
}

export function cardOf(
  { content, champion }: Pick<View, 'content' | 'champion'>,
  choice: Choice,
): Card {
  const thing = rowOfChoice(content, choice);
  const { name, about } = thing;
  if ('do' in thing)
    return {
      name,
      about,
      kind: thing.price
        ? `Costs ${counted(thing.price, 'coin')}`
        : thing.then
          ? 'Bargain'
          : 'At once',
      exact: [
        Object.keys(thing.do).length > 0 && describeVerbs(content, thing.do),
        thing.then && `Then choose a ${thing.then}.`,
      ]
        .filter(Boolean)
        .join(' '),
      partners: [],
    };
  const heroClass = 'hero' in thing ? heroClassOf(content, thing.hero) : champion?.heroClass;
  const held = champion ? buildOf(content, champion) : [];
  return {
    name,
    about,
    kind: `${capitalised(choice.kind)} · ${thing.tags.join(', ')}`,
    tag: thing.tags[0],
    exact: describeEffects(content, thing, 'hero', heroClass),
    partners: held
      .filter(({ id, tags }) => id !== thing.id && tags.some((tag) => thing.tags.includes(tag)))
      .map((one) => one.name),
  };
}

function heldChoices({ talents = [], relics = [] }: Sheet): Choice[] {
  return [
    ...relics.map((id): Choice => ({ kind: 'relic', id })),
    ...talents.map((id): Choice => ({ kind: 'talent', id })),
  ];
}

export function offerTitle({ from }: Offer, names: Names): string {
  if (from === null) return 'Time to learn a talent';
  const { species, sites = [], gifts = [] } = names.content;
  const site = sites.find(({ id }) => id === from);
  if (site)
    return site.kind === 'meeting' ? `At the ${site.name}` : `The spoils of the ${site.name}`;
  if (idsOf(species).includes(from)) return `The spoils of ${names.the(from)}`;
  return gifts.find(({ id }) => id === from)?.name ?? 'Left behind by the insurers';
}

/** The statuses and the pedlar's goods that some words mention, each with what it does. */
export function glossaryFor(content: Content, words: string): string[] {
  const statuses = (content.statuses ?? [])
    .filter(({ name }) => words.toLowerCase().includes(name.toLowerCase()))
    .map((status) => `${status.name}. ${describeStatus(content, status)}`);
  const goods = (['shell', 'star', 'mushroom'] as const)
    .filter((good) => new RegExp(`\\b${good}s?\\b`).test(words))
    .map((good) => `A ${good}: ${describeGood(content, good)}.`);
  return [...statuses, ...goods];
}

/** A policy or a building, as a card. */
export function homeCard(content: Content, thing: Policy | Building): Card {
  const exact = [
    thing.do && describeVerbs(content, thing.do),
    describeEffects(content, thing, 'hero'),
    'then' in thing && thing.then && `Choose a ${thing.then}.`,
  ]
    .filter(Boolean)
    .join(' ');
  const card = { name: thing.name, exact, partners: [] };
  if ('cost' in thing)
    return { ...card, kind: `Building · ${counted(thing.cost, 'coin')}`, about: thing.about };
  return {
    ...card,
    kind: 'Policy · for the whole year',
    about: `${thing.about} Small print: ${thing.smallPrint}`,
  };
}

/** All that the hero has or labours under, and the relic's id if he could drop it. */
export function heldCards(view: View): (Card & { relic?: string })[] {
  const { content, champion } = view;
  if (!champion) return [];
  const { policies = [], buildings = [] } = champion;
  return [
    ...heldChoices(champion).map((choice) => ({
      ...cardOf(view, choice),
      relic: choice.kind === 'relic' ? choice.id : undefined,
    })),
    ...policies.map((id) => homeCard(content, row(content.policies!, id))),
    ...buildings.map((id) => homeCard(content, row(content.buildings!, id))),
    ...(view.saga?.ordeals ?? []).map(({ name, about }, index) => ({
      name,
      about,
      exact: '',
      partners: [],
      kind: `Ordeal ${index + 1} · for the whole year`,
    })),
  ];
}

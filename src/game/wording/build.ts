// Relics, talents and gifts in words.
import { capitalised } from '../../core/words';
import { buildOf } from '../../rules/hero/build';
import { heroClassOf } from '../../rules/registry';
import { rowOfChoice, type Offer } from '../../rules/saga/offers';
import type { Choice } from '../../rules/saga/tables';
import type { Sheet } from '../../rules/state';
import type { Content } from '../../rules/tables';
import type { View } from '../view/view';
import { describeEffects, describeStatus, describeVerbs } from './effects';
import type { Names } from './names';

export interface Card {
  name: string;
  /** "Relic · poison, fire". */
  kind: string;
  about: string;
  exact: string;
  /** What he holds already that serves the same ways to win. */
  partners: string[];
}

export function cardOf(
  { content, champion }: Pick<View, 'content' | 'champion'>,
  choice: Choice,
): Card {
  const thing = rowOfChoice(content, choice);
  const { name, about } = thing;
  if ('do' in thing)
    return { name, about, kind: 'Supplies', exact: describeVerbs(content, thing.do), partners: [] };
  const heroClass = 'hero' in thing ? heroClassOf(content, thing.hero) : champion?.heroClass;
  const held = champion ? buildOf(content, champion) : [];
  return {
    ...{ name, about },
    kind: `${capitalised(choice.kind)} · ${thing.tags.join(', ')}`,
    exact: describeEffects(content, thing, 'hero', heroClass),
    partners: held
      .filter(({ id, tags }) => id !== thing.id && tags.some((tag) => thing.tags.includes(tag)))
      .map((one) => one.name),
  };
}

export function heldChoices({ talents = [], relics = [] }: Sheet): Choice[] {
  return [
    ...relics.map((id): Choice => ({ kind: 'relic', id })),
    ...talents.map((id): Choice => ({ kind: 'talent', id })),
  ];
}

export function offerTitle({ from }: Offer, names: Names): string {
  if (from === null) return 'A new level: learn a talent';
  const lord = names.content.species.some(({ id }) => id === from);
  return `The spoils of ${lord ? names.the(from) : `the ${names.place(from)}`}`;
}

/** The statuses that some words mention, each with what it does. */
export function glossaryFor(content: Content, words: string): string[] {
  return (content.statuses ?? [])
    .filter(({ name }) => words.toLowerCase().includes(name.toLowerCase()))
    .map((status) => `${status.name}. ${describeStatus(content, status)}`);
}

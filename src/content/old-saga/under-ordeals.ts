// Like a difficulty, an ordeal is only a change of tables: no rule knows of it.
import { clamp, scaled } from '../../core/arithmetic';
import type { Effect } from '../../rules/effects/effect';
import type { Ordeal, SagaTable } from '../../rules/old-saga/tables';
import type { Content, Species } from '../../rules/tables/tables';
import { withYearScaled } from '../difficulties';

/** A save carries its tables, so they must stay within what a file may hold. */
const LARGEST = 10_000;

const times = (amount: number, percent: number = 100): number =>
  clamp(scaled(amount, percent), Math.min(1, amount), LARGEST);
const plus = (amount: number, change: number = 0, least: number = 0): number =>
  clamp(amount + change, least, LARGEST);

function withEffects<T extends { effects?: Effect[] }>(row: T, more?: Effect[]): T {
  return more ? { ...row, effects: [...(row.effects ?? []), ...more] } : row;
}

function hardened(row: Species, { monsters, resolve }: Ordeal): Species {
  if (row.kind === 'insurer') return { ...row, resolve: times(row.resolve, resolve) };
  if (row.kind !== 'monster') return row;
  const { hp, nerve, effects } = monsters?.[row.role ?? 'common'] ?? {};
  return withEffects({ ...row, hp: times(row.hp, hp), mp: times(row.mp, nerve) }, effects);
}

/** The farthest camps first, so that a saga still opens gently. */
function withChampions(camps: SagaTable['camps'], more: number = 0): SagaTable['camps'] {
  const promoted = camps
    .filter(({ champion }) => !champion)
    .reverse()
    .slice(0, more);
  return camps.map((camp) => (promoted.includes(camp) ? { ...camp, champion: true } : camp));
}

function withPrices(content: Content, percent: number = 100): Content {
  const { items, pedlar, buildings } = content;
  const priced = <T extends { price: number }>(item: T): T => ({
    ...item,
    price: times(item.price, percent),
  });
  return {
    ...content,
    items: {
      shell: priced(items.shell),
      boomerang: priced(items.boomerang),
      mushroom: priced(items.mushroom),
      star: priced(items.star),
    },
    pedlar: {
      ...pedlar,
      kitPrice: times(pedlar.kitPrice, percent),
      relicPrice: pedlar.relicPrice && times(pedlar.relicPrice, percent),
    },
    buildings: buildings?.map((row) => ({ ...row, cost: times(row.cost, percent) })),
  };
}

function withOrdeal(before: Content, ordeal: Ordeal): Content {
  const content = withYearScaled(withPrices(before, ordeal.prices), ordeal.year ?? 100);
  const { species, heroes, duel, homestead, saga } = content;
  const { rest, waves } = homestead;
  return {
    ...content,
    species: species.map((row) => hardened(row, ordeal)),
    heroes: heroes.map((hero) => withEffects(hero, ordeal.effects)),
    duel: {
      ...duel,
      flaskCharges: plus(duel.flaskCharges, ordeal.flaskCharges),
      repairKits: plus(duel.repairKits, ordeal.repairKits),
    },
    homestead: {
      ...homestead,
      rest: { ...rest, anywhere: rest.anywhere && plus(rest.anywhere, ordeal.restAway) },
      waves: {
        ...waves,
        campaign: { ...waves.campaign, size: plus(waves.campaign.size, ordeal.waveSize, 1) },
      },
    },
    saga: saga && {
      ...saga,
      relicRoom: plus(saga.relicRoom, ordeal.relicRoom),
      camps: withChampions(saga.camps, ordeal.champions),
    },
  };
}

/** Each ordeal adds its rule to those before it. */
export function ordealsUpTo({ ordeals = [] }: Content, ordeal: number = 0): Ordeal[] {
  return ordeals.slice(0, ordeal);
}

export function underOrdeals(content: Content, ordeal: number): Content {
  return ordealsUpTo(content, ordeal).reduce(withOrdeal, content);
}

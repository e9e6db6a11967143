// Who and what a saga's seed draws from the pools.
import { Dice } from '../../../core/dice';
import type { Monster } from '../../../rules/combat/tables';
import type { Relic } from '../../../rules/hero/tables';
import { isBoss } from '../../../rules/monsters/nature';
import { supplies } from '../../../rules/old-saga/offers';
import type { Choice, Saga } from '../../../rules/old-saga/tables';
import { idsOf, ofKind } from '../../../rules/tables/registry';
import type { Content } from '../../../rules/tables/tables';
import { PEDLAR } from '../../../rules/world/place-names';
import type { World } from '../../../rules/world/world';
import type { Plan } from '../../worlds/plan';

interface Cast {
  dragon: Monster | undefined;
  lords: Monster[];
  commons: Monster[];
}

const familyOf = ({ family, id }: Monster): string => family ?? id;

/** Takes from each family in turn. */
function acrossFamilies(pool: readonly Monster[], count: number): Monster[] {
  const rank = (monster: Monster): number =>
    pool.filter((other) => familyOf(other) === familyOf(monster)).indexOf(monster);
  return pool.toSorted((a, b) => rank(a) - rank(b)).slice(0, count);
}

/** Those who are `present`, as on a drawn map, are in the cast whatever the dice say. */
export function drawCast(content: Content, seed: string, present: readonly Monster[] = []): Cast {
  const dice = Dice.seeded(seed, 'cast');
  const haunting = content.locations.flatMap(({ monsters }) => monsters);
  const all = [...new Set([...present, ...dice.shuffled(ofKind(content, 'monster'))])];
  const lords = all.filter(({ carriesKey }) => carriesKey);
  const families = new Set(lords.map(familyOf)).size;
  const commons = all.filter((monster) => !monster.carriesKey && haunting.includes(monster.id));
  return {
    dragon: all.find(isBoss),
    lords: [
      ...new Set([
        ...lords.filter((lord) => present.includes(lord)),
        ...acrossFamilies(lords, families),
      ]),
    ],
    commons: acrossFamilies(commons, content.saga!.commons),
  };
}

/** Deals offers in which no relic comes twice. */
export class Dealer {
  private readonly relics: Relic[];
  private readonly dice: Dice;

  constructor(
    private readonly content: Content,
    { seed, relics: held }: Plan,
  ) {
    this.dice = Dice.seeded(seed, 'prizes');
    this.relics = this.dice.shuffled(content.relics ?? []).filter(({ id }) => !held.includes(id));
  }

  deal(prize: 'relic' | 'supplies', offerSize: number = this.content.saga!.offerSize): Choice[] {
    if (prize === 'supplies') {
      return this.dice
        .shuffled(supplies(this.content))
        .slice(0, offerSize)
        .map(({ id }) => ({ kind: 'gift', id }));
    }
    const hand: Relic[] = [];
    // Three ways to win make a better choice than three of one.
    while (hand.length < offerSize && this.relics.length > 0) {
      const fresh = this.relics.findIndex(({ tags }) =>
        hand.every((other) => other.tags[0] !== tags[0]),
      );
      hand.push(...this.relics.splice(Math.max(0, fresh), 1));
    }
    return hand.map(({ id }) => ({ kind: 'relic', id }));
  }
}

export function newSaga({ content, seed, hero, ordeal, talents: known }: Plan): Saga {
  const own = (content.talents ?? []).filter(
    (talent) => talent.hero === hero?.class && !known.includes(talent.id),
  );
  return {
    ...(ordeal > 0 && { ordeal }),
    sites: [],
    prizes: {},
    talents: Dice.seeded(seed, 'talents').shuffled(idsOf(own)),
    offers: [],
    duels: [],
  };
}

/** Gives a quest its keys and its boss, and each lord his prize. */
export function castQuest(world: World, { dragon, lords }: Cast, dealer: Dealer): void {
  Object.assign(world.quest!, { keys: idsOf(lords), bosses: dragon ? [dragon.id] : [] });
  for (const { id } of lords) if (world.saga) world.saga.prizes[id] = dealer.deal('relic');
  if (world.saga && world.pedlar && world.content.seasons)
    world.saga.prizes[PEDLAR] = dealer.deal('relic', world.content.seasons.length);
}

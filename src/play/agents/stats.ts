// The numbers of a compact observation. Each is a whole number, and 0 where a game lacks it.
import { memoize } from '../../core/memoize';
import type { View } from '../../game/view/view';
import { MOVE_KINDS } from '../../rules/combat/kinds';
import { announcedMove } from '../../rules/combat/monster-moves';
import { GOODS } from '../../rules/hero/pack';
import { idsOf, ofKind } from '../../rules/registry';
import type { Content } from '../../rules/tables';

type Reading = (view: View) => number | boolean | null | undefined;

export interface Stat {
  name: string;
  of: Reading;
  /** For a kind of thing: 1 stands for the first of these, and 0 for none. */
  values?: readonly string[];
}

const amounts = (readings: Record<string, Reading>): Stat[] =>
  Object.entries(readings).map(([name, of]) => ({ name, of }));

function kind(
  name: string,
  values: readonly string[],
  read: (view: View) => string | undefined,
): Stat {
  const codes = new Map<string | undefined, number>(values.map((id, index) => [id, index + 1]));
  return { name, values, of: (view) => codes.get(read(view)) };
}

const SHEET = [
  ...(['hp', 'maxHp', 'mp', 'maxMp', 'level', 'xp', 'armour', 'flask', 'kits'] as const),
  ...(['seeds', 'coins', 'oneUps'] as const),
];

const HERO = amounts({
  x: ({ hero, map }) => hero && map.grid.x(hero.cell),
  y: ({ hero, map }) => hero && map.grid.y(hero.cell),
  power: ({ hero }) => hero?.power,
  burnLeft: ({ hero }) => hero?.burn.left,
  burnReadyIn: ({ hero }) => hero?.burn.readyIn,
  ...Object.fromEntries(SHEET.map((field) => [field, ({ champion }: View) => champion?.[field]])),
  keys: ({ champion }) => champion?.keys.length,
  ...Object.fromEntries(
    GOODS.map((good) => [`pack:${good}`, ({ champion }: View) => champion?.pack[good]]),
  ),
});

const HOME = amounts({
  homeX: ({ homestead, map }) => homestead && map.grid.x(homestead.cottage),
  homeY: ({ homestead, map }) => homestead && map.grid.y(homestead.cottage),
  cottageHp: ({ homestead }) => homestead?.hp,
  insurers: ({ homestead }) => homestead?.callers,
  waveIn: ({ homestead }) => homestead?.announced?.rounds,
  roundsLeft: ({ saga }) => saga?.calendar?.yearLeft,
});

const DUEL = amounts({
  enemyHp: ({ duel }) => duel?.bout.enemy.vitals.hp,
  enemyMaxHp: ({ duel }) => duel?.bout.enemy.vitals.maxHp,
  enemyMp: ({ duel }) => duel?.bout.enemy.vitals.mp,
  enemyOpen: ({ duel }) => duel?.bout.counters.enemyOpen,
  ambush: ({ duel }) => duel?.bout.counters.ambush,
  nextDamage: ({ duel }) => duel?.next?.damage,
  nextUnblockable: ({ duel }) => duel?.next?.unblockable,
});

/** The numbers that every game has come first, and then those that its tables add. */
export const statsOf = memoize((content: Content): Stat[] => {
  const prizes = [content.relics, content.talents, content.gifts].flatMap((table) => idsOf(table));
  return [
    ...HERO,
    ...HOME,
    ...DUEL,
    kind('nextKind', MOVE_KINDS, ({ duel }) =>
      duel?.next ? (announcedMove(duel.bout).kind ?? 'hit') : undefined,
    ),
    kind('enemy', idsOf(ofKind(content, 'monster')), ({ duel }) => duel?.bout.enemy.species.id),
    kind('mutation', idsOf(content.mutations), ({ duel }) => duel?.bout.enemy.mind.mutation),
    ...[1, 2, 3].map((n) =>
      kind(`offer:${n}`, prizes, ({ saga }) => saga?.offer?.choices[n - 1]?.id),
    ),
    ...idsOf(content.statuses).flatMap((id) =>
      amounts({
        [`status:${id}`]: ({ champion }) => champion?.statuses?.[id],
        [`enemyStatus:${id}`]: ({ duel }) => duel?.bout.enemy.vitals.statuses?.[id],
      }),
    ),
  ];
});

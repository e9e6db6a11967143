// The numbers of a compact observation, under rules 1 and 2.
import { memoize } from '../../core/memoize';
import type { View } from '../../game/view/view';
import { MOVE_KINDS } from '../../rules/combat/kinds';
import { announcedMove } from '../../rules/combat/monster-moves';
import { GOODS } from '../../rules/hero/goods';
import { idsOf, ofKind } from '../../rules/tables/registry';
import type { Content } from '../../rules/tables/tables';
import { amounts, kind, type Stat } from './stat';

const SHEET = [
  ...(['hp', 'maxHp', 'mp', 'maxMp', 'level', 'xp', 'armour', 'flask', 'kits'] as const),
  ...(['seeds', 'coins', 'oneUps'] as const),
];

const HERO = amounts<View>({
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

const HOME = amounts<View>({
  homeX: ({ homestead, map }) => homestead && map.grid.x(homestead.cottage),
  homeY: ({ homestead, map }) => homestead && map.grid.y(homestead.cottage),
  cottageHp: ({ homestead }) => homestead?.hp,
  insurers: ({ homestead }) => homestead?.callers,
  waveIn: ({ homestead }) => homestead?.announced?.rounds,
  roundsLeft: ({ saga }) => saga?.calendar?.yearLeft,
});

const DUEL = amounts<View>({
  enemyHp: ({ duel }) => duel?.bout.enemy.vitals.hp,
  enemyMaxHp: ({ duel }) => duel?.bout.enemy.vitals.maxHp,
  enemyMp: ({ duel }) => duel?.bout.enemy.vitals.mp,
  enemyOpen: ({ duel }) => duel?.bout.counters.enemyOpen,
  ambush: ({ duel }) => duel?.bout.counters.ambush,
  nextDamage: ({ duel }) => duel?.next?.damage,
  nextUnblockable: ({ duel }) => duel?.next?.unblockable,
});

/** The numbers that every game has come first, and then those that its tables add. */
export const statsOf = memoize((content: Content): Stat<View>[] => {
  const prizes = [content.relics, content.talents, content.gifts].flatMap((table) => idsOf(table));
  return [
    ...HERO,
    ...HOME,
    ...DUEL,
    kind<View>('nextKind', MOVE_KINDS, ({ duel }) =>
      duel?.next ? (announcedMove(duel.bout).kind ?? 'hit') : undefined,
    ),
    kind<View>(
      'enemy',
      idsOf(ofKind(content, 'monster')),
      ({ duel }) => duel?.bout.enemy.species.id,
    ),
    kind<View>('mutation', idsOf(content.mutations), ({ duel }) => duel?.bout.enemy.mind.mutation),
    ...[1, 2, 3].map((n) =>
      kind<View>(`offer:${n}`, prizes, ({ saga }) => saga?.offer?.choices[n - 1]?.id),
    ),
    ...idsOf(content.statuses).flatMap((id) =>
      amounts<View>({
        [`status:${id}`]: ({ champion }) => champion?.statuses?.[id],
        [`enemyStatus:${id}`]: ({ duel }) => duel?.bout.enemy.vitals.statuses?.[id],
      }),
    ),
  ];
});

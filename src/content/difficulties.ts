import { clamp, scaled } from '../core/arithmetic';
import type { Monster } from '../rules/combat/tables';
import { isBoss } from '../rules/monsters/nature';
import type { Content, Species } from '../rules/tables/tables';
import type { Pedlar } from '../rules/world/state';

export const DIFFICULTY_NAMES = ['easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTY_NAMES)[number];

/** Percentages of the normal tables. `spares` are stars on sale, repair kits and the one-up. */
type Scaling = Record<'monsterDamage' | 'dragonDamage' | 'resolve' | 'spares' | 'year', number>;

const DIFFICULTIES: Record<Exclude<Difficulty, 'normal'>, Scaling> = {
  easy: { monsterDamage: 80, dragonDamage: 75, resolve: 75, spares: 100, year: 150 },
  hard: { monsterDamage: 130, dragonDamage: 100, resolve: 125, spares: 0, year: 100 },
};

/** The most that the tables in a save may hold. */
const MOST_ROUNDS = 10_000;

/** A saga is long, and its statuses and boons hurt as much as its blows. So it also scales these. */
const EASY_SAGA = { heroHp: 160, monsterHp: 80, dragonHp: 46 };

function gentler(content: Content): Content {
  const { heroHp, monsterHp, dragonHp } = EASY_SAGA;
  return {
    ...content,
    heroes: content.heroes.map((hero) => ({ ...hero, hp: scaled(hero.hp, heroHp) })),
    species: content.species.map((row) =>
      row.kind === 'monster'
        ? { ...row, hp: Math.max(1, scaled(row.hp, isBoss(row) ? dragonHp : monsterHp)) }
        : row,
    ),
  };
}

/** A monster whose every blow is scaled. */
function hitting(monster: Monster, percent: number): Monster {
  const blow = <T extends { damage?: number }>(part: T): T =>
    part.damage === undefined ? part : { ...part, damage: scaled(part.damage, percent) };
  const { moves, phases, aid } = monster;
  return {
    ...blow(monster),
    ...(moves && { moves: moves.map(blow) }),
    ...(phases && { phases: phases.map((phase) => ({ ...phase, moves: phase.moves.map(blow) })) }),
    ...(aid && { aid: blow(aid) }),
  };
}

/** Tables whose seasons are longer or shorter. There is still one wave a season. */
export function withYearScaled(content: Content, percent: number): Content {
  const { year, homestead } = content;
  if (!year) return content;
  const { campaign } = homestead.waves;
  const rounds = (usual: number): number => clamp(scaled(usual, percent), 1, MOST_ROUNDS);
  return {
    ...content,
    year: { ...year, seasonRounds: rounds(year.seasonRounds) },
    homestead: {
      ...homestead,
      waves: {
        ...homestead.waves,
        campaign: { ...campaign, first: rounds(campaign.first), every: rounds(campaign.every) },
      },
    },
  };
}

/** A difficulty is only a change of tables: no rule knows of it. */
export function atDifficulty(tables: Content, difficulty: Difficulty): Content {
  if (difficulty === 'normal') return tables;
  const content = tables.saga && difficulty === 'easy' ? gentler(tables) : tables;
  const { monsterDamage, dragonDamage, resolve, spares, year } = DIFFICULTIES[difficulty];
  const adjusted = (row: Species): Species => {
    if (row.kind === 'monster') return hitting(row, isBoss(row) ? dragonDamage : monsterDamage);
    return row.kind === 'insurer'
      ? { ...row, resolve: Math.max(1, scaled(row.resolve, resolve)) }
      : row;
  };
  const { species, valley, duel, pedlar } = content;
  const spared = (stock: Pedlar['stock']): Pedlar['stock'] => ({
    ...stock,
    star: scaled(stock.star, spares),
    kit: scaled(stock.kit, spares),
  });
  return {
    ...withYearScaled(content, year),
    species: species.map(adjusted),
    valley: { ...valley, oneUps: scaled(valley.oneUps, spares) },
    duel: { ...duel, repairKits: scaled(duel.repairKits, spares) },
    pedlar: {
      ...pedlar,
      stock: spared(pedlar.stock),
      ...(pedlar.seasonal && { seasonal: pedlar.seasonal.map(spared) }),
    },
  };
}

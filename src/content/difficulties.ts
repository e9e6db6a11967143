import { scaled } from '../core/arithmetic';
import type { Content, Species } from '../rules/tables';

export const DIFFICULTY_NAMES = ['easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTY_NAMES)[number];

/** Percentages of the normal tables. `comforts` is the pedlar's stock of stars and mushrooms. */
type Scaling = Record<'monsterDamage' | 'dragonDamage' | 'resolve' | 'comforts' | 'oneUps', number>;

const DIFFICULTIES: Record<Exclude<Difficulty, 'normal'>, Scaling> = {
  easy: { monsterDamage: 80, dragonDamage: 75, resolve: 75, comforts: 100, oneUps: 100 },
  hard: { monsterDamage: 130, dragonDamage: 100, resolve: 125, comforts: 50, oneUps: 0 },
};

/** A difficulty is only a change of tables: no rule knows of it. */
export function atDifficulty(content: Content, difficulty: Difficulty): Content {
  if (difficulty === 'normal') return content;
  const { monsterDamage, dragonDamage, resolve, comforts, oneUps } = DIFFICULTIES[difficulty];
  const adjusted = (row: Species): Species => {
    if (row.kind === 'monster') {
      return { ...row, damage: scaled(row.damage, row.guardsLair ? dragonDamage : monsterDamage) };
    }
    return row.kind === 'insurer'
      ? { ...row, resolve: Math.max(1, scaled(row.resolve, resolve)) }
      : row;
  };
  const valley = { ...content.valley, oneUps: scaled(content.valley.oneUps, oneUps) };
  const { star, mushroom } = content.pedlar.stock;
  const stock = {
    ...content.pedlar.stock,
    star: scaled(star, comforts),
    mushroom: scaled(mushroom, comforts),
  };
  const pedlar = { ...content.pedlar, stock };
  return { ...content, species: content.species.map(adjusted), valley, pedlar };
}

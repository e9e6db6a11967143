import { scaled } from '../core/arithmetic';
import type { Content, Species } from '../rules/tables';

export const DIFFICULTY_NAMES = ['easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTY_NAMES)[number];

/** Percentages of the normal tables. */
const DIFFICULTIES: Record<Difficulty, { monsterDamage: number; resolve: number; oneUps: number }> =
  {
    easy: { monsterDamage: 80, resolve: 75, oneUps: 100 },
    normal: { monsterDamage: 100, resolve: 100, oneUps: 100 },
    hard: { monsterDamage: 120, resolve: 125, oneUps: 0 },
  };

/** A difficulty is only a change of tables: no rule knows of it. */
export function atDifficulty(content: Content, difficulty: Difficulty): Content {
  if (difficulty === 'normal') return content;
  const { monsterDamage, resolve, oneUps } = DIFFICULTIES[difficulty];
  const adjusted = (row: Species): Species => {
    if (row.kind === 'monster') return { ...row, damage: scaled(row.damage, monsterDamage) };
    return row.kind === 'insurer'
      ? { ...row, resolve: Math.max(1, scaled(row.resolve, resolve)) }
      : row;
  };
  const valley = { ...content.valley, oneUps: scaled(content.valley.oneUps, oneUps) };
  return { ...content, species: content.species.map(adjusted), valley };
}

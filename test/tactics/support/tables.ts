// The numbers of rules 3, for tests that must outlive a retuning.
import { TACTICS_CONTENT } from '../../../src/content/tactics/tactics';
import { scaled, sum } from '../../../src/core/arithmetic';
import { allMovesOf } from '../../../src/game/tactics/snapshot';
import { aboutRow } from '../../../src/game/tactics/wording/names';
import { relicOf, rowOf } from '../../../src/rules/tactics/model/rows';
import type { Action, Deed, Ground, Move, Species } from '../../../src/rules/tactics/model/tables';

export const TABLES = TACTICS_CONTENT;
export const KNIGHT = rowOf(TABLES.heroes, 'knight');
export const ASSASSIN = rowOf(TABLES.heroes, 'assassin');
export const WIZARD = rowOf(TABLES.heroes, 'wizard');
export const [LIGHT, HEAVY, HURL] = [
  KNIGHT.light.damage,
  KNIGHT.heavy.damage,
  KNIGHT.special.damage,
];
export const BUMP = TABLES.collision;
export const FIRE = TABLES.fire.damage;

export const species = (id: string): Species => rowOf(TABLES.species, id);
export const ground = (id: string): Ground => rowOf(TABLES.grounds, id);

/** A species' first move, or the one named. */
export const moveOf = (id: string, move?: string): Move =>
  move ? rowOf(allMovesOf(species(id)), move) : species(id).moves[0]!;

export const blow = (id: string, move?: string): number => moveOf(id, move).damage;

/** What being pushed into a kind of ground, or a species, does. */
export const impact = (id: string): number =>
  rowOf([...TABLES.grounds, ...TABLES.species], id).impact ?? BUMP;

export const verbOf = (relic: string): Action => relicOf(TABLES, relic).action!;

/** All that the effects of a relic, a policy or an ordeal do. */
export const deedOf = (relic: string): Required<Deed> =>
  Object.assign({}, ...relicOf(TABLES, relic).effects!.map((effect) => effect.do));

/** An amount with bonuses, which are percentages and add up. */
export const plus = (amount: number, ...bonuses: number[]): number =>
  scaled(amount, 100 + sum(bonuses));

/** A test for each row, under the row's own sentence. A row that has none is listed as to do. */
export function testRows(
  rows: readonly { id: string; about?: string }[],
  tests: Record<string, () => void>,
): void {
  for (const id of Object.keys(tests)) rowOf(rows, id);
  for (const row of rows) {
    const [title, check] = [`${row.id}: ${aboutRow(row)}`, tests[row.id]];
    if (check) test(title, check);
    else test.todo(title);
  }
}

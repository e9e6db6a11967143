// A fight of five in burning grass, on a board that fills the screen.
import type { TacticsOptions } from '../../src/play/tactics/session';
import { isChaser } from '../../src/rules/tactics/model/actors';
import type { State } from '../../src/rules/tactics/model/state';
import { STURDY } from '../support/sturdy';

const FOES = ['goblin', 'bruiser', 'firepot', 'bone-archer', 'spear-skeleton'];
const CAMP = [
  '"""""3""""T""',
  '"T""..."";;6"',
  '""1.......4""',
  '6"....@....""',
  '""2......."#"',
  '";;"..."5""""',
  '""""""6""""T"',
];
const [WIDTH, HEIGHT] = [81, 47];
const MEADOW = '"""..;;""..T..""".#.';

function drawing(): string {
  const [left, top] = [(WIDTH - CAMP[0]!.length) >> 1, (HEIGHT - CAMP.length) >> 1];
  const letterAt = (x: number, y: number): string =>
    CAMP[y - top]?.[x - left] ?? MEADOW[(x + 3 * y) % MEADOW.length]!;
  const rows = Array.from({ length: HEIGHT }, (_, y) =>
    Array.from({ length: WIDTH }, (_, x) => letterAt(x, y)).join(''),
  );
  const legend = [...FOES, 'fire'].map((name, index) => `${index + 1} = ${name}`);
  return [...rows, '', ...legend].join('\n');
}

/** Everybody in it lasts, so that it stays a fight of five. */
export function fight(seed: string): TacticsOptions {
  const content = {
    ...STURDY,
    species: STURDY.species.map((row) => (FOES.includes(row.id) ? { ...row, hp: 999 } : row)),
  };
  return { mode: 'saga', seed, content, map: { name: 'fight', text: drawing() } };
}

export const isAtItsHeight = ({ actors, fires }: State): boolean =>
  actors.filter(isChaser).length >= FOES.length && fires.size > 0;

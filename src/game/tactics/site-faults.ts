// What is wrong with the drawing of a site, for the part that it plays.
import { quoted, suggestion } from '../../core/words';
import type { ContentFault } from '../../rules/tables/content-faults';
import type { Content, Site } from '../../rules/tactics/model/tables';
import { LANDS_BELOW } from '../../rules/tactics/year/seasons';
import {
  legendNames,
  meaningOfLetter,
  meaningOfWords,
  MISPLACED_WORD,
  type Meaning,
} from './worlds/legend';
import { HALL_WIDTH, LEAST_LOCATION } from './worlds/location';

const HALF_A_QUARTER = [LEAST_LOCATION.width >> 1, LEAST_LOCATION.height] as const;
/** The columns and rows that the smallest valley has for each. */
const ROOM = {
  'small site': [9, 9],
  hall: [HALL_WIDTH - 1, LEAST_LOCATION.height - 4],
  lair: HALF_A_QUARTER,
  home: HALF_A_QUARTER,
} as const;

export interface Drawn {
  x: number;
  y: number;
  letter: string;
  meaning: Meaning | undefined;
}

export function cellsDrawn(content: Content, { drawing, legend }: Site): Drawn[] {
  const meaningOf = (letter: string): Meaning | undefined =>
    Object.hasOwn(legend, letter)
      ? meaningOfWords(content, legend[letter]!.split(' '))
      : meaningOfLetter(content, letter);
  const meanings = new Map(
    [...new Set(drawing.join(''))].map((letter) => [letter, meaningOf(letter)]),
  );
  return drawing.flatMap((row, y) =>
    [...row].flatMap((letter, x) =>
      letter === ' ' ? [] : { x, y, letter, meaning: meanings.get(letter) },
    ),
  );
}

export function partOf({ home, species }: Content, { id, lord }: Site): keyof typeof ROOM {
  if (id === home.site) return 'home';
  if (!lord) return 'small site';
  return species.some((row) => row.id === lord && row.role === 'dragon') ? 'lair' : 'hall';
}

function* letterFaults(content: Content, site: Site): Generator<ContentFault> {
  const names = legendNames(content);
  for (const [letter, text] of Object.entries(site.legend)) {
    const words = text.split(' ');
    if (meaningOfWords(content, words)) continue;
    yield {
      path: ['sites', site.id, 'legend', letter],
      problem: `cannot be ${quoted(text)}`,
      cure: names.includes(words.at(-1)!) ? MISPLACED_WORD : suggestion(words.at(-1)!, names),
    };
  }
  const unknown = cellsDrawn(content, site).find(
    ({ letter, meaning }) => !meaning && !Object.hasOwn(site.legend, letter),
  );
  if (unknown)
    yield {
      path: ['sites', site.id, 'drawing', unknown.y],
      problem: `has ${quoted(unknown.letter)} in column ${unknown.x + 1}, which means nothing`,
      cure: 'give it a line in "legend"',
    };
}

function* drawingFaults(content: Content, site: Site): Generator<[problem: string, cure: string]> {
  const { home, grounds, species } = content;
  const [part, cells] = [partOf(content, site), cellsDrawn(content, site)];
  const [[columns, rows], width] = [ROOM[part], site.drawing[0]!.length];
  if (site.drawing.some((row) => row.length !== width))
    yield ['has rows of different lengths', 'fill the short ones with spaces'];
  if (width > columns || site.drawing.length > rows)
    yield [`is too large for a ${part}`, `keep it to ${columns} columns and ${rows} rows`];
  const bodies = cells.filter(({ meaning }) => meaning && 'species' in meaning);
  const standing = (id: string): Drawn[] =>
    bodies.filter(({ meaning }) => meaning && 'species' in meaning && meaning.species.id === id);
  const groundOf = ({ meaning }: Drawn): string | undefined =>
    meaning && 'ground' in meaning ? meaning.ground : undefined;
  const isOpen = (cell: Drawn): boolean =>
    grounds.some(({ id, height }) => id === groundOf(cell) && height === 'flat');
  for (const { id, role, picture } of species) {
    const own = part === 'home' ? role === 'hero' || id === home.cottage : id === site.lord;
    const unique = ['hero', 'lord', 'dragon'].includes(role) || id === home.cottage;
    const found = standing(id);
    if (own && found.length !== 1) yield [`has ${found.length} of "${id}"`, 'draw exactly one'];
    if (!own && (unique || role === 'insurer') && found.length > 0)
      yield [`has "${id}", who does not belong in this ${part}`, 'leave it out'];
    const hasRoom = ({ x, y }: Drawn): boolean =>
      cells
        .filter((cell) => Math.max(Math.abs(cell.x - x), Math.abs(cell.y - y)) === 1)
        .filter(isOpen).length === 8;
    if (picture && !found.every(hasRoom))
      yield [`crowds "${id}", who fills nine cells`, 'draw flat ground all round it'];
  }
  if (site.lord && !cells.some((cell) => cell.x === 0 && isOpen(cell)))
    yield ['has no way in', 'draw flat ground on its left edge'];
  if (part !== 'home') return;
  if (!cells.some((cell) => groundOf(cell) === home.plot))
    yield [`has no "${home.plot}"`, 'draw at least one'];
  const [cottage] = standing(home.cottage);
  const lands = (cell: Drawn): boolean =>
    cell.x === cottage!.x && cell.y === cottage!.y + LANDS_BELOW && isOpen(cell);
  if (cottage && !cells.some(lands))
    yield [
      'has nowhere for the Dragon to land',
      `draw flat ground ${LANDS_BELOW} rows below the cottage`,
    ];
}

export function* siteFaults(content: Content): Generator<ContentFault> {
  for (const site of content.sites) {
    const unread = [...letterFaults(content, site)];
    yield* unread;
    for (const [problem, cure] of unread.length > 0 ? [] : drawingFaults(content, site))
      yield { path: ['sites', site.id, 'drawing'], problem, cure };
    if (partOf(content, site) === 'hall' && !site.location)
      yield {
        path: ['sites', site.id, 'location'],
        problem: 'is missing',
        cure: 'say where the hall stands',
      };
  }
}

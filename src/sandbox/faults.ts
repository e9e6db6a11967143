// What an author is told about a script.
import { distance } from 'fastest-levenshtein';
import { least } from '../core/arithmetic';
import { printable, quoted } from '../core/words';
import { ACTIONS } from '../rules/lifeforms/actions';
import type { Fault } from '../rules/lifeforms/mind';
import { LIMITS } from './limits';

/** What QuickJS calls the script in its stack traces. */
export const SCRIPT_FILE = 'lifeform.js';

const count = (number: number): string => number.toLocaleString('en');

export const MESSAGES = {
  endlessLoad: `it took over ${count(LIMITS.operationsToLoad)} operations to load; look for an endless loop`,
  endless: `it took over ${count(LIMITS.operationsToDecide)} operations to decide; look for an endless loop`,
  spent: "the species used up this step's operations; make each decision cheaper",
  hog: `it used over ${LIMITS.memoryMegabytes} MB of memory; keep less`,
  slow: 'it ran too long inside built-in functions; work on smaller arrays, strings and patterns',
  broke: 'it broke its sandbox; nest less deeply, keep less, and leave the built-ins as they are',
  bigMemory: `self.memory is over ${LIMITS.memoryCharacters} characters of JSON; keep less in it`,
  oddMemory: 'self.memory is no longer an object; keep things inside it',
};

const CURES: [RegExp, string][] = [
  [/stack overflow/, 'look for a function that calls itself without end'],
  [/is read-only|not extensible/, 'self and world cannot be changed, so use self.memory'],
  [/circular reference/, 'self.memory is kept as JSON, so nothing in it can contain itself'],
  [/could not load module/, 'a lifeform is one file, and imports nothing'],
  [/'?\b(module|exports)'? is not defined/, 'write "export const" and "export function"'],
  [
    /'?\b(Date|require|process|fetch|setTimeout|performance)'? is not defined/,
    'a lifeform has no clock, files or network',
  ],
];

export function oneLine(text: string): string {
  const { lineCharacters } = LIMITS;
  const short = text.length > lineCharacters ? `${text.slice(0, lineCharacters)}...` : text;
  return printable(short.replace(/[\t\n]/g, ' '));
}

export function lineIn(stack: string): number | null {
  const line = /\blifeform\.js:(\d{1,9})/.exec(stack)?.[1];
  return line === undefined ? null : Number(line);
}

export function isOutOfMemory(text: string): boolean {
  return text.startsWith('InternalError: out of memory');
}

export function thrownFault(text: string, stack: string): Fault {
  const said = oneLine(text);
  const cure = CURES.find(([pattern]) => pattern.test(said))?.[1];
  const what = stack ? said : `it threw ${said}`;
  return { message: cure ? `${what}; ${cure}` : what, line: lineIn(stack) };
}

export function badAnswerMessage(type: string, shown: string): string {
  if (type !== 'string') {
    const cure = shown === 'a Promise' ? 'it cannot be async' : 'return an action like "SitStill"';
    return `nextAction returned ${oneLine(shown)}; ${cure}`;
  }
  const gap = (action: string): number =>
    distance(oneLine(shown).toLowerCase(), action.toLowerCase());
  const nearest = least(ACTIONS, gap)!;
  const cure = /^(Move|Eat|Reproduce)\(\S*\)$/.test(shown)
    ? 'aim at (1,0), (-1,0), (0,1) or (0,-1)'
    : gap(nearest) <= 2
      ? `write "${nearest}"`
      : 'use SitStill, Defend, Move(dx,dy), Eat(dx,dy) or Reproduce(dx,dy)';
  return `nextAction returned ${quoted(shown)}, which is not an action; ${cure}`;
}

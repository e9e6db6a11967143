import path from 'node:path';
import type { z } from 'zod';
import { BadInput } from '../core/bad-input';
import { writeAtomically } from './atomic-write';
import { namesIn, type Folders } from './folders';
import { checkShape, faultIn, parseJson } from './json-file';
import type { score } from './score-schema';
import { readTextFile } from './text-file';

export type Score = z.infer<typeof score>;
export const SCORE_FORMAT = 1;

const folderOf = ({ data }: Folders): string => path.join(data, 'scores');

/** A file for each game, so that two games that end at once cannot lose each other's score. */
export function writeScore(folders: Folders, game: string, entry: Score): void {
  writeAtomically(
    path.join(folderOf(folders), `${game}.json`),
    `${JSON.stringify(entry)}\n`,
    'score',
  );
}

const marked = ({ marks }: Score): number => Number(marks.length > 0);

/**
 * The best first, and the marked after all the others.
 * A file that cannot be read is named in `faults`, and hides no other.
 */
export function readScores(folders: Folders): { scores: Score[]; faults: string[] } {
  const schema = require('./score-schema') as typeof import('./score-schema');
  const folder = folderOf(folders);
  const names = namesIn(folder, 'score');
  const [scores, faults]: [Score[], string[]] = [[], []];
  for (const name of names.filter((file) => file.endsWith('.json')).sort()) {
    const file = path.join(folder, name);
    const fault = faultIn('score', file, 'mend or delete it');
    try {
      scores.push(checkShape(schema.score, parseJson(readTextFile(file, 'score'), fault), fault));
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      faults.push(error.message);
    }
  }
  scores.sort((a, b) => marked(a) - marked(b) || b.score - a.score || a.round - b.round);
  return { scores, faults };
}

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

export function scorePath(folders: Folders, game: string): string {
  return path.join(folderOf(folders), `${game}.json`);
}

/** A file for each game, so that two games that end at once cannot lose each other's score. */
export function writeScore(folders: Folders, game: string, entry: Score): void {
  writeAtomically(scorePath(folders, game), `${JSON.stringify(entry)}\n`, 'score');
}

export interface StoredScore {
  /** That of the game's autosave. */
  name: string;
  score: Score;
}

/** A file that cannot be read is named in `faults`, and hides no other. */
export function storedScores(folders: Folders): { stored: StoredScore[]; faults: string[] } {
  const schema = require('./score-schema') as typeof import('./score-schema');
  const names = namesIn(folderOf(folders), 'score').filter((file) => file.endsWith('.json'));
  const [stored, faults]: [StoredScore[], string[]] = [[], []];
  for (const name of names.sort().map((file) => file.slice(0, -'.json'.length))) {
    const file = scorePath(folders, name);
    const fault = faultIn('score', file, 'mend or delete it');
    try {
      const data = parseJson(readTextFile(file, 'score'), fault);
      stored.push({ name, score: checkShape(schema.score, data, fault) });
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      faults.push(error.message);
    }
  }
  return { stored, faults };
}

const marked = ({ marks }: Score): number => Number(marks.length > 0);

/** The best first, and the marked after all the others. */
export function readScores(folders: Folders): { scores: Score[]; faults: string[] } {
  const { stored, faults } = storedScores(folders);
  const scores = stored.map(({ score }) => score);
  scores.sort((a, b) => marked(a) - marked(b) || b.score - a.score || a.round - b.round);
  return { scores, faults };
}

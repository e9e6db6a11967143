// Plays a sweep's games on every core, and never the same game twice.
import fs from 'node:fs';
import path from 'node:path';
import { Pool } from '../../src/play/batch/pool';
import type { Played } from './play';
import type { Question } from './worker';

export class Games {
  private readonly played = new Map<string, Played>();

  /** Each game is added to `log`, so that a sweep that is cut short can go on. It is good only while the rules and bots stay the same. */
  constructor(
    private readonly jobs: number,
    private readonly log?: string,
  ) {
    const lines = log && fs.existsSync(log) ? fs.readFileSync(log, 'utf8').split('\n') : [];
    for (const line of lines.filter(Boolean))
      this.played.set(...(JSON.parse(line) as [string, Played]));
  }

  async play(questions: readonly Question[]): Promise<Played[]> {
    const keyOf = (question: Question): string => JSON.stringify(question);
    const fresh = questions.filter((question) => !this.played.has(keyOf(question)));
    const pool = new Pool<Question, Played>(path.join(__dirname, 'worker'), null, this.jobs);
    let index = 0;
    for await (const game of pool.inOrder(fresh)) {
      const key = keyOf(fresh[index++]!);
      this.played.set(key, game);
      if (this.log) fs.appendFileSync(this.log, `${JSON.stringify([key, game])}\n`);
    }
    return questions.map((question) => this.played.get(keyOf(question))!);
  }
}

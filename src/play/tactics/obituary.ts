// What is kept of a finished game of rules 3: its score, and a morgue file.
import { sum } from '../../core/arithmetic';
import { fingerprint } from '../../core/hash';
import { capitalised, counted, listed } from '../../core/words';
import { lettersOf } from '../../game/tactics/report';
import type { View } from '../../game/tactics/view';
import { describeEnding } from '../../game/tactics/wording/endings';
import { heroOf } from '../../rules/tactics/model/actors';
import { UNKNOWN } from '../../rules/tactics/model/rows';
import { SCORE_FORMAT, type Score } from '../../storage/scores';
import { marksOf } from '../records/marks';
import { describeMarks, LAST_WORDS, lettersAround, morgueOf } from '../records/morgue';
import type { TacticsSession } from './session';

/** "Knight, level 4 · 12 kills, 5 by the ground or a friend · score 640". */
export function describeDeeds({ known: { hero, fights }, score }: View): string {
  const kills = sum(fights.map((fight) => fight.kills));
  const indirect = sum(fights.map((fight) => fight.indirectKills));
  return [
    `${hero.class.name}, level ${hero.level}`,
    ...(hero.ordeals.length > 0 ? [`ordeal ${hero.ordeals.length}`] : []),
    `${counted(kills, 'kill')}${indirect > 0 ? `, ${indirect} by the ground or a friend` : ''}`,
    `score ${score}`,
  ].join(' · ');
}

export function morgueText(session: TacticsSession): string {
  const { view, log } = session;
  const { known } = view;
  const [letterAt, here] = [lettersOf(known), heroOf(known).cell];
  const relics = known.hero.relics.map(({ name }) => name);
  return morgueOf(session, {
    deeds: [
      `${capitalised(describeEnding(view)!)} in round ${known.round}.`,
      describeDeeds(view),
      ...describeMarks(session),
      ...(relics.length > 0 ? [`Relics: ${listed(relics)}.`] : []),
    ],
    story: session.story,
    lastWords: log.slice(-LAST_WORDS),
    surroundings: lettersAround(known.grid, here, (cell) =>
      known.memory[cell] === UNKNOWN ? ' ' : letterAt(cell),
    ),
  });
}

export function scoreOf(session: TacticsSession, endedAt: string): Score {
  const { view, game } = session;
  const { mode, score, seed, status, known } = view;
  return {
    format: SCORE_FORMAT,
    rules: known.content.edition,
    mode,
    score,
    status: status === 'won' ? 'won' : 'lost',
    cause: describeEnding(view)!,
    hero: known.hero.class.id,
    level: known.hero.level,
    difficulty: game.difficulty,
    ordeal: known.hero.ordeals.length || undefined,
    seed,
    round: known.round,
    oneUp: false,
    marks: marksOf(session),
    id: session.id,
    moves: fingerprint(session.commands),
    date: endedAt.slice(0, 10),
  };
}

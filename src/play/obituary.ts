// What is kept of a finished game: its score, and a morgue file that tells its story.
import path from 'node:path';
import { sum } from '../core/arithmetic';
import { fingerprint } from '../core/hash';
import { capitalised, counted, listed, printable } from '../core/words';
import type { View } from '../game/view/view';
import { describeEnding } from '../game/wording/endings';
import type { Names } from '../game/wording/names';
import { tellStory } from '../game/wording/story';
import { editionOf } from '../rules/registry';
import { TERRAIN } from '../rules/terrain';
import type { Folders } from '../storage/folders';
import { SCORE_FORMAT, type Score } from '../storage/scores';
import { commandLineFor } from './command-line';
import { marksOf } from './marks';
import type { Session } from './session';

const LAST_WORDS = 20;
const LAST_SIGHT = 12;

/** "Knight, level 4 · 5 duels won · 2 waves survived · score 640". */
export function describeDeeds({ champion, hero, homestead, saga, score }: View): string {
  const duels = sum(Object.values(champion?.duelsWon ?? {}));
  const deeds = [
    champion
      ? `${champion.heroClass.name}, level ${champion.level}`
      : `Human, ${counted(hero?.kills ?? 0, 'kill')}`,
    saga?.ordeals.length && `ordeal ${saga.ordeals.length}`,
    duels > 0 && `${counted(duels, 'duel')} won`,
    homestead?.survived && `${counted(homestead.survived, 'wave')} survived`,
    `score ${score}${champion?.oneUps ? ' (one-up)' : ''}`,
  ];
  return deeds.filter(Boolean).join(' · ');
}

export function describeOutcome(view: View, names: Names): string {
  return `${capitalised(describeEnding(view.ending!, names))} in round ${view.round}.`;
}

/** The board around the hero as he knows it, in map letters. */
export function surroundings({ map, hero }: View, radius: number): string[] {
  const rows = new Map<number, string>();
  for (const cell of map.grid.square(hero?.cell ?? 0, radius)) {
    const terrain = map.terrain(cell);
    const letter =
      cell === hero?.cell
        ? '@'
        : (map.species(cell)?.letter ?? (terrain ? TERRAIN[terrain].letter : ' '));
    rows.set(map.grid.y(cell), `${rows.get(map.grid.y(cell)) ?? ''}${letter} `);
  }
  return [...rows.values()].map((row) => row.trimEnd()).filter(Boolean);
}

/** A line on why the score is ranked apart, if it is. */
export function describeMarks(session: Session): string[] {
  const marks = marksOf(session).map((mark) => `a ${mark}`);
  return marks.length > 0 ? [`Ranked apart, for ${listed(marks)}.`] : [];
}

export function morgueText(session: Session): string {
  const { view, names, log } = session;
  const entry = ({ round, text }: { round: number; text: string }): string =>
    `${String(round).padStart(6)}  ${text}`;
  const beaten = Object.entries(view.champion?.duelsWon ?? {}).map(([id, won]) =>
    counted(won, names.title(id).toLowerCase(), names.plural(id)),
  );
  const sections = [
    [`worldgame: ${view.status === 'won' ? 'victory' : 'defeat'} in ${view.mode} mode`],
    [
      describeOutcome(view, names),
      describeDeeds(view),
      ...describeMarks(session),
      ...(beaten.length > 0 ? [`Defeated ${listed(beaten)}.`] : []),
    ],
    [
      'The story',
      ...tellStory(view, names, log.story).map(({ when, text }) => `${when.padStart(6)}  ${text}`),
    ],
    ['The end', ...log.recent(LAST_WORDS).map(entry)],
    surroundings(view, LAST_SIGHT),
    [`Play it again: ${commandLineFor(session)}`],
  ];
  return `${sections.map((lines) => lines.map(printable).join('\n')).join('\n\n')}\n`;
}

export function scoreOf(session: Session, endedAt: string): Score {
  const { view, names, game } = session;
  const { mode, score, seed, round, champion, ending } = view;
  return {
    format: SCORE_FORMAT,
    rules: editionOf(view.content),
    mode,
    score,
    status: ending!.status,
    cause: describeEnding(ending!, names),
    hero: champion?.class ?? null,
    level: champion?.level ?? null,
    difficulty: champion && game.difficulty,
    ordeal: game.world.saga?.ordeal,
    seed,
    round,
    oneUp: Boolean(champion?.oneUps),
    marks: marksOf(session),
    id: session.id,
    moves: fingerprint(session.commands),
    date: endedAt.slice(0, 10),
  };
}

export function morguePath({ data }: Folders, game: string): string {
  return path.join(data, 'morgue', `${game}.txt`);
}

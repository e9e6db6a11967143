// What is kept of a finished game: its score, and a morgue file that tells its story.
import { sum } from '../../core/arithmetic';
import type { Cell } from '../../core/grid';
import { fingerprint } from '../../core/hash';
import { capitalised, counted, listed } from '../../core/words';
import type { View } from '../../game/view/view';
import { describeEnding } from '../../game/wording/endings';
import type { Names } from '../../game/wording/names';
import { tellStory } from '../../game/wording/story';
import { editionOf } from '../../rules/tables/registry';
import { TERRAIN } from '../../rules/world/terrain';
import { SCORE_FORMAT, type Score } from '../../storage/scores';
import type { Session } from '../sessions/session';
import { marksOf } from './marks';
import { describeMarks, LAST_WORDS, lettersAround, morgueOf } from './morgue';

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
export function surroundings({ map, hero }: View, radius?: number): string[] {
  const letterAt = (cell: Cell): string => {
    const terrain = map.terrain(cell);
    return map.species(cell)?.letter ?? (terrain ? TERRAIN[terrain].letter : ' ');
  };
  return lettersAround(map.grid, hero?.cell ?? 0, letterAt, radius);
}

export function morgueText(session: Session): string {
  const { view, names, log } = session;
  const beaten = Object.entries(view.champion?.duelsWon ?? {}).map(([id, won]) =>
    counted(won, names.title(id).toLowerCase(), names.plural(id)),
  );
  return morgueOf(session, {
    deeds: [
      describeOutcome(view, names),
      describeDeeds(view),
      ...describeMarks(session),
      ...(beaten.length > 0 ? [`Defeated ${listed(beaten)}.`] : []),
    ],
    story: tellStory(view, names, log.story),
    lastWords: log.recent(LAST_WORDS),
    surroundings: surroundings(view),
  });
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

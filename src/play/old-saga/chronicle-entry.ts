import { describeEnding } from '../../game/wording/endings';
import { tellStory } from '../../game/wording/story';
import { editionOf, row } from '../../rules/tables/registry';
import { CHRONICLE_FORMAT, type Entry } from '../../storage/chronicle';
import { marksOf } from '../records/marks';
import { commandLineFor } from '../scripts/command-line';
import type { Session } from '../sessions/session';

function named(table: Entry['relics'] = [], ids: readonly string[] = []): Entry['relics'] {
  return ids.map((id) => ({ id, name: row(table, id).name }));
}

function isStandard({ game: { mode, difficulty, world } }: Session): boolean {
  const [usual, { width, height }] = [mode.board!, world.board.grid];
  return (
    difficulty === 'normal' &&
    !world.saga?.ordeal &&
    width === usual.width &&
    height === usual.height &&
    world.ecology.name === usual.ecology
  );
}

/** What the chronicle keeps of a saga that has ended. */
export function entryOf(session: Session, endedAt: string = new Date().toISOString()): Entry {
  const { view, names, log, game } = session;
  const { content, seed, round, score } = view;
  const [champion, saga, ending] = [view.champion!, view.saga!, view.ending!];
  return {
    format: CHRONICLE_FORMAT,
    rules: editionOf(content),
    endedAt,
    status: ending.status,
    cause: describeEnding(ending, names),
    hero: champion.class,
    level: champion.level,
    seed,
    difficulty: game.difficulty,
    ordeal: saga.ordeals.length,
    round,
    score,
    oneUp: champion.oneUps > 0,
    standard: isStandard(session),
    marks: marksOf(session),
    story: tellStory(view, names, log.story).map(({ when, text }) => ({ when, text })),
    relics: named(content.relics, champion.relics),
    talents: named(content.talents, champion.talents),
    policies: named(content.policies, champion.policies),
    buildings: named(content.buildings, champion.buildings),
    achievements: named(content.achievements, saga.achievements),
    command: commandLineFor(session),
  };
}

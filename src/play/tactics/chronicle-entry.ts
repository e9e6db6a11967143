import { describeEnding } from '../../game/tactics/wording/endings';
import { USUAL_VALLEY } from '../../game/tactics/worlds/valley';
import { isInsurer, isMonster } from '../../rules/tactics/model/actors';
import type { State } from '../../rules/tactics/model/state';
import { CHRONICLE_FORMAT, type Entry } from '../../storage/chronicle';
import { marksOf } from '../records/marks';
import { commandLineFor } from '../scripts/command-line';
import type { TacticsSession } from './session';

type Named = Entry['relics'];

const named = (table: Readonly<Named>, ids: readonly string[]): Named =>
  [...new Set(ids)].flatMap((id) =>
    table.filter((row) => row.id === id).map(({ name }) => ({ id, name })),
  );

/** Whom he has fought, and whoever else he has met that is still about. */
function metIn({ fights, actors }: State): string[] {
  const about = actors.filter((actor) => actor.met && (isMonster(actor) || isInsurer(actor)));
  return [...fights.flatMap(({ foes }) => foes), ...about.map(({ species }) => species.id)];
}

/** What the chronicle keeps of a saga of rules 3 that has ended. */
export function entryOf(session: TacticsSession, endedAt: string): Entry {
  const { view, story, game } = session;
  const { difficulty, state } = game;
  const { content, grid, hero, year, round } = state;
  const [held, ordeal] = [hero.relics.map(({ id }) => id), hero.ordeals.length];
  return {
    format: CHRONICLE_FORMAT,
    rules: content.edition,
    endedAt,
    status: view.status === 'won' ? 'won' : 'lost',
    cause: describeEnding(view)!,
    hero: hero.class.id,
    level: hero.level,
    seed: view.seed,
    difficulty,
    ordeal,
    round,
    score: view.score,
    oneUp: false,
    standard:
      difficulty === 'normal' &&
      ordeal === 0 &&
      grid.width === USUAL_VALLEY.width &&
      grid.height === USUAL_VALLEY.height,
    marks: marksOf(session),
    story: story.map(({ when, text }) => ({ when, text })),
    relics: named(content.relics, held),
    talents: [],
    policies: named(content.policies, held),
    buildings: [],
    achievements: named(content.achievements, year?.achievements ?? []),
    met: named(content.species, metIn(state)),
    command: commandLineFor(session),
  };
}

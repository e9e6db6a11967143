// A game under rules 3: `resolve`, and what goes on round it.
import { scaled, sum } from '../../core/arithmetic';
import type { Cell } from '../../core/grid';
import type { Difficulty } from '../../content/difficulties';
import { remember, sensedCells } from '../../rules/tactics/knowledge';
import { lifeformsStep } from '../../rules/tactics/minds/lifeforms';
import { HERO_ID, isMonster } from '../../rules/tactics/model/actors';
import type { Command, Refusal } from '../../rules/tactics/model/commands';
import type { GameEvent } from '../../rules/tactics/model/events';
import { roundOn } from '../../rules/tactics/model/round';
import { SEASONS } from '../../rules/tactics/model/seasons';
import type { State } from '../../rules/tactics/model/state';
import { resolve } from '../../rules/tactics/resolve';
import { awardFeats } from '../../rules/tactics/year/feats';
import { yearGoesOn } from '../../rules/tactics/year/passing';
import type { Choices } from '../notation/choices';
import type { Status } from '../game';
import { recordFight } from './fights';

export const TACTICS_MODES = ['saga', 'duel'] as const;
export type ModeName = (typeof TACTICS_MODES)[number];

export interface Game {
  readonly mode: ModeName;
  readonly seed: string;
  /** Only a label: its effect is already in the state's content. */
  readonly difficulty: Difficulty;
  /** A step replaces it, and never changes it. */
  state: State;
  sensed: ReadonlySet<Cell>;
  /** For `scout`. A save does not keep them. */
  readonly sites?: State['sites'];
}

export type Stepped =
  { refusal: Refusal; events?: never } | { refusal?: never; events: GameEvent[] };

const isCleared = ({ actors, arrivals }: State): boolean =>
  !actors.some(isMonster) && arrivals.length === 0;

/** A drawn map is won by a key too. */
const WINS: Record<ModeName, (state: State) => boolean> = {
  saga: (state) => state.slew || (!state.year && state.hero.keys.length > 0),
  duel: (state) => (state.year ? state.year.sieges.length > 0 : isCleared(state)),
};

export function statusOf({ mode, state }: Game): Status {
  return state.fall ||
    state.year?.stage === 'too-late' ||
    (mode === 'duel' && state.year?.sieges[0]?.cropsSaved === 0)
    ? 'lost'
    : WINS[mode](state)
      ? 'won'
      : 'playing';
}

/** Only what a valley has a fixed amount of counts, so nothing can be farmed. */
export function scoreOf({ state: { content, hero, year, slew } }: Game): number {
  const { camp, key, crop, feat, dragon, early, ordeal } = content.score;
  const seasonsLeft = year ? SEASONS.length - 1 - SEASONS.indexOf(year.season) : 0;
  const points =
    (hero.level - 1) * camp +
    hero.keys.length * key +
    sum(year?.sieges.map(({ cropsSaved }) => cropsSaved * crop) ?? []) +
    (year?.achievements.length ?? 0) * feat +
    (slew ? dragon + seasonsLeft * early : 0);
  return scaled(points, 100 + hero.ordeals.length * ordeal);
}

/** The hero looks round him, and remembers what he senses. */
export function look(state: State): ReadonlySet<Cell> {
  const sensed = sensedCells(state);
  remember(state, sensed);
  return sensed;
}

/**
 * Plays a command. The events that it returns are those that the hero could sense.
 * If a round passes, `choose` says what the lifeforms do at its end.
 */
export function step(game: Game, command: Command, choose?: (state: State) => Choices): Stepped {
  if (statusOf(game) !== 'playing') return { refusal: { why: 'game-over' } };
  const { state: before, sensed: sensedBefore } = game;
  const outcome = resolve(before, command);
  if (outcome.refusal) return { refusal: outcome.refusal };
  const { state, events, free } = outcome;
  game.state = state;
  if (statusOf(game) === 'playing') yearGoesOn({ ...roundOn(state), events, free }, game.seed);
  if (choose && !free && statusOf(game) === 'playing')
    lifeformsStep({ ...roundOn(state), events }, choose(state));
  game.sensed = look(state);
  const isSensed = ({ type, who, cell }: GameEvent): boolean =>
    sensedBefore.has(cell) ||
    game.sensed.has(cell) ||
    (who === HERO_ID && type !== 'lit' && type !== 'ground-changed');
  const witnessed = { ...roundOn(state), events: events.filter(isSensed) };
  recordFight(before, state, witnessed.events);
  awardFeats(witnessed);
  return { events: witnessed.events };
}

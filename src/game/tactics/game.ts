// A game under rules 3: `resolve`, and what goes on round it.
import { sum } from '../../core/arithmetic';
import type { Cell } from '../../core/grid';
import type { Difficulty } from '../../content/difficulties';
import { huntersSetOut } from '../../rules/tactics/hunters';
import { remember, sensedCells } from '../../rules/tactics/knowledge';
import { HERO_ID, isMonster } from '../../rules/tactics/model/actors';
import type { Command, Refusal } from '../../rules/tactics/model/commands';
import type { GameEvent } from '../../rules/tactics/model/events';
import { roundOn } from '../../rules/tactics/model/round';
import type { State } from '../../rules/tactics/model/state';
import { resolve } from '../../rules/tactics/resolve';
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
}

export type Stepped =
  { refusal: Refusal; events?: never } | { refusal?: never; events: GameEvent[] };

const WINS: Record<ModeName, (state: State) => boolean> = {
  saga: ({ hero }) => hero.keys.length > 0,
  duel: ({ actors, arrivals }) => !actors.some(isMonster) && arrivals.length === 0,
};

export function statusOf({ mode, state }: Game): Status {
  return state.fall ? 'lost' : WINS[mode](state) ? 'won' : 'playing';
}

export function scoreOf({ state: { content, fights, hero } }: Game): number {
  const { kill, indirectKill, camp, key } = content.score;
  const fighting = sum(
    fights.map((fight) => fight.kills * kill + fight.indirectKills * indirectKill),
  );
  return fighting + (hero.level - 1) * camp + hero.keys.length * key;
}

/** The hero looks round him, and remembers what he senses. */
export function look(state: State): Set<Cell> {
  const sensed = sensedCells(state);
  remember(state, sensed);
  return sensed;
}

/** Plays a command. The events that it returns are those that the hero could sense. */
export function step(game: Game, command: Command): Stepped {
  if (statusOf(game) !== 'playing') return { refusal: { why: 'game-over' } };
  const { state: before, sensed: sensedBefore } = game;
  const outcome = resolve(before, command);
  if (outcome.refusal) return { refusal: outcome.refusal };
  const { state } = outcome;
  const late = { ...roundOn(state), free: outcome.free };
  game.state = state;
  if (statusOf(game) === 'playing') huntersSetOut(late);
  game.sensed = look(state);
  const isSensed = ({ type, who, cell }: GameEvent): boolean =>
    sensedBefore.has(cell) ||
    game.sensed.has(cell) ||
    (who === HERO_ID && type !== 'lit' && type !== 'ground-changed');
  const events = [...outcome.events, ...late.events].filter(isSensed);
  recordFight(before, state, events);
  return { events };
}

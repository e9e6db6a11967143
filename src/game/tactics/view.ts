// All that the screen, the bots and the errands may know of a game.
import { sum } from '../../core/arithmetic';
import type { Cell } from '../../core/grid';
import { throughArmour } from '../../rules/tactics/effects/blows';
import { damageOf } from '../../rules/tactics/effects/damage';
import { refusalOf } from '../../rules/tactics/hero/commands';
import { knownState } from '../../rules/tactics/knowledge';
import { HERO_ID, heroOf } from '../../rules/tactics/model/actors';
import { isFree } from '../../rules/tactics/model/board';
import type { Command, Refusal } from '../../rules/tactics/model/commands';
import type { EventOf } from '../../rules/tactics/model/events';
import type { State } from '../../rules/tactics/model/state';
import { marksOf } from '../../rules/tactics/physics/shapes';
import { resolve, type Resolved } from '../../rules/tactics/resolve';
import type { Status } from '../game';
import { scoreOf, statusOf, type Game, type ModeName } from './game';

import { isWatched } from './routes';

export interface View {
  mode: ModeName;
  seed: string;
  status: Status;
  score: number;
  /** Only what the hero has seen or heard. */
  known: State;
  /** The cells that he senses now; the rest of the ground is as he remembers it. */
  sensed: ReadonlySet<Cell>;
}

export function viewOf(game: Game): View {
  const { mode, seed, state, sensed } = game;
  return {
    mode,
    seed,
    status: statusOf(game),
    score: scoreOf(game),
    known: knownState(state, sensed),
    sensed,
  };
}

export function refusalIn({ status, known }: View, command: Command): Refusal | null {
  return status === 'playing' ? refusalOf(known, command) : { why: 'game-over' };
}

/** Things as they would be just after the hero's own action; null if it would be refused. */
export function preview({ known }: View, command: Command): Resolved | null {
  const outcome = resolve(known, command, 'action');
  return outcome.refusal ? null : outcome;
}

export interface Cost {
  hp: number;
  fatal: boolean;
  /** Whether a guard would then notice him. */
  seen: boolean;
  /** What is marked for the round after on the cell where he would end. */
  later: number;
  /** Whether no step would then take him off it. */
  trapped: boolean;
  /** Whether the action takes no turn, so that he can still do something about it. */
  free: boolean;
  /** What would happen to the hero himself. */
  events: Resolved['events'];
  /** The blows that would hit him, which tell whose each is. */
  blows: EventOf<'blow'>[];
}

/** What the round would cost the hero. After an action that takes no turn, he is taken to stand still. */
export function costOf(known: State, command: Command): Cost | null {
  const first = resolve(known, command, 'blows');
  if (first.refusal) return null;
  const rest = first.free ? resolve(first.state, { type: 'wait' }, 'blows') : null;
  const all = [...first.events, ...(rest?.events ?? [])];
  const events = all.filter(({ who }) => who === HERO_ID);
  const after = rest?.state ?? first.state;
  const [{ cell }, marked] = [
    heroOf(after),
    after.actors.flatMap((actor) => marksOf(after, actor)),
  ];
  const looming = after.actors.filter((actor) => marksOf(after, actor).includes(cell));
  let hp = 0;
  for (const event of events) if (event.type === 'harmed') hp += event.amount;
  return {
    hp,
    fatal: after.fall !== null,
    seen: isWatched(after, cell),
    later: sum(
      looming.map((actor) =>
        throughArmour(after, damageOf(after, actor, actor.intent!.move, heroOf(after))),
      ),
    ),
    trapped:
      marked.includes(cell) &&
      after.grid.neighbours(cell).every((next) => marked.includes(next) || !isFree(after, next)),
    free: first.free && !first.state.fall,
    events,
    blows: all.filter(
      (event): event is EventOf<'blow'> =>
        event.type === 'blow' && event.victims.some(({ who }) => who === HERO_ID),
    ),
  };
}

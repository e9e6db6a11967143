import type { Difficulty } from '../content/difficulties';
import { awardAchievements, standingOf } from '../rules/old-saga/achievements';
import { heroActsAtOnce, refusalOf, takesNoTurn } from '../rules/round/actions';
import type { Command, Refusal } from '../rules/round/commands';
import type { GameEvent } from '../rules/round/events';
import type { World } from '../rules/world/world';
import type { Mode } from './modes/mode';
import type { Choices } from './notation/choices';

/** The minds of released lifeforms. They are asked once a round, and the rules see only their answers. */
export interface Chooser<W = World> {
  choose(world: W): Choices;
  /** What each individual remembers, by id. */
  readonly memories: Record<string, string>;
  /** The faults of their scripts, and what they printed, since it was last asked. */
  takeRemarks(): string[];
}

export interface Game {
  readonly mode: Mode;
  readonly seed: string;
  /** Only a label: its effect is already in the world's content. */
  readonly difficulty: Difficulty;
  readonly world: World;
  chooser?: Chooser;
}

export type Status = 'playing' | 'won' | 'lost';

export type Outcome =
  { refusal: Refusal; events?: never } | { refusal?: never; events: GameEvent[] };

export function statusOf({ mode, world }: Game): Status {
  return mode.ending(world)?.status ?? 'playing';
}

/** Why a command would be refused, or null if it would be played. Changes nothing. */
export function check(game: Game, command: Command): Refusal | null {
  return checkGiven(statusOf(game), game, command);
}

/** As `check`, for one who asks about many commands: the status costs more than most of them. */
export function checkGiven(
  status: Status,
  { mode, world }: Game,
  command: Command,
): Refusal | null {
  const over = status !== 'playing' && !(command.type === 'oneup' && world.hero?.fall);
  if (!world.hero || over) return { why: 'game-over' };
  if (!mode.commands.includes(command.type)) return { why: 'not-in-mode', mode: mode.name };
  return refusalOf(world, command);
}

function playRound(
  { mode, world, chooser }: Game,
  command: Command | null,
  recorded?: Choices,
): void {
  world.choices = recorded ?? chooser?.choose(world) ?? [];
  world.round++;
  for (const stage of mode.stages) stage(world, command);
}

function listening(world: World, play: () => void): GameEvent[] {
  const events: GameEvent[] = [];
  world.events = events;
  play();
  world.events = null;
  return events;
}

/** Plays a command, and the whole round that it takes, in place. */
export function step(game: Game, command: Command, recorded?: Choices): Outcome {
  const refusal = check(game, command);
  if (refusal) return { refusal };
  const { world } = game;
  const before = standingOf(world);
  const events = listening(world, () => {
    if (!takesNoTurn(world, command)) return playRound(game, command, recorded);
    world.choices = [];
    heroActsAtOnce(world, command);
  });
  // Here, and not in a stage: only a step is sure to have its events, whoever is watching.
  if (before) awardAchievements(world, before, events);
  return { events };
}

/** Plays a round of a world that has no hero to ask. */
export function advance(game: Game): void {
  playRound(game, null);
}

/** As `advance`, for a watcher who wants to know what happened. */
export function advanceWatched(game: Game): GameEvent[] {
  return listening(game.world, () => advance(game));
}

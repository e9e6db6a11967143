// One saga by one bot, and what a sweep wants to know of it.
import type { Bot } from '../../src/bots/tactics/common';
import type { Difficulty } from '../../src/content/difficulties';
import { inFight } from '../../src/game/tactics/fights';
import { scoreOf, statusOf, step } from '../../src/game/tactics/game';
import { newGame } from '../../src/game/tactics/new-game';
import { viewOf } from '../../src/game/tactics/view';
import { heroOf, isChaser, isMonster } from '../../src/rules/tactics/model/actors';
import { actorAt } from '../../src/rules/tactics/model/board';
import type { Command } from '../../src/rules/tactics/model/commands';
import type { GameEvent } from '../../src/rules/tactics/model/events';
import type { Fight, State } from '../../src/rules/tactics/model/state';

const MOST_COMMANDS = 2500;
const MOST_IN_PRACTICE = 100;
const PLANTS = ['grass', 'bracken', 'borsch', 'berries', 'guarana', 'sonchus'];

export interface Setup {
  hero: string;
  seed: number;
  difficulty?: Difficulty;
  ordeal?: number;
  /** He plays only one season, here, to its key. */
  only?: string;
}

export interface Played extends Setup {
  status: string;
  score: number;
  rounds: number;
  keys: number;
  /** The location that it took first. */
  first: string;
  /** The season, or `dragon`, and the camp, in which it ended. */
  when: string;
  camp: string;
  /** Its lowest HP, as a share. */
  lowest: number;
  fights: readonly Fight[];
  /** How many fights a beast or a plant had a hand in. */
  wildFights: number;
  /** How often it did each thing in a fight. */
  actions: Record<string, number>;
  /** The relics that it held as a season ended, and those that it saw work. */
  seasoned: string[];
  worked: string[];
  relics: string[];
  achievements: readonly string[];
}

/** A step into a monster is a light attack. */
function actionOf(known: State, command: Command): string {
  if (command.type !== 'move') return command.type === 'act' ? command.action : command.type;
  const other = actorAt(known, known.grid.toward(heroOf(known).cell, command.direction));
  return other && isMonster(other) ? 'light' : 'step';
}

/** Whether wildlife or a plant dealt damage, stopped a blow or moved somebody. The hero's trees do not count. */
function isWild({ content }: State, event: GameEvent): boolean {
  const wild = (id?: string): boolean =>
    PLANTS.includes(id ?? '') ||
    content.species.some((row) => row.id === id && row.role === 'beast');
  if (event.type === 'harmed') return wild(event.cause.by) || wild(event.cause.name);
  return (
    event.type === 'blow' &&
    event.victims.some(({ species }) => wild(species) || wild(event.species))
  );
}

export function play(bot: Bot, setup: Setup): Played {
  const game = newGame({ ...setup, mode: 'saga', seed: String(setup.seed) });
  const [actions, wild, seasoned, worked] = [
    {} as Record<string, number>,
    new Set<number>(),
    new Set<string>(),
    new Set<string>(),
  ];
  let [lowest, first, camp] = [1, '', ''];
  if (setup.only) step(game, { type: 'go', place: setup.only });
  const isOver = ({ hero, year }: State): boolean =>
    Boolean(setup.only) && (hero.keys.length > 0 || year!.stage !== 'away');
  for (
    let left = MOST_COMMANDS;
    left > 0 && statusOf(game) === 'playing' && !isOver(game.state);
    left--
  ) {
    const [view, before] = [viewOf(game), game.state];
    const command = bot(view);
    const action = actionOf(view.known, command);
    if (inFight(before)) actions[action] = (actions[action] ?? 0) + 1;
    camp = before.camps[view.known.actors.find(isChaser)?.camp ?? -1]?.id ?? camp;
    const { events } = step(game, command);
    if (!events) throw new Error(`The bot was refused, in ${JSON.stringify(setup)}.`);
    const { state } = game;
    const { relics } = state.hero;
    lowest = Math.min(lowest, heroOf(state).hp / heroOf(state).maxHp);
    for (const relic of relics) if (relic.action?.id === action) worked.add(relic.id);
    for (const event of events) {
      if (event.type === 'set-out') first ||= event.place;
      if (event.type === 'relic-worked') worked.add(event.relic);
      if (event.type === 'came-home') for (const { id } of relics) seasoned.add(id);
      if (inFight(before) && isWild(state, event)) wild.add(state.fights.length);
    }
  }
  const { round: rounds, hero, fights, year } = game.state;
  return {
    ...setup,
    status: statusOf(game),
    score: scoreOf(game),
    rounds,
    keys: hero.keys.length,
    first,
    when: year!.stage === 'dragon' ? 'dragon' : year!.season,
    camp,
    lowest,
    fights,
    wildFights: wild.size,
    actions,
    seasoned: [...seasoned],
    worked: [...worked],
    relics: hero.relics.map(({ id }) => id),
    achievements: year!.achievements,
  };
}

export function winsPractice(bot: Bot, hero: string, enemy: string, relics: string[]): boolean {
  const game = newGame({ mode: 'duel', seed: enemy, hero, enemy, relics });
  for (let left = MOST_IN_PRACTICE; left > 0 && statusOf(game) === 'playing'; left--)
    step(game, bot(viewOf(game)));
  return statusOf(game) === 'won';
}

const IDLE_ROUNDS = 3;

export function isHurtAtOnce({ hero, seed, only }: Setup & { only: string }): boolean {
  const game = newGame({ mode: 'saga', hero, seed: String(seed) });
  step(game, { type: 'pass' });
  step(game, { type: 'go', place: only });
  for (let round = 0; round < IDLE_ROUNDS; round++) step(game, { type: 'wait' });
  const { hp, maxHp } = heroOf(game.state);
  return hp < maxHp;
}

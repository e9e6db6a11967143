// One saga, played to its end with no one-up, and what the sweep needs to know of it.
import { step } from '../../src/game/game';
import { newGame } from '../../src/game/new-game';
import { viewOf } from '../../src/game/view/view';
import { describeEnding } from '../../src/game/wording/endings';
import { Names } from '../../src/game/wording/names';
import type { Saga } from '../../src/rules/saga/tables';
import { PLAYERS } from './players';

export interface Trial {
  player: string;
  hero: string;
  seed: number;
}

export interface Result extends Trial {
  won: boolean;
  /** What ended it: the boss's duel, the calendar, or anything else. */
  by: 'dragon' | 'calendar' | 'other';
  cause: string;
  round: number;
  level: number;
  hp: number;
  duels: Saga['duels'];
  sites: { cleared: number; all: number };
  relics: string[];
  /** Every relic, talent, policy and building that he held at any time. */
  taken: string[];
  /** How often he gave each command in a duel, and anywhere. */
  inDuels: Record<string, number>;
  anywhere: Record<string, number>;
  starved: number;
  cpuSeconds: number;
}

export function play(trial: Trial): Result {
  const start = process.cpuUsage();
  const { bot, difficulty, ordeal } = PLAYERS[trial.player]!;
  const game = newGame({
    mode: 'saga',
    seed: String(trial.seed),
    hero: trial.hero,
    difficulty,
    ordeal,
  });
  const [inDuels, anywhere]: Record<string, number>[] = [{}, {}];
  const taken = new Set<string>();
  let [view, enemy, starved] = [viewOf(game), '', 0];
  for (; view.status === 'playing'; view = viewOf(game)) {
    const command = bot(view);
    const { duel } = view;
    if (duel && enemy === '' && duel.bout.enemy.species.larder && !duel.bout.fed) starved++;
    enemy = duel?.bout.enemy.species.role ?? '';
    for (const counts of duel ? [inDuels!, anywhere!] : [anywhere!])
      counts[command.type] = (counts[command.type] ?? 0) + 1;
    const { refusal } = step(game, command);
    if (refusal)
      throw new Error(`${JSON.stringify(trial)}: ${command.type} was refused, for ${refusal.why}.`);
    if (!['choose', 'buy', 'sign', 'build'].includes(command.type)) continue;
    const { relics = [], talents = [], policies = [], buildings = [] } = game.world.hero!.sheet!;
    for (const id of [...relics, ...talents, ...policies, ...buildings]) taken.add(id);
  }
  const { saga, champion, ending, round, content } = view;
  const sites = saga!.sites();
  const { user, system } = process.cpuUsage(start);
  return {
    ...trial,
    won: view.status === 'won',
    by:
      'by' in ending! && ending.by === 'calendar'
        ? 'calendar'
        : enemy === 'dragon'
          ? 'dragon'
          : 'other',
    cause: describeEnding(ending!, new Names(content)),
    round,
    level: champion!.level,
    hp: champion!.hp,
    duels: saga!.duels,
    sites: {
      cleared: sites.filter(({ clearedIn }) => clearedIn !== null).length,
      all: sites.length,
    },
    relics: champion!.relics ?? [],
    taken: [...taken],
    inDuels: inDuels!,
    anywhere: anywhere!,
    starved,
    cpuSeconds: (user + system) / 1e6,
  };
}

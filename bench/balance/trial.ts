// One campaign of the balance sweep. Run as a child process, this file plays those that it is sent.
import { forbidding, type Bot } from '../../src/bots/bot';
import { careful } from '../../src/bots/careful/careful';
import { step, type Game, type Status } from '../../src/game/game';
import { formatCommand } from '../../src/game/notation/command-text';
import { newGame } from '../../src/game/setup/new-game';
import type { GameOptions } from '../../src/game/setup/options';
import { cloneGame } from '../../src/game/snapshots/snapshot';
import { viewOf } from '../../src/game/view/view';
import { BOT_ROUNDS } from '../../src/play/scripts/run';
import { BASIC_ACTIONS } from '../../src/rules/combat/kinds';
import { champion } from '../../src/rules/world/world';
import { PLAYERS } from './players';

export interface Trial {
  player: string;
  options: GameOptions;
  /** Whether to fight each duel again without each action. */
  refights?: boolean;
}

export interface Result {
  status: Status;
  rounds: number;
  duels: number;
  /** The HP that he lacked as each duel opened, in all. */
  wounds: number;
  /** For each action, what doing without it cost over all the duels. */
  costs: Record<string, { hp: number; duels: number }>;
}

function move(game: Game, bot: Bot): void {
  const command = bot(viewOf(game));
  if (step(game, command).refusal) {
    throw new Error(`"${formatCommand(command)}" was refused on seed ${game.seed}.`);
  }
}

/** The HP that the duel leaves, on a copy with the same dice; 0 unless he wins it. */
function refight(original: Game, bot: Bot): number {
  const game = cloneGame(original);
  const { sheet, vitals } = champion(game.world);
  const { enemy } = game.world.duel!;
  // A level would refill the gauges, and hide what the duel took.
  sheet.level = game.world.content.duel.topLevel;
  while (game.world.duel?.enemy === enemy) move(game, bot);
  return enemy.alive ? 0 : vitals.hp;
}

function playTrial({ player, options, refights }: Trial): Result {
  const game = newGame(options);
  const { world, mode } = game;
  const costs: Result['costs'] = {};
  let [duels, wounds] = [0, 0];
  while (!mode.ending(world) && world.round < BOT_ROUNDS) {
    const before = world.duel;
    move(game, PLAYERS[player]!);
    if (!world.duel || world.duel === before) continue;
    duels++;
    const { vitals } = champion(world);
    wounds += vitals.maxHp - vitals.hp;
    if (!refights) continue;
    const hp = refight(game, careful);
    for (const action of BASIC_ACTIONS) {
      const without = refight(game, (view) => careful(forbidding(view, [action])));
      const cost = (costs[action] ??= { hp: 0, duels: 0 });
      cost.hp += hp - without;
      cost.duels += Math.sign(hp) - Math.sign(without);
    }
  }
  return {
    status: mode.ending(world)?.status ?? 'playing',
    rounds: world.round,
    duels,
    wounds,
    costs,
  };
}

if (require.main === module) {
  process.on('message', (trial: Trial) => process.send!(playTrial(trial)));
}

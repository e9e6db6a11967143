import { boutOf, playExchange, whyNotInDuel } from '../combat/duel';
import { isDuelCommand, isFree } from '../combat/exchange';
import { settle } from '../combat/settle';
import { add } from '../ecology/adding';
import { burn } from '../hero/burn';
import { oneup } from '../hero/one-up';
import { move, wait } from '../hero/steps';
import { build } from '../homestead/buildings';
import { mend } from '../homestead/cottage';
import { sow } from '../homestead/crops';
import { sign } from '../homestead/policies';
import { shout } from '../homestead/shout';
import { fell, plant } from '../homestead/trees';
import { gather } from '../items/fieldcraft';
import { buy } from '../items/pedlar';
import { heal, repair, throwAt, use } from '../items/using';
import { choose, drop, pass } from '../old-saga/offers';
import type { World } from '../world/world';
import type { Command, CommandType, Refusal } from './commands';
import type { CommandRule } from './stages';

const RULES: { [T in CommandType]?: CommandRule<T> } = {
  move,
  wait,
  burn,
  add,
  heal,
  repair,
  sow,
  plant,
  fell,
  shout,
  mend,
  buy,
  use,
  throw: throwAt,
  oneup,
  choose,
  pass,
  drop,
  gather,
  build,
  sign,
};

export function refusalOf<T extends CommandType>(
  world: World,
  command: Command<T>,
): Refusal | null {
  const given = command as Command;
  if (world.duel && isDuelCommand(given)) return whyNotInDuel(world, given);
  const action: CommandRule<T> | undefined = RULES[command.type];
  if (!action) return { why: 'duel-only' };
  if (world.duel && !action.inDuels) return { why: 'map-only' };
  return action.refuse?.(world, command) ?? null;
}

export function takesNoTurn(world: World, command: Command): boolean {
  if (world.duel && isDuelCommand(command)) return isFree(boutOf(world), command);
  return RULES[command.type]?.takesNoTurn?.(world) ?? false;
}

function act<T extends CommandType>(world: World, command: Command<T>, roundsBefore: number): void {
  const given = command as Command;
  if (world.duel && isDuelCommand(given)) return playExchange(world, given, roundsBefore);
  const action: CommandRule<T> | undefined = RULES[command.type];
  action?.perform?.(world, command);
  settle(world);
}

/** The stage in which the hero does what was asked, unless it is a step. In a duel, an exchange. */
export function heroActs(world: World, command: Command | null): void {
  if (command) act(world, command, world.round - 1);
}

/** For a command that takes no turn. */
export function heroActsAtOnce(world: World, command: Command): void {
  act(world, command, world.round);
}

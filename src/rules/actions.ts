import type { Action, Command, CommandType, Refusal } from './commands';
import { defend, flask, flee, heal, heavy, light, repair, special } from './duel/moves';
import { add } from './ecology/adding';
import { burn } from './hero/burn';
import { oneup } from './hero/one-up';
import { move, wait } from './hero/steps';
import { mend } from './homestead/cottage';
import { sow } from './homestead/crops';
import { shout } from './homestead/shout';
import { fell, plant } from './homestead/trees';
import { buy } from './items/pedlar';
import { throwAt, use } from './items/using';
import type { World } from './world';

const ACTIONS: { [T in CommandType]: Action<T> } = {
  move,
  wait,
  burn,
  add,
  light,
  heavy,
  defend,
  heal,
  special,
  flask,
  repair,
  flee,
  sow,
  plant,
  fell,
  shout,
  mend,
  buy,
  use,
  throw: throwAt,
  oneup,
};

export function refusalOf<T extends CommandType>(
  world: World,
  command: Command<T>,
): Refusal | null {
  const action: Action<T> = ACTIONS[command.type];
  if (action.where === 'duel' && !world.duel) return { why: 'duel-only' };
  if (action.where === 'map' && world.duel) return { why: 'map-only' };
  return action.refuse?.(world, command) ?? null;
}

export function takesNoTurn(world: World, command: Command): boolean {
  return ACTIONS[command.type].takesNoTurn?.(world) ?? false;
}

/** The hero does what was asked, unless it is a step. */
export function heroActs<T extends CommandType>(world: World, command: Command<T> | null): void {
  if (!command) return;
  const action: Action<T> = ACTIONS[command.type];
  action.perform?.(world, command);
}

import { Dice } from '../core/dice';
import { legalCommands } from '../game/view/legal';
import type { Bot } from './bot';

/** Any legal command. Its dice come from the view, so a loaded game plays on as it would have. */
export const random: Bot = (view) => {
  const { seed, round, champion, saga } = view;
  // What takes no turn changes one of these, so the next pick is a fresh one.
  const gauges = [champion?.hp, champion?.mp, champion?.flask, champion?.coins];
  if (saga) gauges.push(saga.waiting, champion?.relics?.length, champion?.kits);
  return Dice.seeded(seed, `random ${round} ${gauges.join()}`).pick(legalCommands(view))!;
};

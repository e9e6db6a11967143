import { drawnWorld } from '../worlds/drawn';
import { sagaWorld } from '../worlds/saga';
import { campaign } from './campaign';
import type { Mode } from './mode';

export const saga: Mode = {
  ...campaign,
  name: 'saga',
  editions: [2],
  board: { width: 80, height: 50, shortestSide: 32, longestSide: 500, ecology: 'living' },
  createWorld: (plan) =>
    plan.drawing ? drawnWorld(plan, plan.drawing, 'valley') : sagaWorld(plan),
};

import { wavesSurvived } from '../../rules/homestead/waves';
import { drawnWorld } from '../worlds/drawn';
import { homesteadWorld } from '../worlds/homestead';
import { heroFallen, type Mode } from './mode';
import { VALLEY_COMMANDS, valleyStages } from './valley-round';

export const homestead: Mode = {
  name: 'homestead',
  editions: [1, 2],
  board: { width: 40, height: 30, longestSide: 500, ecology: 'living' },
  heroic: true,
  commands: VALLEY_COMMANDS,
  createWorld: (plan) =>
    plan.drawing ? drawnWorld(plan, plan.drawing, 'valley') : homesteadWorld(plan),
  stages: valleyStages('homestead'),
  ending: (world) =>
    heroFallen(world) ??
    (world.homestead?.condemned ? { status: 'lost', by: 'condemnation' } : null),
  score: (world) => (world.homestead ? wavesSurvived(world.homestead) : 0),
};

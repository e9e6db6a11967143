import { heroActs } from '../../rules/actions';
import { ecologyUpkeep } from '../../rules/ecology/ecology';
import { lifeformsAct } from '../../rules/lifeforms/released';
import { everyoneActs } from '../../rules/turns';
import { drawnWorld } from '../worlds/drawn';
import { meadow } from '../worlds/meadow';
import { heroFallen, type Mode } from './mode';

export const classic: Mode = {
  name: 'classic',
  editions: [1],
  board: { width: 20, height: 16, longestSide: 2000, ecology: 'classic' },
  heroic: false,
  commands: ['move', 'wait', 'burn', 'add'],
  createWorld: (plan) => (plan.drawing ? drawnWorld(plan, plan.drawing, 'wildlife') : meadow(plan)),
  stages: [lifeformsAct, heroActs, everyoneActs, ecologyUpkeep],
  ending: heroFallen,
  score: ({ round, hero, content }) => round + content.score.kill * (hero?.kills ?? 0),
};

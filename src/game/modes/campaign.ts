import { wavesSurvived } from '../../rules/homestead/waves';
import { questWonBy } from '../../rules/quest/keys';
import type { World } from '../../rules/world/world';
import { drawnWorld } from '../worlds/drawn';
import { valley } from '../worlds/valley';
import { heroFallen, type Ending, type Mode } from './mode';
import { VALLEY_COMMANDS, valleyStages } from './valley-round';

function victory(world: World): Ending | null {
  const slain = questWonBy(world);
  return slain ? { status: 'won', slain } : null;
}

export const campaign: Mode = {
  name: 'campaign',
  editions: [1],
  board: { width: 64, height: 40, longestSide: 500, ecology: 'living' },
  heroic: true,
  commands: [...VALLEY_COMMANDS, 'oneup'],
  createWorld: (plan) => (plan.drawing ? drawnWorld(plan, plan.drawing, 'valley') : valley(plan)),
  stages: valleyStages('campaign'),
  ending: (world) => heroFallen(world) ?? victory(world),
  score(world) {
    const { score } = world.content;
    const sheet = world.hero?.sheet;
    if (!sheet) return 0;
    const waves = world.homestead ? wavesSurvived(world.homestead) : 0;
    const deeds =
      sheet.xp +
      score.key * sheet.keys.length +
      score.wave * waves +
      (victory(world) ? score.victory : 0);
    // A one-up halves it.
    return deeds >> sheet.oneUps;
  },
};

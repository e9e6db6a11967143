import { heroActs } from '../../rules/actions';
import { enemyAnswers } from '../../rules/duel/duel';
import { ecologyUpkeep } from '../../rules/ecology/ecology';
import { ofKind } from '../../rules/registry';
import { settle } from '../../rules/settle';
import { everyoneActs } from '../../rules/turns';
import { replaceMonsters } from '../../rules/valley/replacements';
import { look } from '../../rules/valley/sight';
import type { World } from '../../rules/world';
import { drawnWorld } from '../worlds/drawn';
import { valley } from '../worlds/valley';
import { DUEL_COMMANDS, heroFallen, type Ending, type Mode } from './mode';

function dragonSlain({ content, hero }: World): Ending | null {
  const slain = ofKind(content, 'monster').find(
    ({ id, guardsLair }) => guardsLair && hero?.sheet?.duelsWon[id],
  );
  return slain ? { status: 'won', slain: slain.id } : null;
}

export const campaign: Mode = {
  name: 'campaign',
  board: { width: 64, height: 40, longestSide: 500, ecology: 'living' },
  heroic: true,
  commands: ['move', 'wait', 'burn', ...DUEL_COMMANDS],
  createWorld: (plan) => (plan.drawing ? drawnWorld(plan, plan.drawing, 'valley') : valley(plan)),
  stages: [
    heroActs,
    settle,
    enemyAnswers,
    everyoneActs,
    settle,
    ecologyUpkeep,
    replaceMonsters,
    look,
  ],
  ending: (world) => heroFallen(world) ?? dragonSlain(world),
  score(world) {
    const { score } = world.content;
    const sheet = world.hero?.sheet;
    if (!sheet) return 0;
    return sheet.xp + score.key * sheet.keys.length + (dragonSlain(world) ? score.victory : 0);
  },
};

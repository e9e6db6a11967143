import { ecologyUpkeep } from '../../rules/ecology/ecology';
import { lifeformsAct } from '../../rules/lifeforms/released';
import { heroActs } from '../../rules/round/actions';
import { everyoneActs } from '../../rules/round/turns';
import { rooted } from '../../rules/tables/registry';
import type { Species } from '../../rules/tables/tables';
import type { World } from '../../rules/world/world';
import { drawnWorld } from '../worlds/drawn';
import { meadow } from '../worlds/meadow';
import { heroFallen, type Mode } from './mode';

/** A rival is anything else that moves: plants are none. */
function countRoundAlone(world: World): void {
  const isRival = (species: Species): boolean =>
    species.kind !== 'human' && !rooted(species) && world.board.population(species.id).count > 0;
  if (!world.content.species.some(isRival)) world.roundsAlone++;
}

export const classic: Mode = {
  name: 'classic',
  editions: [1],
  board: { width: 20, height: 16, longestSide: 2000, ecology: 'classic' },
  heroic: false,
  commands: ['move', 'wait', 'burn', 'add'],
  createWorld: (plan) => (plan.drawing ? drawnWorld(plan, plan.drawing, 'wildlife') : meadow(plan)),
  stages: [countRoundAlone, lifeformsAct, heroActs, everyoneActs, ecologyUpkeep],
  ending: heroFallen,
  score: ({ round, roundsAlone, hero, content }) =>
    round - roundsAlone + content.score.kill * (hero?.kills ?? 0),
};

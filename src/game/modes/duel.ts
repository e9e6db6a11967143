import { settle } from '../../rules/combat/settle';
import { statusesWork } from '../../rules/effects/world-scene';
import { treesWork } from '../../rules/homestead/trees';
import { heroActs } from '../../rules/round/actions';
import { everyoneActs } from '../../rules/round/turns';
import { champion, type World } from '../../rules/world/world';
import { ring } from '../worlds/ring';
import { DUEL_COMMANDS, heroFallen, type Ending, type Mode } from './mode';

function ending(world: World): Ending | null {
  if (world.duel) return null;
  const [slain] = Object.keys(champion(world).sheet.duelsWon);
  return (
    heroFallen(world) ?? (slain ? { status: 'won', slain } : { status: 'lost', by: 'fleeing' })
  );
}

export const duel: Mode = {
  name: 'duel',
  editions: [1, 2],
  board: null,
  heroic: true,
  commands: ['burn', 'shout', 'use', 'circle', ...DUEL_COMMANDS],
  createWorld: ring,
  stages: [heroActs, everyoneActs, treesWork, statusesWork, settle],
  ending,
  score: (world) => (ending(world)?.status === 'won' ? world.content.score.kill : 0),
};

// What the campaign, the saga and homestead mode have in common.
import { settle } from '../../rules/combat/settle';
import { ecologyUpkeep } from '../../rules/ecology/ecology';
import { statusesWork } from '../../rules/effects/world-scene';
import { growCrops } from '../../rules/homestead/crops';
import { restockForage } from '../../rules/homestead/forage';
import { treesWork } from '../../rules/homestead/trees';
import { waves, type Pace } from '../../rules/homestead/waves';
import { lifeformsAct } from '../../rules/lifeforms/released';
import { replaceMonsters } from '../../rules/monsters/spawning';
import { restockLarders } from '../../rules/old-saga/year/restocking';
import { seasonsTurn } from '../../rules/old-saga/year/seasons';
import { bossWakes } from '../../rules/old-saga/year/waking';
import { wildfireBurns } from '../../rules/old-saga/year/wildfire';
import { heroActs } from '../../rules/round/actions';
import type { CommandType } from '../../rules/round/commands';
import type { Stage } from '../../rules/round/stages';
import { everyoneActs } from '../../rules/round/turns';
import { look } from '../../rules/world/sight';
import { DUEL_COMMANDS } from './mode';

export const VALLEY_COMMANDS: readonly CommandType[] = [
  ...(['move', 'wait', 'burn', 'sow', 'plant', 'fell', 'shout', 'mend'] as const),
  ...([
    'buy',
    'use',
    'throw',
    'circle',
    'choose',
    'pass',
    'drop',
    'gather',
    'build',
    'sign',
  ] as const),
  ...DUEL_COMMANDS,
];

export function valleyStages(pace: Pace): Stage[] {
  return [
    lifeformsAct,
    heroActs,
    everyoneActs,
    bossWakes,
    treesWork,
    wildfireBurns,
    statusesWork,
    settle,
    ecologyUpkeep,
    restockLarders,
    growCrops,
    waves(pace),
    restockForage,
    replaceMonsters,
    seasonsTurn,
    look,
  ];
}

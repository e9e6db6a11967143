import { ordealsUpTo } from '../../content/old-saga/under-ordeals';
import { scaled, sum } from '../../core/arithmetic';
import { Dice } from '../../core/dice';
import { hasYear, yearLength } from '../../rules/old-saga/year/calendar';
import { beginSeason } from '../../rules/old-saga/year/seasons';
import { outOfTime } from '../../rules/old-saga/year/waking';
import { questWonBy } from '../../rules/quest/keys';
import { idsOf } from '../../rules/tables/registry';
import type { World } from '../../rules/world/world';
import { campaign } from '../modes/campaign';
import type { Mode } from '../modes/mode';
import { drawnWorld } from '../worlds/drawn';
import { sagaWorld } from './worlds/valley';

function startYear(world: World, seed: string): void {
  const { saga: state, content } = world;
  if (!state) return;
  if (content.achievements) state.achievements = [];
  if (content.policies)
    state.policies = Dice.seeded(seed, 'policies').shuffled(idsOf(content.policies));
  if (!content.year) return;
  state.year = true;
  beginSeason(world);
}

export const saga: Mode = {
  ...campaign,
  name: 'saga',
  editions: [2],
  ordeals: true,
  board: { width: 80, height: 50, shortestSide: 32, longestSide: 500, ecology: 'living' },
  createWorld(plan) {
    const world = plan.drawing ? drawnWorld(plan, plan.drawing, 'valley') : sagaWorld(plan);
    startYear(world, plan.seed);
    return world;
  },
  ending: (world) =>
    campaign.ending(world) ?? (outOfTime(world) ? { status: 'lost', by: 'calendar' } : null),
  score(world) {
    const { content, round } = world;
    const spare =
      questWonBy(world) && hasYear(world) ? Math.max(0, yearLength(content) - round) : 0;
    const haste = scaled(spare, content.year?.hasteScore ?? 0) >> (world.hero?.sheet?.oneUps ?? 0);
    const bonus = sum(ordealsUpTo(content, world.saga?.ordeal).map(({ score }) => score));
    return scaled(campaign.score(world) + haste, 100 + bonus);
  },
};

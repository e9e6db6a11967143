import { BLOCKED, findPath } from '../../core/paths';
import type { CommandRule } from '../commands';
import { tell } from '../events';
import { isMonster } from '../organism';
import { look } from '../sight';
import { champion, heroOf, type World } from '../world';
import { refill } from './gauges';
import { vitalsAtLevel } from './levels';

/** The free cell that is nearest to the cottage on foot. */
function bedside({ board, homestead }: World): number | undefined {
  if (!homestead) return undefined;
  return findPath(board.grid, {
    from: homestead.cottage,
    isGoal: (cell) => board.free(cell),
    cost: (cell) => (board.passable(cell) ? (board.terrain[cell] === 'road' ? 1 : 2) : BLOCKED),
  })?.at(-1);
}

export const oneup: CommandRule<'oneup'> = {
  takesNoTurn: () => true,
  refuse(world) {
    if (!heroOf(world).fall) return { why: 'not-fallen' };
    if (champion(world).sheet.oneUps >= world.content.valley.oneUps) return { why: 'no-one-up' };
    return world.homestead?.condemned || bedside(world) === undefined ? { why: 'no-home' } : null;
  },
  perform(world) {
    const { board, content, round } = world;
    const { sheet, heroClass, body: fallen } = champion(world);
    const body = board.create(fallen.species, bedside(world)!);
    body.vitals = vitalsAtLevel(heroClass, sheet.level);
    Object.assign(heroOf(world), {
      body: board.add(body),
      fall: null,
      burnLit: null,
      safeUntil: round + content.valley.grace,
    });
    Object.assign(sheet, {
      coins: Math.floor(sheet.coins / 2),
      pack: {},
      armour: content.duel.armour,
      flask: content.duel.flaskCharges,
      oneUps: sheet.oneUps + 1,
    });
    for (const monster of board.everyone().filter(isMonster)) {
      refill(monster.vitals, { hp: Infinity, mp: Infinity });
      Object.assign(monster.mind, { aim: 'roaming', risen: false });
    }
    look(world);
    tell(world, { type: 'revived' });
  },
};

import { bedside } from '../homestead/bedside';
import type { CommandRule } from '../round/stages';
import { tell } from '../round/telling';
import { fullVitals, isMonster } from '../world/organism';
import { look } from '../world/sight';
import { champion, heroOf } from '../world/world';
import { refill } from './gauges';

export const oneup: CommandRule<'oneup'> = {
  takesNoTurn: () => true,
  refuse(world) {
    if (!heroOf(world).fall) return { why: 'not-fallen' };
    if (champion(world).sheet.oneUps >= world.content.valley.oneUps) return { why: 'no-one-up' };
    return world.homestead?.condemned || bedside(world) === undefined ? { why: 'no-home' } : null;
  },
  perform(world) {
    const { board, content, round } = world;
    const { sheet, body: fallen } = champion(world);
    const body = board.create(fallen.species, bedside(world)!);
    body.vitals = fullVitals(fallen.vitals!.maxHp, fallen.vitals!.maxMp);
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
      monster.vitals.statuses = undefined;
      Object.assign(monster.mind, { aim: 'roaming', risen: false });
    }
    look(world);
    tell(world, { type: 'revived' });
  },
};

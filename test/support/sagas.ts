import { newGame } from '../../src/game/setup/new-game';
import { gainXp } from '../../src/rules/hero/levels';
import { makeOffer } from '../../src/rules/old-saga/offers';
import { drawing, first, sheet, vitals } from './games';

/** A little of everything: a lord about to change phase, a site, full pockets, and offers waiting. */
export function crowdedSaga() {
  const game = newGame({
    seed: 'test',
    mode: 'saga',
    map: drawing('PH=m$>D/g@1~2k^/zY.iI&,/1 = spiny goblin-king/2 = bone-archer'),
    relics: ['sling', 'rusty-nail', 'war-horn', 'alembic', 'red-cape'],
    talents: ['shield-bash'],
  });
  const { world } = game;
  const [lord, archer] = [first(game, 'goblin-king'), first(game, 'bone-archer')];
  lord.vitals.hp = Math.ceil(lord.vitals.maxHp / 2);
  archer.mind.site = 'ford';
  world.saga.sites.push({ id: 'ford', centre: archer.cell, clearedIn: null });
  world.saga.prizes.ford = [{ kind: 'gift', id: 'keg' }];
  Object.assign(sheet(game), { coins: 9, pack: { shell: 2, boomerang: 2, star: 1, health: 1 } });
  vitals(game).statuses = { poison: 3 };
  gainXp(world, 2 * world.content.duel.xpPerLevel);
  makeOffer(world, world.quest.keys[1]);
  return game;
}

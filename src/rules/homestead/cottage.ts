import { forHero, heroDid } from '../effects/world-scene';
import { refill } from '../hero/gauges';
import { carried, stow } from '../hero/pack';
import type { CommandRule } from '../round/stages';
import { tell } from '../round/telling';
import type { Homestead, Sheet } from '../world/state';
import { champion, heroOf, type World } from '../world/world';
import { grownYield } from './crops';

export function besideCottage(world: World): boolean {
  const { homestead, board } = world;
  return homestead !== null && board.grid.range(heroOf(world).body.cell, homestead.cottage) <= 1;
}

/** A condemned cottage loses its newest building, and the crops in the ground. */
function distrain(world: World, sheet: Sheet): void {
  const building = sheet.buildings?.at(-1);
  if (building) {
    tell(world, { type: 'building-lost', building });
    sheet.buildings = sheet.buildings!.slice(0, -1);
  }
  // The seed is spared, or he could never farm again.
  sheet.seeds += world.crops.length;
  world.crops = [];
}

export function damageCottage(
  world: World,
  homestead: Homestead,
  blow: number,
  byFire?: true,
): void {
  const amount = forHero(world, 'assess', blow);
  homestead.hp = Math.max(0, homestead.hp - amount);
  tell(world, { type: 'cottage-damaged', amount, hp: homestead.hp, ...(byFire && { byFire }) });
  if (homestead.hp > 0) return;
  homestead.condemned = true;
  if (homestead.besieged) homestead.wavesLost++;
  tell(world, { type: 'condemned' });
  if (world.content.buildings && world.hero?.sheet) distrain(world, world.hero.sheet);
}

function repairCottage(world: World, homestead: Homestead, amount: number): void {
  const { cottageHp } = world.content.homestead;
  homestead.hp = Math.min(cottageHp, homestead.hp + amount);
  if (!homestead.condemned || homestead.hp * 2 < cottageHp) return;
  homestead.condemned = false;
  tell(world, { type: 'reprieved' });
}

/** What a round of waiting gives back. */
export function restOn(world: World): void {
  const { homestead, content, hero } = world;
  const { rest } = content.homestead;
  if (!hero?.sheet) return;
  const { vitals, sheet } = champion(world);
  const atHome = homestead !== null && besideCottage(world);
  if (atHome && homestead.condemned) return repairCottage(world, homestead, rest.cottage);
  const hp = atHome ? rest.hp : rest.anywhere;
  if (hp !== undefined) refill(vitals, { hp: forHero(world, 'rest', hp) });
  if (!atHome) return;
  sheet.armour = Math.min(content.duel.armour, sheet.armour + rest.armour);
  if (world.saga) world.saga.homeIn = world.round;
  heroDid(world, 'home');
  if (rest.flask) sheet.flask = Math.min(content.duel.flaskCharges, sheet.flask + rest.flask);
}

export const mend: CommandRule<'mend'> = {
  refuse(world) {
    if (!world.homestead || !besideCottage(world)) return { why: 'not-beside', what: 'cottage' };
    if (world.homestead.hp >= world.content.homestead.cottageHp) return { why: 'cottage-whole' };
    return carried(world, 'health') > 0 ? null : { why: 'none-left', of: 'health' };
  },
  perform(world) {
    const homestead = world.homestead!;
    stow(champion(world).sheet, 'health', -1);
    const amount = Math.min(
      grownYield(world.content),
      world.content.homestead.cottageHp - homestead.hp,
    );
    tell(world, { type: 'mended', amount });
    repairCottage(world, homestead, amount);
  },
};

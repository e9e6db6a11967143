// The hero's half of an exchange: the seven actions, and fleeing.
import type { Action } from '../commands';
import { tell } from '../events';
import { harm } from '../harm';
import { pay, restore, whyCannotPay, whyNoGain } from '../hero/gauges';
import { champion, type World } from '../world';
import { heavyCost, heavyStrike, lightStrike, specialStrike, type Strike } from './blows';
import { boutOf, closeDuel, duelOf } from './duel';

function land(world: World, { hits, move }: Strike): void {
  const duel = duelOf(world);
  const by = champion(world).body.species.id;
  for (const damage of hits) {
    harm(world, duel.enemy, damage, { how: 'blow', by, ...(move && { move }) });
    duel.enemyOpen = false;
  }
}

function specialIsAmbush(world: World): boolean {
  return champion(world).heroClass.special.ambush !== undefined;
}

export const light: Action<'light'> = {
  where: 'duel',
  perform(world) {
    const { chance } = champion(world).heroClass.bonus;
    const lucky = chance !== undefined && world.dice.duel.chance(chance);
    land(world, lightStrike(boutOf(world), lucky));
    duelOf(world).swings++;
  },
};

export const heavy: Action<'heavy'> = {
  where: 'duel',
  refuse: (world) => whyCannotPay(world, heavyCost(boutOf(world))),
  perform(world) {
    pay(world, heavyCost(boutOf(world)));
    land(world, heavyStrike(boutOf(world)));
    duelOf(world).ambush = false;
  },
};

export const defend: Action<'defend'> = {
  where: 'duel',
  refuse: (world) => whyCannotPay(world, champion(world).heroClass.defend.mp),
  perform(world) {
    pay(world, champion(world).heroClass.defend.mp);
    tell(world, { type: 'defended' });
  },
};

export const heal: Action<'heal'> = {
  where: 'anywhere',
  refuse(world) {
    const { hp, mp } = world.content.duel.heal;
    return whyNoGain(world, { hp }) ?? whyCannotPay(world, mp);
  },
  perform(world) {
    const { hp, mp } = world.content.duel.heal;
    pay(world, mp);
    restore(world, { hp }, 'heal');
  },
};

export const special: Action<'special'> = {
  where: 'duel',
  takesNoTurn: specialIsAmbush,
  refuse(world) {
    if (specialIsAmbush(world) && duelOf(world).enemySkips) return { why: 'ambush-ready' };
    return whyCannotPay(world, champion(world).heroClass.special.mp);
  },
  perform(world) {
    const { name, mp, heals } = champion(world).heroClass.special;
    pay(world, mp);
    land(world, specialStrike(boutOf(world)));
    restore(world, { hp: heals }, 'special');
    if (!specialIsAmbush(world)) return;
    Object.assign(duelOf(world), { enemySkips: true, ambush: true });
    tell(world, { type: 'ambushed', move: name });
  },
};

export const flask: Action<'flask'> = {
  where: 'duel',
  takesNoTurn: () => true,
  refuse(world) {
    const { sheet, heroClass } = champion(world);
    return sheet.flask === 0
      ? { why: 'none-left', of: 'flask' }
      : whyNoGain(world, heroClass.flask);
  },
  perform(world) {
    const { sheet, heroClass } = champion(world);
    sheet.flask--;
    restore(world, heroClass.flask, 'flask');
  },
};

export const repair: Action<'repair'> = {
  where: 'anywhere',
  refuse(world) {
    const { kits, armour } = champion(world).sheet;
    if (kits === 0) return { why: 'none-left', of: 'kit' };
    return armour >= world.content.duel.armour ? { why: 'already-full', gauge: 'armour' } : null;
  },
  perform(world) {
    const { sheet } = champion(world);
    sheet.kits--;
    sheet.armour = world.content.duel.armour;
    tell(world, { type: 'armour-repaired' });
  },
};

export const flee: Action<'flee'> = {
  where: 'duel',
  refuse(world) {
    const { species } = duelOf(world).enemy;
    return species.guardsLair ? { why: 'no-escape', enemy: species.id } : null;
  },
  perform(world) {
    const { enemy } = duelOf(world);
    const { chance, monsterStands } = world.content.duel.flee;
    if (!world.dice.duel.chance(chance)) {
      return tell(world, { type: 'cornered', enemy: enemy.species.id });
    }
    enemy.mind.stunnedUntil = world.round + monsterStands;
    closeDuel(world);
    tell(world, { type: 'fled', enemy: enemy.species.id });
  },
};

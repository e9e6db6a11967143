import { Dice } from '../../core/dice';
import type { Vitals } from '../../rules/state';
import { champion } from '../../rules/world';
import { step } from '../game';
import { newGame } from '../new-game';
import type { Sighting } from './map-view';
import type { ChampionView, View } from './view';

const LONGEST = 99;
const ENDLESS = 1_000_000;

class WorstLuck extends Dice {
  override below(limit: number): number {
    return limit - 1;
  }
}

export interface Forecast {
  /** The monster's first blow. */
  blow: number;
  /** Exchanges until the hero falls if he never fells it; null if it would take too long to count. */
  defeatsIn: number | null;
  /** How light attacks alone would end, with the worst of luck. */
  lightAttacks: { won: boolean; turns: number; hp: number };
}

/** Plays a practice duel from the present gauges, so that a forecast cannot disagree with the rules. */
function spar(
  view: View,
  hero: ChampionView,
  monster: Sighting,
  vitals: Vitals,
): Forecast['lightAttacks'] & { blow: number } {
  const { content } = view;
  const game = newGame({
    seed: 'spar',
    mode: 'duel',
    content,
    hero: hero.class,
    enemy: monster.species.id,
  });
  const { world } = game;
  const own = champion(world);
  const { hp, maxHp, mp, maxMp, armour, pack } = hero;
  Object.assign(own.vitals, { hp, maxHp, mp, maxMp });
  Object.assign(own.sheet, { armour, pack: { ...pack }, level: content.duel.topLevel });
  own.body.power = view.hero!.power;
  Object.assign(world.duel!.enemy.vitals, vitals);
  world.duel!.enemy.mind.risen = monster.risen;
  world.dice.duel = new WorstLuck([1, 1, 1, 1]);
  let blow = 0;
  while (world.duel && world.round < LONGEST) {
    step(game, { type: 'light' });
    if (world.round === 1) blow = hp - own.vitals.hp;
  }
  return { blow, won: !world.duel && own.vitals.hp > 0, turns: world.round, hp: own.vitals.hp };
}

export function forecast(view: View, hero: ChampionView, monster: Sighting): Forecast {
  const vitals = monster.vitals!;
  const worst = spar(view, hero, monster, { ...vitals, hp: ENDLESS, maxHp: ENDLESS });
  const { won, turns, hp } = spar(view, hero, monster, vitals);
  return {
    blow: worst.blow,
    defeatsIn: worst.hp === 0 ? worst.turns : null,
    lightAttacks: { won, turns, hp },
  };
}

// How much a move does to somebody, before any armour.
import { scaled, sum } from '../../../core/arithmetic';
import {
  isGreat,
  isHero,
  isInsurer,
  isMonster,
  isOpen,
  isRaging,
  isUnaware,
  traitsOf,
} from '../model/actors';
import { stepsTo } from '../model/board';
import type { Actor, State } from '../model/state';
import type { Move } from '../model/tables';
import { marksOf } from '../physics/shapes';

/** The percentage of a friend's blow that a champion feels. */
const CHAMPION_FEELS = 50;

export interface Circumstances {
  /** How many monsters' blows have hit the victim already in this round. */
  earlier?: number;
}

/** Percentages. All but the last two are added up, and those are then taken off. */
export type Bonuses = Record<
  | 'ganging'
  | 'clumsy'
  | 'unaware'
  | 'open'
  | 'raging'
  | 'charged'
  | 'backstab'
  | 'shield'
  | 'stone',
  number
>;

/** The percentage by which the keys that the hero holds make a monster's blows on him worse. */
export const mightOf = (state: State, actor: Actor): number =>
  isMonster(actor) && !isInsurer(actor) ? state.content.bonus.key * state.hero.keys.length : 0;

/** What a move would do to the hero, before armour and ganging up. */
export const forceOf = (state: State, actor: Actor, { damage }: Move): number =>
  scaled(
    damage,
    100 + (isRaging(state, actor) ? state.content.bonus.raging : 0),
    100 + mightOf(state, actor),
  );

export function isCharged({ hero }: State, move: Move): boolean {
  const { charges } = hero.traits;
  return charges !== undefined && move === hero.class.light && (hero.swings + 1) % charges === 0;
}

export function bonusesOf(
  state: State,
  striker: Actor,
  move: Move,
  victim: Actor,
  { earlier = 0 }: Circumstances = {},
): Bonuses {
  const { bonus } = state.content;
  const [own, theirs, weapon] = [
    traitsOf(state, striker),
    traitsOf(state, victim),
    isHero(striker),
  ];
  const surprised =
    isUnaware(victim) &&
    !isGreat(victim) &&
    victim.mind !== 'seeks' &&
    !(weapon && move.shape === 'line');
  const open = !surprised && isOpen(state, victim);
  const faced = weapon && marksOf(state, victim).includes(striker.cell);
  // One whom he has just moved or turned is on his guard, so that a free action is no free stab.
  const dodged = victim.intent !== null && !faced && victim.pushedIn !== state.round;
  return {
    ganging: isMonster(striker) ? earlier * bonus.reeling : 0,
    clumsy: striker.species.role === 'thing' ? (theirs.clumsy ?? 0) : 0,
    unaware: surprised ? bonus.unaware : 0,
    open: open ? bonus.open + (own.finisher ?? 0) : 0,
    raging: isRaging(state, striker) ? bonus.raging : 0,
    charged: weapon && isCharged(state, move) ? 100 : 0,
    backstab: (dodged || open || isUnaware(victim)) && !isGreat(victim) ? (own.backstab ?? 0) : 0,
    shield: faced ? (theirs.shield ?? 0) : 0,
    stone:
      (weapon || striker.species.role === 'beast') && theirs.stony && !surprised && !open ? 100 : 0,
  };
}

export function damageOf(
  state: State,
  striker: Actor,
  move: Move,
  victim: Actor,
  circumstances?: Circumstances,
): number {
  const bonuses = bonusesOf(state, striker, move, victim, circumstances);
  const { shield, stone } = bonuses;
  const close = stepsTo(state.grid, striker.cell, victim) === 1;
  return scaled(
    close ? (move.pointBlank ?? move.damage) : move.damage,
    100 + sum(Object.values(bonuses)) - shield - stone,
    100 - Math.max(shield, stone),
    isHero(victim) ? 100 + mightOf(state, striker) : 100,
    isMonster(striker) && traitsOf(state, victim).champion ? CHAMPION_FEELS : 100,
  );
}

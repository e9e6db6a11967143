// The fortunes of a camp: its lord's phases, its last member's nerve, and its fall.
import { heroTriggers, settle } from '../effects/settle';
import { doDeed } from '../effects/verbs';
import { plunder } from '../hero/finds';
import { heroOf, isChaser, isMonster, removeActor } from '../model/actors';
import { tell } from '../model/events';
import type { Round } from '../model/round';
import { NO_CAMP, NO_WAY, type Actor } from '../model/state';

import { gainMp } from '../physics/harm';
import { levyTribute } from '../year/tribute';

export function lordsChangePhase(round: Round): void {
  for (const lord of round.state.actors) {
    const phase = lord.species.phases?.[lord.phase];
    if (!phase || lord.hp * 100 > phase.at * lord.maxHp) continue;
    lord.phase++;
    tell(round, lord, { type: 'phase', cry: phase.cry });
    doDeed(round, phase.do, { self: lord, cell: lord.cell, way: NO_WAY, name: lord.species.name });
    settle(round);
  }
}

/** The last one standing runs for good. One who is quick, massive or a champion first throws himself in, until he is badly hurt. */
const losesHeart = ({ species, hp, maxHp }: Actor): boolean =>
  !species.phases &&
  (2 * hp <= maxHp ||
    (!species.traits?.massive &&
      !species.traits?.champion &&
      species.moves.every(({ quick }) => !quick)));

/** Hunters do not set out within this many rounds of a camp's fall. */
const RESPITE = 8;

export function campsFall(round: Round): void {
  const { state } = round;
  const left: Actor[][] = [];
  for (const actor of state.actors)
    if (actor.camp !== NO_CAMP && isMonster(actor)) (left[actor.camp] ??= []).push(actor);
  state.camps.forEach((camp, index) => {
    if (camp.cleared || camp.size === 0) return;
    // Those who were raised or summoned have no courage of their own.
    const members = left[index] ?? [];
    const [last, other] = members.filter(({ species }) => species.role !== 'summoned');
    if (other || state.arrivals.some((arrival) => arrival.camp === index && !arrival.bones)) return;
    if (last && !(camp.size > 1 && isChaser(last) && losesHeart(last) && !state.hero.traits.hated))
      return;
    if (!last && members.length > 0 && state.hero.traits.hated) return;
    for (const member of members) {
      tell(round, member, { type: 'fled' });
      removeActor(state, member);
    }
    state.arrivals = state.arrivals.filter((arrival) => arrival.camp !== index);
    state.camps = state.camps.with(index, { ...camp, cleared: true });
    if (camp.id === HUNTERS) return;
    gainLevel(round, camp.id);
    plunder(round, camp);
    levyTribute(state);
    if (state.hunt)
      state.hunt = { ...state.hunt, due: Math.max(state.hunt.due, state.round + RESPITE) };
  });
}

/** A party of hunters counts as a camp that has no place, and gives nothing. */
export const HUNTERS = 'hunters';

function gainLevel(round: Round, camp: string): void {
  const { state } = round;
  const [body, { hp, mp }] = [heroOf(state), state.content.level];
  state.hero.level++;
  state.hero.maxMp += mp;
  gainMp(round, mp);
  body.maxHp += hp;
  body.hp += hp;
  tell(round, body, { type: 'cleared', camp });
  heroTriggers(round, 'clear');
}

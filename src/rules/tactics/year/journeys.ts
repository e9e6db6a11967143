// Setting out, and coming home.
import type { Cell } from '../../../core/grid';
import { heroTriggers } from '../effects/settle';
import { campsFall, HUNTERS } from '../minds/camps';
import { markInPlace } from '../minds/thinking';
import { heroOf, isHero, isObject, newActor, removeActor } from '../model/actors';
import { freeCellNear, isFree } from '../model/board';
import { tell } from '../model/events';
import type { Round } from '../model/round';
import { rowOf } from '../model/rows';
import { SEASONS } from '../model/seasons';
import { HOME, LAIR, LONG_AGO, type State } from '../model/state';
import { changeYear } from '../model/year';
import { sowTheRest } from './crops';
import { endSeason } from './seasons';
import { beginSiege } from './siege';
import { levyTribute } from './tribute';

/** Those who were called go away, and the rest go back to their posts and mend. */
function standDown(state: State): void {
  for (const actor of state.actors) {
    const passing =
      actor.called || actor.species.role === 'summoned' || (isObject(actor) && actor.intent);
    if (passing) removeActor(state, actor);
  }
  state.actors = state.actors.map((actor) => {
    if (isHero(actor) || isObject(actor)) return actor;
    const { id, species, post, goal, camp, met, mind, facing } = actor;
    const roused = mind === 'chases' || mind === 'seeks';
    const calm = roused ? (species.role === 'beast' ? 'wanders' : 'guards') : mind;
    return Object.assign(newActor(id, species, actor.cell, calm), {
      post,
      goal,
      camp,
      met,
      facing,
    });
  });
  for (const actor of state.actors)
    if (actor.mind === 'guards' && actor.girth === 0 && isFree(state, actor.post))
      actor.cell = actor.post;
  state.camps = state.camps.map((camp) =>
    camp.id === HUNTERS ? { ...camp, cleared: true } : camp,
  );
  [state.arrivals, state.fires, state.hunt] = [[], new Map(), null];
}

/** His beasts come too. */
function travel(round: Round, gate: Cell): void {
  const { state } = round;
  standDown(state);
  campsFall(round);
  levyTribute(state);
  const hero = heroOf(state);
  for (const actor of state.actors)
    if (actor.mind === 'follows' || actor === hero)
      actor.cell = actor.cell === gate ? gate : (freeCellNear(state, gate) ?? actor.cell);
  Object.assign(hero, { heldUntil: 0, ragingUntil: 0 });
  state.hero.readyIn = {};
  state.trail = { cell: hero.cell, round: LONG_AGO };
}

export function setOut(round: Round, place: string): void {
  const { state } = round;
  const { season, stage, regions } = state.year!;
  const { hunters, winter } = state.content;
  travel(round, rowOf(regions, place).gate);
  tell(round, heroOf(state), { type: 'set-out', place });
  if (stage === 'home' && season !== 'winter') sowTheRest(round);
  if (stage === 'home') heroTriggers(round, 'set-out');
  if (place === LAIR) {
    changeYear(state, { stage: 'dragon' });
    for (const actor of state.actors) if (actor.species.role === 'dragon') actor.mind = 'chases';
    return markInPlace(round);
  }
  const last = season === 'winter';
  changeYear(state, { stage: 'away', deadline: last ? state.round + winter.rounds : null });
  const { every } = last ? winter : hunters;
  state.hunt = { due: state.round + every, parties: last ? 0 : SEASONS.indexOf(season) };
}

export function comeHome(round: Round): void {
  const { state } = round;
  const { season, regions } = state.year!;
  travel(round, rowOf(regions, HOME).gate);
  if (state.content.home.sieges.some((siege) => siege.season === season)) beginSiege(round);
  else endSeason(round);
}

// With each key, the camps that the hero has not seen gain a champion.
import { least } from '../../../core/arithmetic';
import { addActor, isGreat, isMonster, removeActor } from '../model/actors';
import { freeCellNear } from '../model/board';
import { rowOf } from '../model/rows';
import type { State } from '../model/state';
import { locationAt, standIn } from '../model/year';

/** More than this cannot be read at a glance. */
const MOST = 6;

/** In a hall, or a camp that is full, he takes the place of the weakest. */
export function hardenCamps(state: State, earlier: number): void {
  const { content } = state;
  state.camps = state.camps.map((camp, index) => {
    const company = locationAt(state, camp.sign)?.company;
    const members = state.actors.filter((actor) => actor.camp === index && isMonster(actor));
    const weakest = least(members, ({ maxHp }) => maxHp);
    const walled = content.sites.some(({ id, lord }) => id === camp.id && !lord);
    if (!company || !weakest || camp.met || camp.cleared || walled || members.length < 2)
      return camp;
    const full = members.length >= MOST || members.some(isGreat);
    if (full) removeActor(state, weakest);
    const cell = freeCellNear(state, weakest.cell);
    if (cell === undefined) return camp;
    const id = standIn(state, company[(index + earlier) % company.length]!);
    Object.assign(addActor(state, rowOf(content.species, id), cell, 'guards'), {
      camp: index,
      facing: weakest.facing,
    });
    return { ...camp, size: camp.size + Number(!full) };
  });
}

// With each key, the camps that the hero has not seen gain harder company.
import { least } from '../../../core/arithmetic';
import { addActor, isMonster, removeActor } from '../model/actors';
import { freeCellNear } from '../model/board';
import { rowOf } from '../model/rows';
import type { Mind, State } from '../model/state';
import { locationAt, standIn } from '../model/year';

/** More than this cannot be read at a glance. */
const MOST = 6;

/** A newcomer takes the place of the weakest. With the first key, another comes as well. */
export function hardenCamps(state: State, earlier: number): void {
  const { content } = state;
  state.camps = state.camps.map((camp, index) => {
    const company = locationAt(state, camp.sign)?.company;
    const members = state.actors.filter((actor) => actor.camp === index && isMonster(actor));
    const weakest = least(members, ({ maxHp }) => maxHp);
    const walled = content.sites.some(({ id, lord }) => id === camp.id && !lord);
    if (!company || !weakest || camp.met || camp.cleared || walled || members.length < 2)
      return camp;
    removeActor(state, weakest);
    const minds: Mind[] =
      earlier === 0 && members.length < MOST ? ['sleeps', 'guards'] : ['guards'];
    minds.forEach((mind, turn) => {
      const cell = freeCellNear(state, weakest.cell);
      const id = standIn(state, company[(index + turn + 2 * earlier) % company.length]!);
      if (cell !== undefined)
        Object.assign(addActor(state, rowOf(content.species, id), cell, mind), {
          camp: index,
          facing: weakest.facing,
        });
    });
    return { ...camp, size: camp.size + minds.length - 1 };
  });
}

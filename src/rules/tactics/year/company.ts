// With each key, the camps that the hero has not seen gain harder company.
import { least } from '../../../core/arithmetic';
import { addActor, isMonster, removeActor } from '../model/actors';
import { freeCellNear } from '../model/board';
import { rowOf } from '../model/rows';
import type { State } from '../model/state';
import { locationAt, standIn } from '../model/year';

/** The first time, the newcomer takes the place of the weakest. After that he comes as well. */
export function hardenCamps(state: State, earlier: number): void {
  const { content } = state;
  state.camps = state.camps.map((camp, index) => {
    const company = locationAt(state, camp.sign)?.company;
    const members = state.actors.filter((actor) => actor.camp === index && isMonster(actor));
    const weakest = least(members, ({ maxHp }) => maxHp);
    const walled = content.sites.some(({ id, lord }) => id === camp.id && !lord);
    if (!company || !weakest || camp.met || camp.cleared || walled) return camp;
    const replaces = earlier === 0 && members.length > 1;
    if (replaces) removeActor(state, weakest);
    const cell = freeCellNear(state, weakest.cell);
    if (cell === undefined) return camp;
    const species = rowOf(
      content.species,
      standIn(state, company[(index + earlier) % company.length]!),
    );
    Object.assign(
      addActor(
        state,
        species,
        cell,
        replaces && weakest.mind !== 'patrols' ? weakest.mind : 'guards',
      ),
      { camp: index, facing: weakest.facing },
    );
    return { ...camp, size: camp.size + Number(!replaces) };
  });
}

import { FOUNDERS } from '../../../content/tactics/lifeforms';
import { Dice } from '../../../core/dice';
import { isHarmless } from '../../../rules/tactics/minds/lifeforms';
import { addActor, lifeformsIn } from '../../../rules/tactics/model/actors';
import { stepsFrom, walkable } from '../../../rules/tactics/model/board';
import type { State } from '../../../rules/tactics/model/state';
import { isIn, locationAt } from '../../../rules/tactics/model/year';

/** Has dice of its own, so that a seed gives the same valley with lifeforms as without. */
export function releaseLifeforms(state: State, seed: string): void {
  const kinds = lifeformsIn(state.content);
  if (kinds.length === 0) return;
  const dice = Dice.seeded(seed, 'lifeforms');
  for (const region of state.year!.regions.filter(({ gate }) => locationAt(state, gate))) {
    const near = [...stepsFrom(state, region.gate, FOUNDERS.within, walkable).keys()];
    const cells = dice.shuffled(
      near.slice(1).filter((cell) => isIn(state, region, cell) && isHarmless(state, cell)),
    );
    for (let left = FOUNDERS.each; left > 0; left--)
      for (const species of kinds) if (cells.length > 0) addActor(state, species, cells.pop()!);
  }
}

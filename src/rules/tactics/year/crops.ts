// The whole farm: what is sown as he leaves is the HP and MP that he carries next season.
import type { Cell } from '../../../core/grid';
import { addActor, heroOf, isHero, removeActor } from '../model/actors';
import { actorAt } from '../model/board';
import type { Refusal } from '../model/commands';
import { tell } from '../model/events';
import type { Round } from '../model/round';
import { rowOf } from '../model/rows';
import type { Actor, State } from '../model/state';
import type { Crop } from '../model/tables';
import { inSiege } from '../model/year';
import { gainMp, heal } from '../physics/harm';

export const isCrop = ({ content }: State, item: string): boolean =>
  content.home.crops.some(({ id }) => id === item);

const cropOf = ({ content }: State, { species }: Actor): Crop | undefined =>
  content.home.crops.find((crop) => crop.species === species.id);

export const standingCrops = (state: State): Actor[] =>
  state.actors.filter((actor) => cropOf(state, actor));

/** He is not in the way, since he sows as he leaves. */
export const barePlots = (state: State): Cell[] =>
  (state.year?.plots ?? []).filter(
    (cell) => !actorAt(state, cell) || isHero(actorAt(state, cell)!),
  );

export function sow(round: Round, id: string, plot: Cell): void {
  const { state } = round;
  const { species, home } = state.content;
  const crop = addActor(state, rowOf(species, rowOf(home.crops, id).species), plot);
  tell(round, crop, { type: 'sowed', crop: id });
}

/** What he leaves bare is sown with each crop in turn. */
export function sowTheRest(round: Round): void {
  const { crops } = round.state.content.home;
  barePlots(round.state).forEach((plot, index) =>
    sow(round, crops[index % crops.length]!.id, plot),
  );
}

/** Last season's crops have spoiled by now. */
export function harvest(round: Round): void {
  const { state } = round;
  const ripe = standingCrops(state);
  state.hero.crops = ripe.map((actor) => cropOf(state, actor)!.id).sort();
  for (const actor of ripe) removeActor(state, actor);
  tell(round, heroOf(state), { type: 'harvested', crops: state.hero.crops });
}

/** In a siege he can pull one from its plot, once he carries none. */
const standing = (state: State, id: string): Actor | undefined =>
  inSiege(state)
    ? standingCrops(state).find((actor) => cropOf(state, actor)!.id === id)
    : undefined;

export function refuseCrop(state: State, id: string): Refusal | null {
  const { hero } = state;
  if (!hero.crops.includes(id) && !standing(state, id)) return { why: 'none-left', of: 'crop' };
  const { hp, mp } = rowOf(state.content.home.crops, id);
  const helps =
    (hp > 0 && heroOf(state).hp < heroOf(state).maxHp) || (mp > 0 && hero.mp < hero.maxMp);
  return helps ? null : { why: 'already-full', gauge: hp > 0 ? 'HP' : 'MP' };
}

export function eatCrop(round: Round, id: string): void {
  const { state } = round;
  const [{ hero }, body] = [state, heroOf(state)];
  const { hp, mp } = rowOf(state.content.home.crops, id);
  if (hero.crops.includes(id)) hero.crops = hero.crops.toSpliced(hero.crops.indexOf(id), 1);
  else removeActor(state, standing(state, id)!);
  tell(round, body, { type: 'ate', crop: id });
  heal(round, body, hp);
  tell(round, body, { type: 'restored', mp: gainMp(round, mp) });
  round.free = inSiege(state);
}

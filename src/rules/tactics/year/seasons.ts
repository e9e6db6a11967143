// The end of a season, and the coming of the Dragon.
import { scaled } from '../../../core/arithmetic';
import type { Cell } from '../../../core/grid';
import { fullArmour, heroOf, removeActor } from '../model/actors';
import { tell } from '../model/events';
import type { Round } from '../model/round';
import { groundIndex, rowOf } from '../model/rows';
import { SEASONS } from '../model/seasons';
import { NO_CAMP, type State } from '../model/state';
import { changeYear, hasAllKeys } from '../model/year';
import { harvest } from './crops';

/** The rounds between the Dragon's warning and its landing, and how far from the cottage it lands. */
const DRAGON_WARNS = 6;
export const LANDS_BELOW = 7;

function recover(state: State, condemned: boolean): void {
  const { hero, content } = state;
  const body = heroOf(state);
  const wounds = body.maxHp - body.hp;
  body.hp += scaled(wounds, condemned ? 50 : 100, hero.traits.scarred ? 50 : 100);
  hero.mp = hero.maxMp;
  hero.armour = fullArmour(hero);
  hero.burns = content.start.burns;
  if (!hero.traits.thirsty) hero.flask = Math.max(hero.flask, hero.class.flask.charges);
}

function freeze(state: State): void {
  const { content } = state;
  const frozen = content.grounds.map(({ id, freezesTo = id }) => groundIndex(content, freezesTo));
  state.ground = state.ground.map((row) => frozen[row]!);
  state.memory = state.memory.map((row) => frozen[row]!);
}

/** It leaves its lair, with this percentage of its HP. */
export function dragonComes(round: Round, cell: Cell, percent: number): void {
  const { state } = round;
  const species = rowOf(state.content.species, state.year!.dragon);
  const resting = state.actors.find((actor) => actor.species === species);
  if (resting) removeActor(state, resting);
  const [due, hp] = [state.round + DRAGON_WARNS, scaled(species.hp, percent)];
  state.arrivals = [
    ...state.arrivals,
    { cell, species: species.id, due, camp: resting?.camp ?? NO_CAMP, bones: false, hp },
  ];
  state.hunt = null;
  changeYear(state, { stage: 'dragon', deadline: null });
  tell(round, heroOf(state), { type: 'dragon-comes' });
}

export function endSeason(round: Round, condemned: boolean = false): void {
  const { state } = round;
  const { grid, content } = state;
  const season = SEASONS[SEASONS.indexOf(state.year!.season) + 1]!;
  harvest(round);
  recover(state, condemned);
  changeYear(state, { season, stage: 'home', siege: null });
  tell(round, heroOf(state), { type: 'season', season });
  if (season !== 'winter') return;
  freeze(state);
  const { x, y } = grid.point(state.year!.cottage);
  if (hasAllKeys(state)) dragonComes(round, grid.cell(x, y + LANDS_BELOW), content.winter.dragon);
}

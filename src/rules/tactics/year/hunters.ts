// Time is hunted: by parties of monsters, and in winter by the Dragon.
import { least } from '../../../core/arithmetic';
import { HUNTERS } from '../minds/camps';
import { addActor, HERO_ID, heroOf, isFacingLord } from '../model/actors';
import { isFree, opposite, WAYS } from '../model/board';
import { tell } from '../model/events';
import type { Round } from '../model/round';
import { rowOf } from '../model/rows';

import type { State } from '../model/state';
import { locationAt, standIn } from '../model/year';
import { announce } from '../physics/arrivals';
import { aimAlong, lane } from '../physics/shapes';

/** A flight begins this far from the hero, if the ground allows. */
const RUN_UP = 4;

/** One of this location's own family who plays the same part, if the valley has any. */
function local(state: State, id: string, turn: number): string {
  const { species } = state.content;
  const [{ part }, family] = [rowOf(species, id), locationAt(state, heroOf(state).cell)?.family];
  const kin = species.filter(
    (row) =>
      part &&
      row.part === part &&
      row.family === family &&
      standIn(state, row.id) === row.id &&
      !row.traits?.rooted &&
      !row.traits?.aids,
  );
  return kin[turn % kin.length]?.id ?? standIn(state, id);
}

/** Its leader may be from anywhere. After the last party in the tables, each is that one with one more of its kind. */
function partyOf(state: State, earlier: number): string[] {
  const { parties } = state.content.hunters;
  const last = parties.at(-1)!;
  const more = Math.max(0, earlier - parties.length + 1);
  const extras = Array.from({ length: more }, (_, n) => last[n % last.length]!);
  return [...(parties[earlier] ?? last), ...extras].map((id, place) =>
    place === 0 ? standIn(state, id) : local(state, id, place + earlier),
  );
}

/** It marks a lane over the hero from each of some sides. */
function dragonFlies(round: Round, passes: number): void {
  const { state } = round;
  const hero = heroOf(state);
  const shadow = rowOf(state.content.species, state.content.winter.shadow);
  const ways = [...WAYS];
  for (let pass = 0; pass < Math.min(passes, WAYS.length); pass++) {
    const starts = (way: number): number[] =>
      lane(state, hero.cell, way, RUN_UP).filter((cell) => isFree(state, cell));
    const way = least(ways, (each) => -starts(each).length)!;
    const cell = starts(way).at(-1);
    ways.splice(ways.indexOf(way), 1);
    if (cell === undefined) continue;
    addActor(state, shadow, cell).intent = {
      ...aimAlong(opposite(way)),
      move: shadow.moves[0]!,
      in: 2 + pass,
      target: HERO_ID,
    };
  }
  tell(round, hero, { type: 'flight', count: passes });
}

export function huntersSetOut(round: Round): void {
  const { state } = round;
  const { hunt, content, year } = state;
  // They keep out of a lord's own fight: he has his horn.
  if (hunt && !round.free && isFacingLord(state))
    return void (state.hunt = { ...hunt, due: hunt.due + 1 });
  if (!hunt || state.round < hunt.due) return;
  state.hunt = { due: state.round + content.hunters.every, parties: hunt.parties + 1 };
  if (year?.season === 'winter') return dragonFlies(round, hunt.parties + 1);
  const [party, hero] = [partyOf(state, hunt.parties), heroOf(state)];
  announce(state, party, state.camps.length);
  state.camps = [
    ...state.camps,
    { id: HUNTERS, sign: hero.cell, size: party.length, met: true, cleared: false },
  ];
  tell(round, hero, { type: 'hunters', count: party.length });
  if (state.hero.traits.shadowed) dragonFlies(round, 1);
}

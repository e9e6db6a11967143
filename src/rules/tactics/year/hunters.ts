// Time is hunted: by parties of monsters, and in winter by the Dragon.
import { least } from '../../../core/arithmetic';
import { Dice } from '../../../core/dice';
import { isLordNear } from '../knowledge';
import { HUNTERS } from '../minds/camps';
import { addActor, HERO_ID, heroOf, isChaser, lengthOfFight } from '../model/actors';
import { isFree, opposite, WAYS } from '../model/board';
import { tell } from '../model/events';
import type { Round } from '../model/round';
import { rowOf } from '../model/rows';
import { SEASONS } from '../model/seasons';
import type { State } from '../model/state';
import type { Content } from '../model/tables';
import { standIn } from '../model/year';
import { announce, MOB } from '../physics/arrivals';
import { aimAlong, lane } from '../physics/shapes';

/** A flight begins this far from the hero, if the ground allows. */
const RUN_UP = 4;
const CROWD = 3;
/** The rounds of one fight after which only a mob keeps them away, so that a stalemate is not safe. */
export const PATIENCE = 35;

type Party = Content['hunters']['parties'][number];

/** No party comes twice in a year, while its tier has another. Past the last tier, each has one more member. */
function partyOf(state: State, earlier: number, seed: string): Party {
  const { content, year } = state;
  const { parties } = content.hunters;
  const tiers = [...new Set(parties.map((party) => party.tier))].sort((a, b) => a - b);
  const more = Math.max(0, earlier - tiers.length + 1);
  const peers = Dice.seeded(seed, 'hunters')
    .shuffled(parties)
    .filter(({ tier }) => tier === tiers[earlier - more]);
  const party = peers[(SEASONS.indexOf(year!.season) + more) % peers.length]!;
  // Those of whom it has several are its idea, and come even to a valley that lacks them.
  const members = party.members.map((id, _, all) =>
    all.indexOf(id) === all.lastIndexOf(id) ? standIn(state, id) : id,
  );
  const extras = Array.from({ length: more }, (_, n) => members[n % members.length]!);
  return { ...party, members: [...members, ...extras] };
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

/** They keep out of a lord's own fight, and out of a crowd. */
export function huntersWait(state: State): boolean {
  const { cell } = heroOf(state);
  const chasers = state.actors.filter(
    (actor) => isChaser(actor) && state.grid.range(actor.cell, cell) <= state.content.range.sight,
  );
  const crowd = lengthOfFight(state) < PATIENCE ? CROWD : MOB;
  return chasers.length >= crowd || state.actors.some((actor) => isLordNear(state, actor));
}

export function huntersSetOut(round: Round, seed: string): void {
  const { state } = round;
  const { hunt, content, year } = state;
  if (hunt && !round.free && huntersWait(state))
    return void (state.hunt = { ...hunt, due: hunt.due + 1 });
  if (!hunt || state.round < hunt.due) return;
  const winter = year?.season === 'winter';
  const { every } = winter ? content.winter : content.hunters;
  state.hunt = { due: state.round + every, parties: hunt.parties + 1 };
  if (winter) return dragonFlies(round, hunt.parties + 1);
  const [{ name, members }, hero] = [partyOf(state, hunt.parties, seed), heroOf(state)];
  announce(state, members, state.camps.length);
  state.camps = [
    ...state.camps,
    { id: HUNTERS, sign: hero.cell, size: members.length, met: true, cleared: false },
  ];
  tell(round, hero, { type: 'hunters', count: members.length, party: name });
  if (state.hero.traits.shadowed) dragonFlies(round, 1);
}

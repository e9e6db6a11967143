// What a move, a relic or a mushroom can do. A new verb is a field of `deed` and a function here.
import {
  addActor,
  isBraced,
  isHero,
  isMonster,
  isObject,
  lasting,
  removeActor,
} from '../model/actors';
import { actorAt, freeCellNear, isFlat, isFree, opposite, WAYS } from '../model/board';
import { tell } from '../model/events';
import type { Round, Scene } from '../model/round';
import { rowOf } from '../model/rows';
import type { Actor } from '../model/state';
import type { Deed } from '../model/tables';
import { blowHorn } from '../physics/arrivals';
import { ignite } from '../physics/fire';
import { gainMp, harm, heal, hold, stun } from '../physics/harm';
import { arrive, changeGround, enter, push } from '../physics/movement';
import { makeNoise } from '../physics/noise';

type Verb<T> = (round: Round, scene: Scene, value: T) => void;

const BONES_LIE = 3;
const MOST_FRIENDS = 2;

/** A verb that needs somebody to do it to. */
function toTarget<T>(verb: (round: Round, target: Actor, value: T, scene: Scene) => void): Verb<T> {
  return (round, scene, value) => scene.target && verb(round, scene.target, value, scene);
}

/** As `toTarget`, for one who has a mind and is still alive. */
function toCreature<T>(verb: (round: Round, target: Actor, value: T) => void): Verb<T> {
  return toTarget((round, target, value) => {
    if (target.hp > 0 && !isObject(target)) verb(round, target, value);
  });
}

function pushing(mighty: boolean): Verb<number> {
  return toTarget((round, target, cells, { self, way, move }) => {
    const { state } = round;
    const { traits, class: heroClass } = state.hero;
    const rams = isHero(self) && traits.rams === true;
    if (
      isHero(self) &&
      move === heroClass.heavy.id &&
      heroClass.heavy.braces &&
      !isObject(target)
    ) {
      if (isBraced(state, target) && target.hp > 0)
        return tell(round, target, { type: 'status', status: 'braced' });
      target.bracedUntil = lasting(state, 1);
    }
    push(round, target, way, cells + Number(rams), mighty || rams);
  });
}

/** Where the target has ended up, or else the cell itself. */
const spotOf = ({ target, cell }: Scene): number => target?.cell ?? cell;

const VERBS: { [V in keyof Deed]-?: Verb<NonNullable<Deed[V]>> } = {
  damage: toTarget((round, target, amount, { name }) =>
    harm(round, target, amount, { how: 'effect', name }),
  ),
  spin: toCreature((round, target) => {
    const { intent } = target;
    if (!intent) return;
    target.intent = { ...intent, way: opposite(intent.way), dx: 0 - intent.dx, dy: 0 - intent.dy };
    target.pushedIn = round.state.round;
    tell(round, target, { type: 'status', status: 'spun' });
  }),
  push: pushing(false),
  hurl: pushing(true),
  pull: toTarget((round, target, cells, { self, way }) => {
    const gap = round.state.grid.steps(self.cell, target.cell) - 1;
    push(round, target, opposite(way), Math.min(cells, gap), false);
  }),
  swap: toTarget((round, target, _, { self }) => {
    target.pushedIn = round.state.round;
    enter(round, self, target.cell, 'swap');
  }),
  leap(round, { self, cell }) {
    if (isFree(round.state, cell)) enter(round, self, cell, 'leap');
  },
  hold: toCreature(hold),
  stun: toCreature(stun),
  sleep: toCreature((round, target, rounds) => {
    if (!isMonster(target) || target.species.phases) return stun(round, target, rounds);
    Object.assign(target, {
      mind: 'sleeps',
      intent: null,
      openUntil: lasting(round.state, rounds),
    });
    tell(round, target, { type: 'status', status: 'asleep' });
  }),
  rage: toCreature((round, target, rounds) => {
    target.ragingUntil = lasting(round.state, rounds);
    target.intent = null;
    if (target.mind === 'sleeps')
      Object.assign(target, { mind: 'seeks', goal: target.cell, openUntil: 0 });
    tell(round, target, { type: 'status', status: 'raging' });
  }),
  heal: toCreature(heal),
  drain(round, { self, target }, hp) {
    if (!target || !isObject(target)) heal(round, self, hp);
  },
  mp(round, { self }, mp) {
    tell(round, self, { type: 'restored', mp: gainMp(round, mp) });
  },
  seeds({ state }, _, seeds) {
    state.hero.seeds += seeds;
  },
  ignite: (round, scene) => ignite(round, spotOf(scene)),
  kindle: (round, { cell }) => ignite(round, cell),
  spill(round, scene) {
    const centre = spotOf(scene);
    for (const cell of [centre, ...round.state.grid.neighbours(centre)]) ignite(round, cell);
  },
  burst(round, scene, cells) {
    const { state } = round;
    for (const way of WAYS) {
      const actor = actorAt(state, state.grid.neighbour(spotOf(scene), way));
      if (actor) push(round, actor, way, cells, true);
    }
  },
  ground(round, { cell }, id) {
    if (!isFlat(round.state, cell)) return;
    changeGround(round, cell, id);
    const actor = actorAt(round.state, cell);
    if (actor) arrive(round, actor);
  },
  summon(round, scene, id) {
    const { state } = round;
    const species = rowOf(state.content.species, id);
    const [friend, wanted] = [species.role === 'beast', spotOf(scene)];
    const cell = friend || species.role === 'thing' ? freeCellNear(state, wanted) : wanted;
    if (cell === undefined || !isFree(state, cell)) return;
    if (
      friend &&
      state.actors.filter((other) => other.mind === 'follows' && other.species === species)
        .length >= MOST_FRIENDS
    )
      return;
    const actor = addActor(state, species, cell, friend ? 'follows' : undefined);
    const [move] = species.moves;
    // A thing has no mind to mark with, so it comes with its fuse lit.
    if (move && isObject(actor)) actor.intent = { move, way: 0, dx: 0, dy: 0, in: 2, target: -1 };
    tell(round, actor, { type: 'appeared', how: 'summoned' });
  },
  raise({ state }, { self: { cell, camp } }, species) {
    if (!isFree(state, cell)) return;
    const due = lasting(state, BONES_LIE);
    state.arrivals = [...state.arrivals, { cell, species, due, camp, bones: true }];
  },
  horn: (round, { self }, most) => blowHorn(round, self, most),
  noise: (round, { cell }, loudness) => makeNoise(round, cell, loudness),
  expire: ({ state }, { self }) => removeActor(state, self),
  again(round, { self }, every) {
    const { hero, round: now } = round.state;
    if ((hero.readyIn.again ?? 0) > now) return;
    hero.readyIn = { ...hero.readyIn, again: now + every };
    round.free = true;
    tell(round, self, { type: 'no-turn' });
  },
};

const ORDER = Object.keys(VERBS) as (keyof Deed)[];

export function doDeed(round: Round, deed: Deed | undefined, scene: Scene): void {
  if (!deed) return;
  for (const name of ORDER) {
    const value = deed[name];
    if (value !== undefined) (VERBS[name] as Verb<typeof value>)(round, scene, value);
  }
}

// What a move, a relic or a mushroom can do. A new verb is a field of `deed` and a function here.
import { memoize } from '../../../core/memoize';
import {
  addActor,
  fullArmour,
  isHero,
  isMonster,
  isMonsterKind,
  isObject,
  lasting,
  removeActor,
} from '../model/actors';
import {
  actorAt,
  freeCellNear,
  isFlat,
  isFree,
  isSolid,
  opposite,
  stepsTo,
  WAYS,
} from '../model/board';
import { tell } from '../model/events';
import type { Round, Scene } from '../model/round';
import { rowOf } from '../model/rows';
import { NOBODY, type Actor, type State } from '../model/state';
import type { Deed } from '../model/tables';
import { standIn } from '../model/year';
import { announce, blowHorn } from '../physics/arrivals';
import { crashDown } from '../physics/crashing';
import { ignite } from '../physics/fire';
import { gainMp, harm, heal, hold, leaveOpen, stun } from '../physics/harm';
import { arrive, changeGround, enter, push } from '../physics/movement';
import { makeNoise } from '../physics/noise';

type Verb<T> = (round: Round, scene: Scene, value: T) => void;

const BONES_LIE = 3;
const MOST_FRIENDS = 2;
/** Of one kind, for one camp. */
const MOST_SUMMONED = 3;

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

/** No trick clouds the mind of a lord. */
function toCommoner<T>(verb: (round: Round, target: Actor, value: T) => void): Verb<T> {
  return (round, scene, value) => {
    if (!scene.target?.species.phases) toCreature(verb)(round, scene, value);
    // A relic's passing effect fails in silence, or it would fill the log.
    else if (scene.move) tell(round, scene.target, { type: 'status', status: 'unimpressed' });
  };
}

function pushing(mighty: boolean): Verb<number> {
  return toTarget((round, target, cells, { self, way }) => {
    const rams = isHero(self) && round.state.hero.traits.rams === true;
    push(round, target, way, cells + Number(rams), mighty || rams);
  });
}

function stocking(
  stock: 'seeds' | 'burns' | 'armour',
  most: (state: State) => number,
): Verb<number> {
  return (round, { self }, more) => {
    const { hero } = round.state;
    const amount = Math.min(more, most(round.state) - hero[stock]);
    if (amount <= 0) return;
    hero[stock] += amount;
    tell(round, self, { type: 'gained', stock, amount });
  };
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
    const gap = stepsTo(round.state.grid, target.cell, self) - 1;
    push(round, target, opposite(way), Math.min(cells, gap), isHero(self));
  }),
  swap: toTarget((round, target, _, { self }) => {
    if (self.hp <= 0 || target.girth > 0) return;
    target.pushedIn = round.state.round;
    enter(round, self, target.cell, 'swap');
    // One who changes places by choice still faces his victim.
    if (self.intent?.move.quick) self.intent = { ...self.intent, way: opposite(self.intent.way) };
  }),
  leap(round, { self, cell }) {
    if (self.girth > 0) crashDown(round, self, cell);
    else if (isFree(round.state, cell)) enter(round, self, cell, 'leap');
  },
  hold: toCreature(hold),
  stun: toCommoner(stun),
  sleep: toCommoner((round, target, rounds) => {
    if (!isMonster(target)) return stun(round, target, rounds);
    Object.assign(target, {
      mind: 'sleeps',
      intent: null,
      openUntil: lasting(round.state, rounds),
    });
    tell(round, target, { type: 'status', status: 'asleep' });
  }),
  rage: toCommoner((round, target, rounds) => {
    target.ragingUntil = lasting(round.state, rounds);
    target.intent = null;
    if (target.mind === 'sleeps')
      Object.assign(target, { mind: 'seeks', goal: target.cell, openUntil: 0 });
    tell(round, target, { type: 'status', status: 'raging' });
  }),
  open: toCreature((round, target, rounds) => {
    leaveOpen(round, target, rounds);
    tell(round, target, { type: 'status', status: 'open' });
  }),
  heal: toCreature(heal),
  drain(round, { self, target }, hp) {
    if (!target || !isObject(target)) heal(round, self, hp);
  },
  mp(round, { self }, mp) {
    tell(round, self, { type: 'restored', mp: gainMp(round, mp) });
  },
  sap: toTarget((round, target, most) => {
    const { hero } = round.state;
    const mp = isHero(target) ? Math.min(most, hero.mp) : 0;
    hero.mp -= mp;
    if (mp > 0) tell(round, target, { type: 'sapped', mp });
  }),
  seeds: stocking('seeds', () => Infinity),
  burns: stocking('burns', ({ content }) => content.start.burns),
  armour: stocking('armour', ({ hero }) => fullArmour(hero)),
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
    const { state } = round;
    const actor = actorAt(state, cell);
    const buries = actor && (actor.girth > 0 || isSolid(rowOf(state.content.grounds, id)));
    if (!isFlat(state, cell) || buries || state.finds.some((find) => find.cell === cell)) return;
    changeGround(round, cell, id);
    if (!isFlat(round.state, cell))
      round.state.fires = new Map([...round.state.fires].filter(([lit]) => lit !== cell));
    if (actor) arrive(round, actor);
  },
  summon(round, scene, id) {
    const { state } = round;
    const species = rowOf(state.content.species, id);
    const { self } = scene;
    const friend = species.role === 'beast' && isHero(self) && scene.move === undefined;
    const cell = isMonsterKind(species) ? spotOf(scene) : freeCellNear(state, spotOf(scene));
    const kin = state.actors.filter(
      (other) => other.species === species && other.camp === self.camp,
    );
    if (cell === undefined || !isFree(state, cell)) return;
    if (isMonster(self) && species.role !== 'thing' && kin.length >= MOST_SUMMONED) return;
    if (
      friend &&
      state.actors.filter((other) => other.mind === 'follows' && other.species === species)
        .length >= MOST_FRIENDS
    )
      return;
    const actor = addActor(state, species, cell, friend ? 'follows' : undefined);
    if (isMonster(self)) actor.camp = self.camp;
    const [move] = species.moves;
    // A thing has no mind to mark with, so it comes with its fuse lit.
    if (move && isObject(actor))
      actor.intent = { move, way: 0, dx: 0, dy: 0, in: 2, target: NOBODY };
    tell(round, actor, { type: 'appeared', how: 'summoned' });
  },
  raise({ state }, { self, cell, target: dead = self }, species) {
    const taken = !isFree(state, cell) || state.arrivals.some((arrival) => arrival.cell === cell);
    const routed = state.hero.keys.includes(
      state.content.sites.find(({ id }) => id === state.camps[dead.camp]?.id)?.lord ?? '',
    );
    if (taken || routed || dead.species.role !== 'common') return;
    const due = lasting(state, BONES_LIE);
    state.arrivals = [...state.arrivals, { cell, species, due, camp: dead.camp, bones: true }];
  },
  horn: (round, { self }, most) => blowHorn(round, self, most),
  call: ({ state }, { self }, party) =>
    announce(
      state,
      party.map((id) => standIn(state, id)),
      self.camp,
    ),
  hasten(round, { self }, rounds) {
    const { state } = round;
    const { hunt } = state;
    const sooner = hunt ? Math.min(rounds, hunt.due - state.round - 1) : 0;
    if (!hunt || sooner <= 0) return;
    state.hunt = { ...hunt, due: hunt.due - sooner };
    tell(round, self, { type: 'hastened', rounds: sooner });
  },
  noise: (round, { cell }, loudness) => makeNoise(round, cell, loudness),
  expire: ({ state }, { self }) => removeActor(state, self),
  again(round, { self }) {
    round.free = true;
    tell(round, self, { type: 'no-turn' });
  },
};

const ORDER = Object.keys(VERBS) as (keyof Deed)[];

const stepsOf = memoize((deed: Deed) =>
  ORDER.flatMap((name) => {
    const value = deed[name];
    const verb = VERBS[name] as Verb<typeof value>;
    return value === undefined
      ? []
      : (round: Round, scene: Scene): void => verb(round, scene, value);
  }),
);

export function doDeed(round: Round, deed: Deed | undefined, scene: Scene): void {
  if (!deed) return;
  for (const run of stepsOf(deed)) run(round, scene);
}

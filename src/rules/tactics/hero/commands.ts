// The rule for each command: why it may be refused, and what it does.
import { DIRECTIONS, NOWHERE, type Direction, type Point } from '../../../core/grid';
import { mushroomWorks } from '../effects/mushrooms';
import { heroTriggers, strike } from '../effects/settle';
import { addActor, heroOf } from '../model/actors';
import { groundAt, inLineOfSight, isFree, isSolid } from '../model/board';
import type { Command, Refusal } from '../model/commands';
import { tell } from '../model/events';
import type { Round } from '../model/round';
import { rowOf } from '../model/rows';
import type { State } from '../model/state';
import type { Action } from '../model/tables';
import { gainMp, heal } from '../physics/harm';
import { aimAlong } from '../physics/shapes';
import {
  pay,
  refuseAction,
  refusePrice,
  refuseStep,
  SLEIGHT,
  takeNoTurn,
  takeStep,
  useAction,
} from './attacks';
import { actionsOf, closeOffer, gainRelic } from './relics';
import type { Rule } from './rule';
import { eatCrop, isCrop, refuseCrop } from '../year/crops';
import { YEAR_RULES } from '../year/commands';
import { inSiege } from '../model/year';

const wayOf = (direction: Direction): number => DIRECTIONS.indexOf(direction);

const actionNamed = ({ hero }: State, word: string): Action | undefined =>
  actionsOf(hero).find(({ id }) => id === word);

export const defendPrice = ({ content }: State): Pick<Action, 'id' | 'mp' | 'every'> => ({
  id: 'defend',
  mp: content.defend.mp,
  every: 2,
});

export const shoutOf = (state: State): Action =>
  inSiege(state) ? state.content.home.shout : state.content.shout;

function refuseCell(state: State, { x, y }: Point, range: number): Refusal | null {
  const [from, cell] = [heroOf(state).cell, state.grid.cell(x, y)];
  if (cell === NOWHERE || !state.grid.inDisc(from, range, cell))
    return { why: 'too-far', amount: range };
  if (!inLineOfSight(state, from, cell)) return { why: 'out-of-sight' };
  return isSolid(groundAt(state, cell)) ? { why: 'no-room' } : null;
}

const refuseMushroom = ({ hero }: State, colour: string): Refusal | null =>
  hero.pack.includes(colour) ? null : { why: 'none-left', of: 'mushroom' };

function spendMushroom(round: Round, colour: string, cell: number): void {
  const { hero } = round.state;
  hero.pack = hero.pack.toSpliced(hero.pack.indexOf(colour), 1);
  mushroomWorks(round, heroOf(round.state), colour, cell);
}

function offered({ offers: [offer = []] }: State, choice: string): string | undefined {
  return offer.find((id, index) => choice === id || choice === String(index + 1));
}

const isWhole = (state: State): boolean => heroOf(state).hp === heroOf(state).maxHp;

const RULES: { [T in Command['type']]: Rule<T> } = {
  ...YEAR_RULES,
  wait: { refuse: () => null, perform() {} },
  move: {
    refuse: (state, { direction }) => refuseStep(state, wayOf(direction)),
    perform: (round, { direction }) => takeStep(round, wayOf(direction)),
  },
  act: {
    refuse(state, { action, direction }) {
      const row = actionNamed(state, action);
      return row ? refuseAction(state, row, wayOf(direction)) : { why: 'no-such-action' };
    },
    perform: (round, { action, direction }) =>
      useAction(round, actionNamed(round.state, action)!, wayOf(direction)),
  },
  defend: {
    refuse: (state) => refusePrice(state, defendPrice(state)),
    perform(round) {
      const { state } = round;
      pay(round, defendPrice(state));
      state.hero.defendedIn = state.round;
      tell(round, heroOf(state), { type: 'defended' });
    },
  },
  heal: {
    refuse(state) {
      if (state.hero.traits.unhealing) return { why: 'forbidden' };
      if (isWhole(state)) return { why: 'already-full', gauge: 'HP' };
      return refusePrice(state, { id: 'heal', mp: state.content.heal.mp });
    },
    perform(round) {
      const { mp, hp } = round.state.content.heal;
      pay(round, { id: 'heal', mp });
      heal(round, heroOf(round.state), hp);
    },
  },
  flask: {
    refuse(state) {
      const { flask, mp, maxMp, class: heroClass } = state.hero;
      if (flask === 0) return { why: 'none-left', of: 'flask' };
      const useless = mp === maxMp && (heroClass.flask.hp === 0 || isWhole(state));
      return useless ? { why: 'already-full', gauge: 'MP' } : null;
    },
    perform(round) {
      const { hero } = round.state;
      const body = heroOf(round.state);
      hero.flask--;
      tell(round, body, { type: 'drank' });
      heal(round, body, hero.class.flask.hp);
      tell(round, body, { type: 'restored', mp: gainMp(round, hero.class.flask.mp) });
      round.free = true;
    },
  },
  repair: {
    refuse({ hero }) {
      if (hero.kits === 0) return { why: 'none-left', of: 'kit' };
      if (hero.traits.unarmoured) return { why: 'forbidden' };
      return hero.armour < hero.class.armour.blows
        ? null
        : { why: 'already-full', gauge: 'armour' };
    },
    perform(round) {
      const { hero } = round.state;
      hero.kits--;
      hero.armour = hero.class.armour.blows;
      tell(round, heroOf(round.state), { type: 'repaired' });
    },
  },
  shout: {
    refuse: (state) => refusePrice(state, shoutOf(state)),
    perform: (round) => useAction(round, shoutOf(round.state), 0),
  },
  burn: {
    refuse: (state) =>
      state.hero.burns > 0
        ? refuseAction(state, state.content.burn, 0)
        : { why: 'none-left', of: 'burn' },
    perform(round) {
      round.state.hero.burns--;
      useAction(round, round.state.content.burn, 0);
    },
  },
  plant: {
    refuse(state, command) {
      if (state.hero.seeds === 0) return { why: 'none-left', of: 'seed' };
      const refusal = refuseCell(state, command, state.content.range.plant);
      const cell = state.grid.cell(command.x, command.y);
      const bare =
        !refusal &&
        isFree(state, cell) &&
        state.finds.every((find) => find.cell !== cell) &&
        !state.year?.plots.includes(cell);
      return refusal ?? (bare ? null : { why: 'no-room' });
    },
    perform(round, { tree, x, y }) {
      const { state } = round;
      const actor = addActor(state, rowOf(state.content.species, tree), state.grid.cell(x, y));
      state.hero.seeds--;
      tell(round, actor, { type: 'appeared', how: 'summoned' });
      if (actor.species.sprouts) strike(round, actor, actor.species.sprouts, aimAlong(0));
      heroTriggers(round, 'plant');
      if (state.hero.traits.gardener && !refusePrice(state, SLEIGHT)) takeNoTurn(round);
    },
  },
  throw: {
    refuse: (state, command) =>
      refuseMushroom(state, command.item) ??
      refusePrice(state, SLEIGHT) ??
      (state.grid.cell(command.x, command.y) === heroOf(state).cell
        ? { why: 'at-yourself' }
        : null) ??
      refuseCell(state, command, state.content.range.throw),
    perform(round, { item, x, y }) {
      spendMushroom(round, item, round.state.grid.cell(x, y));
      takeNoTurn(round);
    },
  },
  use: {
    refuse: (state, { item }) => (isCrop(state, item) ? refuseCrop : refuseMushroom)(state, item),
    perform: (round, { item }) =>
      isCrop(round.state, item)
        ? eatCrop(round, item)
        : spendMushroom(round, item, heroOf(round.state).cell),
  },
  choose: {
    refuse(state, { choice }) {
      if (state.offers.length === 0) return { why: 'no-offer' };
      return offered(state, choice) ? null : { why: 'not-offered' };
    },
    perform(round, { choice }) {
      const id = offered(round.state, choice)!;
      closeOffer(round.state, id);
      gainRelic(round, id);
      round.free = true;
    },
  },
  pass: {
    refuse: ({ offers }) => (offers.length > 0 ? null : { why: 'no-offer' }),
    perform(round) {
      closeOffer(round.state);
      round.free = true;
    },
  },
};

const ruleOf = ({ type }: Command): Rule<Command['type']> => RULES[type] as Rule<Command['type']>;

/** Why a command would be refused, or null. It changes nothing. */
export function refusalOf(state: State, command: Command): Refusal | null {
  return state.fall ? { why: 'game-over' } : ruleOf(command).refuse(state, command);
}

export function perform(round: Round, command: Command): void {
  ruleOf(command).perform(round, command);
}

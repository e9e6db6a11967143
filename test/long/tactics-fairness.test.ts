// Everything is announced, and nothing is given away.
import { deepStrictEqual } from 'node:assert';
import { sum } from '../../src/core/arithmetic';
import type { Dice } from '../../src/core/dice';
import type { Cell } from '../../src/core/grid';
import { formatCommand } from '../../src/game/tactics/command-text';
import { legalCommands } from '../../src/game/tactics/legal';
import type { Command } from '../../src/rules/tactics/model/commands';
import { look, type Game } from '../../src/game/tactics/game';
import { costOf, preview, refusalIn, viewOf } from '../../src/game/tactics/view';
import { addActor, HERO_ID, heroOf, isHero } from '../../src/rules/tactics/model/actors';
import { groundAt, isFree, sees } from '../../src/rules/tactics/model/board';
import type { GameEvent } from '../../src/rules/tactics/model/events';
import { copyOf, type State } from '../../src/rules/tactics/model/state';
import { resolve } from '../../src/rules/tactics/resolve';
import { atEveryMoment, type Moment } from '../tactics/support/random-games';

/** Trying an unknown mushroom is a gamble that he chooses. */
const gambles = (known: State, command: Command): boolean =>
  'item' in command && !known.tried.includes(command.item);

/** The command that was played, and all the others that he could have played in its place. */
const choicesAt = ({ view: { known }, command, stepped }: Moment): Command[] =>
  [...(stepped.refusal ? [] : [command]), ...legalCommands(known)].filter(
    (choice) => !gambles(known, choice),
  );

test('the hero never loses more HP than his view said that he would', () => {
  let wounds = 0;
  atEveryMoment(16, (moment) => {
    const { before, view, command: played, after } = moment;
    for (const command of choicesAt(moment)) {
      const cost = costOf(view.known, command)!;
      const real = resolve(before.state, command, command === played ? 'round' : 'blows');
      const state = command === played ? after.state : real.state!;
      const harms = real.events!.flatMap((event) =>
        event.type === 'harmed' && event.who === HERO_ID ? event : [],
      );
      const lost = Math.max(
        sum(harms.map(({ amount }) => amount)),
        heroOf(view.known).hp - heroOf(state).hp,
      );
      if (lost > 0) wounds++;
      if (lost > cost.hp || (state.fall && !cost.fatal))
        throw new Error(
          `${formatCommand(command)} was to cost ${cost.hp}, and did ${JSON.stringify(harms)}.`,
        );
    }
  });
  expect(wounds).toBeGreaterThan(0);
});

test('a command is refused just when his view says so, and for the same reason', () => {
  atEveryMoment(40, ({ view, command, stepped }) => {
    expect(refusalIn(view, command)).toEqual(stepped.refusal ?? null);
  });
});

/** What can be seen of a state, in some of its cells. */
function sceneOf(state: State, cells: ReadonlySet<Cell>): unknown {
  const { hero, arrivals, finds, fall } = state;
  return {
    hero: { ...hero, class: hero.class.id },
    fall,
    ground: [...cells].map((cell) => `${groundAt(state, cell).id} ${state.fires.get(cell)}`),
    actors: state.actors
      .filter(({ cell }) => cells.has(cell))
      .map((actor) => ({ ...actor, species: actor.species.id, id: 0, post: 0, goal: 0 })),
    arrivals: arrivals.filter(({ cell }) => cells.has(cell)),
    finds: finds.filter(({ cell }) => cells.has(cell)),
  };
}

/** Whether a blow or a body went where he cannot see, or hit something there. */
function leavesSight({ grid }: State, events: GameEvent[], sensed: ReadonlySet<Cell>): boolean {
  return events.some((event) => {
    const crashed = event.type === 'harmed' && ['ground', 'collision'].includes(event.cause.how);
    if (crashed) return grid.neighbours(event.cell).some((cell) => !sensed.has(cell));
    return event.type !== 'heard' && !sensed.has(event.cell);
  });
}

test('a preview is what then happens, for all that he can see', () => {
  const count = { compared: 0, outOfSight: 0 };
  atEveryMoment(40, (moment) => {
    const { before, view, command, stepped } = moment;
    if (stepped.refusal || gambles(view.known, command)) return;
    const real = resolve(before.state, command, 'action');
    if (leavesSight(before.state, real.events!, view.sensed)) return void count.outOfSight++;
    count.compared++;
    const shown = preview(view, command)!;
    expect(sceneOf(shown.state, view.sensed)).toEqual(sceneOf(real.state!, view.sensed));
    expect(shown.free).toBe(real.free);
  });
  expect(count.outOfSight * 20).toBeLessThan(count.compared);
});

/** The same game, but for all that the hero has no way to know. */
function withOtherSecrets(game: Game, dice: Dice): Game {
  const state = copyOf(game.state);
  const { grid, content } = state;
  const hidden = (cell: Cell): boolean => !game.sensed.has(cell);
  const cells = Array.from({ length: grid.size }, (_, cell) => cell).filter(hidden);
  // A lord's larder is heard, and a large body may reach into view.
  const silent = content.species
    .slice(1)
    .filter(
      ({ id, picture }) => !picture && content.species.every(({ larder }) => larder?.of !== id),
    );
  // Heights stay, since a shadow shows what casts it.
  const alike = content.grounds.map(({ height, opaque }) =>
    [...content.grounds.keys()].filter(
      (row) =>
        row > 0 &&
        content.grounds[row]!.height === height &&
        content.grounds[row]!.opaque === opaque,
    ),
  );
  state.ground = state.ground.map((row, cell) => (hidden(cell) ? dice.pick(alike[row]!)! : row));
  state.fires = new Map([...state.fires].filter(([cell]) => !hidden(cell)));
  state.finds = state.finds.filter(({ seen }) => seen);
  state.actors = state.actors.filter(
    (actor) => !hidden(actor.cell) || (actor.intent ?? dice.chance(50)),
  );
  for (const actor of state.actors.filter((each) => !isHero(each))) {
    [actor.post, actor.goal] = [dice.below(grid.size), dice.below(grid.size)];
    if (hidden(actor.cell)) actor.hp = dice.between(1, actor.maxHp);
  }
  // A flame would show even in the dark.
  const unseen = cells.filter(
    (cell) =>
      isFree(state, cell) && !sees(game.state, heroOf(state).cell, cell, content.range.sight),
  );
  for (const cell of dice.shuffled(unseen).slice(0, 3)) {
    addActor(state, dice.pick(silent)!, cell, 'sleeps');
    state.fires = new Map(state.fires).set(cell, state.round + 1);
    state.finds = [...state.finds, { cell, kind: 'kit', seen: false }];
  }
  state.deck = dice.shuffled(state.deck);
  state.mushrooms = Object.fromEntries(
    Object.entries(state.mushrooms).map(([colour, kind]) => [
      colour,
      state.tried.includes(colour) ? kind : dice.pick(content.mushrooms.kinds)!.id,
    ]),
  );
  const lairs = content.sites.filter(({ lord }) => !lord);
  if (state.year) state.year = { ...state.year, standIns: {} };
  state.camps = state.camps.map((camp) => {
    const resized = { ...camp, size: dice.between(1, 9) };
    if (camp.met || camp.cleared) return resized;
    if (lairs.some(({ id }) => id === camp.id))
      return { ...resized, id: dice.pick(lairs)!.id, sign: dice.below(grid.size) };
    const smokes = content.camps.some(({ id }) => id === camp.id);
    return smokes ? { ...resized, id: dice.pick(content.camps)!.id } : resized;
  });
  return { ...game, state, sensed: look(state) };
}

test('a view is the same, whatever he has not seen or heard', () => {
  atEveryMoment(24, ({ before, view, dice }) => {
    deepStrictEqual(viewOf(withOtherSecrets(before, dice)), view);
  });
});

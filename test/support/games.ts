import { STANDARD_CONTENT } from '../../src/content/standard';
import { Dice } from '../../src/core/dice';
import { advance } from '../../src/game/game';
import { newGame } from '../../src/game/setup/new-game';
import { reportOf } from '../../src/game/view/report';
import { run } from '../../src/play/scripts/run';
import { parseScript } from '../../src/play/scripts/script';
import { Session } from '../../src/play/sessions/session';
import { STREAMS } from '../../src/rules/world/world';

/** The standard tables, but no plant spreads: drawn maps stay as they are drawn. */
export const STILL = {
  ...STANDARD_CONTENT,
  species: STANDARD_CONTENT.species.map((row) =>
    row.kind === 'plant' ? { ...row, spreads: 0 } : row,
  ),
};

/** Rows are separated by "/". */
export const drawing = (text) => ({ name: 'test', text: text.replaceAll('/', '\n') });

export const classic = (map, options = {}) =>
  newGame({ seed: 'test', mode: 'classic', map: drawing(map), content: STILL, ...options });

export const campaign = (map, options = {}) =>
  newGame({ seed: 'test', map: drawing(map), content: STILL, ...options });

export const duel = (hero, enemy, options = {}) =>
  newGame({ seed: 'test', mode: 'duel', hero, enemy, ...options });

/** Plays a script, and returns everything that happened. */
export function play(game, script) {
  const session = new Session(game);
  const happenings = [];
  session.listen((batch) => happenings.push(...batch));
  run(session, { script: parseScript(script, 'test', game.world.content) });
  return happenings;
}

export function rounds(game, count) {
  for (let left = count; left > 0; left--) advance(game);
  return game;
}

export const refusal = (game, script) =>
  play(game, script).find(({ type }) => type === 'refused')?.reason;

export const stop = (game, script) => play(game, script).find(({ type }) => type === 'stopped');

export const hero = (game) => reportOf(game).hero;
export const board = (game) => reportOf(game).board.join('/');
export const count = (game, species) => game.world.board.population(species).count;
export const first = (game, id) => game.world.board.everyone().find((o) => o.species.id === id);
export const vitals = (game) => game.world.hero.body.vitals;
export const sheet = (game) => game.world.hero.sheet;
export const enemy = (game) => game.world.duel.enemy.vitals;

/** The damage of each hit that a species took. */
export const hitsOn = (species, happenings) =>
  happenings.filter((h) => h.type === 'hurt' && h.species === species).map((h) => h.amount);

function loadDice(game, roll) {
  for (const stream of STREAMS) {
    game.world.dice[stream] = Object.assign(new Dice([1, 2, 3, 4]), { below: roll });
  }
  return game;
}

/** Every chance comes up, and every pick is the first: up, right, down, left. */
export const lucky = (game) => loadDice(game, () => 0);
/** No chance comes up, and every pick is the last. */
export const unlucky = (game) => loadDice(game, (limit) => limit - 1);
/** A percentage comes up exactly when it is above `roll`; every other pick is the first. */
export const rolling = (roll, game) => loadDice(game, (limit) => (limit === 100 ? roll : 0));

export const seeds = (howMany, from = 1) =>
  Array.from({ length: howMany }, (_, index) => String(from + index));

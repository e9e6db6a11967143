// Trading blows with a camp is death.
import { TACTICS_CONTENT as CONTENT } from '../../src/content/tactics/tactics';
import { least } from '../../src/core/arithmetic';
import { DIRECTIONS } from '../../src/core/grid';
import { newGame } from '../../src/game/tactics/new-game';
import { statusOf } from '../../src/game/tactics/game';
import { refusalOf } from '../../src/rules/tactics/hero/commands';
import { heroOf, isMonster } from '../../src/rules/tactics/model/actors';
import { wayTo } from '../../src/rules/tactics/model/board';
import type { Command } from '../../src/rules/tactics/model/commands';
import type { State } from '../../src/rules/tactics/model/state';
import { resolve } from '../../src/rules/tactics/resolve';
import { runs } from '../tactics/support/random-games';

const ACTIONS = ['light', 'heavy', 'special', 'defend', 'heal', 'shout', 'burn', 'wait'] as const;
type Action = (typeof ACTIONS)[number];
const MOST_ROUNDS = 100;

/** The action, at the nearest foe that it reaches. When the rules refuse it, he waits. */
function repeat(state: State, action: Action): Command {
  const { cell } = heroOf(state);
  const aimed = action === 'light' || action === 'heavy' || action === 'special';
  const choices = state.actors.filter(isMonster).flatMap((foe) => {
    const direction = DIRECTIONS[wayTo(state.grid, cell, foe.cell)];
    const command: Command | undefined = aimed
      ? direction && { type: 'act', action, direction }
      : { type: action };
    return command && !refusalOf(state, command) ? { command, foe } : [];
  });
  return least(choices, ({ foe }) => state.grid.steps(cell, foe.cell))?.command ?? { type: 'wait' };
}

function wins(enemy: string, hero: string, action: Action, seed: string): boolean {
  const game = newGame({ mode: 'duel', enemy, hero, seed });
  while (statusOf(game) === 'playing' && game.state.round < MOST_ROUNDS)
    game.state = resolve(game.state, repeat(game.state, action)).state!;
  return statusOf(game) === 'won';
}

const ENEMIES = [
  ...CONTENT.camps,
  ...CONTENT.species.filter(({ role }) => role === 'lord' || role === 'dragon'),
];

test.each(ENEMIES.map(({ id }) => id))(
  'no hero beats %s by standing still and repeating one action',
  (enemy) => {
    const beaten = runs(1).flatMap((run) =>
      CONTENT.heroes.flatMap(({ id }) =>
        ACTIONS.filter((action) => wins(enemy, id, action, `still-${run}`)).map(
          (action) => `${id} ${action} still-${run}`,
        ),
      ),
    );
    expect(beaten).toEqual([]);
  },
);

test('a lone goblin is beaten so', () => {
  expect(wins('goblin', 'knight', 'light', 'still-0')).toBe(true);
});

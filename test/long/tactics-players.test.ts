// Errands and bots, in any game.
import { botNamed } from '../../src/bots/tactics';
import { Dice } from '../../src/core/dice';
import { formatCommand } from '../../src/game/tactics/command-text';
import { carryOut, type Errand } from '../../src/play/tactics/errands';
import { TacticsSession } from '../../src/play/tactics/session';
import { heroOf } from '../../src/rules/tactics/model/actors';
import { randomGame, runs } from '../tactics/support/random-games';

/** An errand that comes to a cell this often is going in circles. */
const MOST_VISITS = 12;

function circles(session: TacticsSession, errand: Errand): boolean {
  const visits = new Map<number, number>();
  const walk = carryOut(session, errand);
  while (!walk.next().done) {
    const { cell } = heroOf(session.game.state);
    visits.set(cell, (visits.get(cell) ?? 0) + 1);
    if (visits.get(cell)! > MOST_VISITS) return true;
  }
  return false;
}

test('an errand always ends, and never goes in circles', () => {
  const lost: string[] = [];
  for (const run of runs(12)) {
    const session = new TacticsSession(randomGame(run));
    const { state } = session.game;
    // Hunters would stop any errand, and so would most monsters.
    state.hunt = null;
    if (run % 3 === 0) state.actors = state.actors.slice(0, 1);
    const dice = Dice.seeded(`${run}`, 'errands');
    for (let left = 6; left > 0; left--) {
      const [x, y] = [dice.below(state.grid.width + 1), dice.below(state.grid.height + 1)];
      const errand: Errand = dice.chance(50) ? { type: 'explore' } : { type: 'goto', x, y };
      if (circles(session, errand)) lost.push(`${run}: ${JSON.stringify(errand)}`);
    }
  }
  expect(lost).toEqual([]);
});

test.each([
  ['random', 8, 40],
  ['masher', 8, 40],
  ['novice', 8, 40],
  ['careful', 4, 6],
])('the bot %s is never refused', (name, games, commands) => {
  const refused: string[] = [];
  for (const run of runs(games)) {
    const session = new TacticsSession(randomGame(run));
    for (let left = commands; left > 0 && session.view.status === 'playing'; left--) {
      const command = botNamed(name)(session.view);
      const turn = session.send(command);
      if (turn.refused) refused.push(`${run}: ${formatCommand(command)}: ${turn.refused}`);
    }
  }
  expect(refused).toEqual([]);
});

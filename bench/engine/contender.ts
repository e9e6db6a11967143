// One engine on one board, in a process of its own: contender.ts ours|flocc SIDE ROUNDS
// Prints the organism turns that it played and the seconds of CPU that they took.
import { advance, type Game } from '../../src/game/game';
import { newGame } from '../../src/game/setup/new-game';
import { letterAt } from '../../src/game/worlds/letters';
import { cpuSeconds } from '../support/timing';

const meadow = (side: number): Game =>
  newGame({ mode: 'classic', seed: 'bench', hero: null, width: side, height: side });

/** Every engine starts from this board. */
export function startingRows(side: number): string[] {
  const { world } = meadow(side);
  return world.board.grid.rows((cell) => letterAt(world, cell));
}

function ours(side: number): () => number {
  const game = meadow(side);
  const { board, content } = game.world;
  return () => {
    const turns = content.species.reduce((sum, { id }) => sum + board.population(id).count, 0);
    advance(game);
    return turns;
  };
}

function flocc(side: number): () => number {
  return (require('./flocc') as typeof import('./flocc')).floccWorld(startingRows(side));
}

function race(open: typeof ours, side: number, rounds: number): string {
  const playRound = open(side);
  let turns = 0;
  const seconds = cpuSeconds(() => {
    for (let left = rounds; left > 0; left--) turns += playRound();
  });
  return `${turns} ${seconds}`;
}

if (require.main === module) {
  const [engine, side, rounds] = process.argv.slice(2);
  const open = engine === 'flocc' ? flocc : ours;
  // Both get the same warm-up, so that neither is timed while it is being compiled.
  for (let left = 5; left > 0; left--) race(open, 50, 80);
  console.log(race(open, Number(side), Number(rounds)));
}

// Rounds a second in the default valley, and what a second thread gains.
import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { botNamed } from '../src/bots';
import { sum } from '../src/core/arithmetic';
import { advance, step, type Game } from '../src/game/game';
import { newGame } from '../src/game/setup/new-game';
import type { View } from '../src/game/view/view';
import { run } from '../src/play/scripts/run';
import { Session } from '../src/play/sessions/session';
import type { Command } from '../src/rules/round/commands';
import { HEADER, report } from './support/table';
import { cpuSeconds } from './support/timing';

const SEEDS = Array.from({ length: 20 }, (_, index) => String(index + 1));
const MOST_ROUNDS = 1000;
const PASSES = 3;
const BATCH = 'sim --mode campaign --seeds 1..60 --rounds 2000 --csv';

/** The best of a few passes, so that the first can warm it up. Making the valleys is not timed. */
function roundsASecond(play: (game: Game) => void, hero?: null): number {
  const rates = Array.from({ length: PASSES }, () => {
    const games = SEEDS.map((seed) => newGame({ seed, hero }));
    const seconds = cpuSeconds(() => games.forEach(play));
    return sum(games.map(({ world }) => world.round)) / seconds;
  });
  return Math.round(Math.max(...rates));
}

function batchSeconds(jobs: number): number {
  const start = performance.now();
  const program = path.join(__dirname, '../bin/worldgame.js');
  execFileSync(process.execPath, [program, ...`${BATCH} --jobs ${jobs}`.split(' ')]);
  return (performance.now() - start) / 1000;
}

const recordings = new Map<string, Command[]>();
const withBot = roundsASecond((game) => {
  const careful = botNamed('careful');
  const commands: Command[] = [];
  recordings.set(game.seed, commands);
  run(new Session(game), {
    script: [],
    bot: (view: View) => commands[commands.push(careful(view)) - 1]!,
    maxRounds: MOST_ROUNDS,
  });
});
const recorded = roundsASecond((game) => {
  for (const command of recordings.get(game.seed)!) {
    if (step(game, command).refusal) throw new Error('The recording went astray.');
  }
});
const alone = roundsASecond((game) => {
  while (game.world.round < MOST_ROUNDS) advance(game);
}, null);

console.log(`Rounds a second of CPU, over ${SEEDS.length} seeds\n\n${HEADER}`);
report('The valley with no hero', `${alone}`);
report('A campaign from recorded commands', `${recorded}`, '5000', recorded >= 5000);
report('A campaign with the careful bot', `${withBot}`);
const [one, two] = [batchSeconds(1), batchSeconds(2)];
const gain = `${one.toFixed(1)} s to ${two.toFixed(1)} s: ${(one / two).toFixed(2)}x`;
report('A batch, from 1 job to 2', gain, '1.7x', one / two >= 1.7);

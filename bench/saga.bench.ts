// The saga beside the short campaign: rounds a second, and key to frame where it has most to do.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { botNamed } from '../src/bots';
import { least, sum } from '../src/core/arithmetic';
import { statusOf, step, type Game } from '../src/game/game';
import { newGame } from '../src/game/new-game';
import { cloneGame } from '../src/game/snapshot';
import { Session } from '../src/play/session';
import type { Command } from '../src/rules/commands';
import { heroOf } from '../src/rules/world';
import { bestTinder, UNDISTURBED, WAIT, waitUntil } from './saga/fieldwork';
import { Rig } from './screen/rig';
import { median, percentile } from './support/statistics';
import { HEADER, report } from './support/table';
import { cpuSeconds } from './support/timing';

const SEEDS = Array.from({ length: 6 }, (_, index) => String(index + 1));
const MOST_ROUNDS = 1500;
const PASSES = 3;
const KEYS = 500;
const FRAME_MS = 16;
const home = fs.mkdtempSync(path.join(os.tmpdir(), 'worldgame-bench-'));
const env = { ...process.env, WORLDGAME_HOME: home, TERM: 'xterm-256color', LANG: 'C.UTF-8' };

/** What `careful` does in a game, and the opening of each of its duels for a key. */
function record(mode: string, seed: string) {
  const session = new Session(newGame({ seed, mode }));
  const { game } = session;
  const careful = botNamed('careful');
  const commands: Command[] = [];
  const duels: Game[] = [];
  while (statusOf(game) === 'playing' && game.world.round < MOST_ROUNDS) {
    const [command, before] = [careful(session.view), game.world.duel];
    if (session.send(command)[0]?.type === 'refused') throw new Error('The bot was refused.');
    commands.push(command);
    if (!before && game.world.duel?.enemy.species.carriesKey) duels.push(cloneGame(game));
  }
  return { mode, seed, commands, duels };
}

/** Making the valleys is not timed. */
function roundsASecond(recordings: ReturnType<typeof record>[]): number {
  const games = recordings.map(({ seed, mode }) => newGame({ seed, mode }));
  const seconds = cpuSeconds(() =>
    games.forEach((game, index) => {
      for (const command of recordings[index]!.commands)
        if (step(game, command).refusal) throw new Error('The recording went astray.');
    }),
  );
  return Math.round(sum(games.map(({ world }) => world.round)) / seconds);
}

/** Plays copies of some games on the screen, each until `keyFor` has no key, and times every key. */
async function keyToFrame(
  starts: Game[],
  keyFor: (game: Game, played: number) => string | undefined,
): Promise<{ median: number; slow: number }> {
  const times: number[] = [];
  for (let turn = 0; times.length < KEYS; turn++) {
    const session = new Session(cloneGame(starts[turn % starts.length]!));
    const rig = new Rig(session, env);
    for (let key, swallowed = 0; (key = keyFor(session.game, session.commands.length));) {
      const played = session.commands.length;
      const { ms } = rig.press(key);
      // A key that only raised a question or closed a notice is not counted.
      if (session.commands.length > played) times.push(ms);
      else if (++swallowed > 50) throw new Error(`The screen does not take "${key}".`);
      else rig.press(swallowed % 2 ? 'e' : 'escape');
      await new Promise((resolve) => setTimeout(resolve, 2));
    }
    rig.app.close();
  }
  return { median: median(times), slow: percentile(times, 0.99) };
}

/** The hero stands where Burn lights the most, in the season in which fire runs furthest. */
function tinderbox(seed: string) {
  const game = newGame({ seed, mode: 'saga', content: UNDISTURBED });
  const { world } = game;
  const { seasons, year } = world.content;
  const driest = least(seasons!, ({ fireRuns }) => -fireRuns)!;
  waitUntil(game, seasons!.indexOf(driest) * year!.seasonRounds);
  world.board.move(
    heroOf(world).body,
    bestTinder(world, driest.fireRuns, () => true),
  );
  const trial = cloneGame(game);
  for (step(trial, { type: 'burn' }); trial.world.saga!.fires;) step(trial, WAIT);
  return { game, cells: trial.world.saga!.ash!.length, rounds: trial.world.round - world.round };
}

function reportKeys(name: string, times: { median: number; slow: number }, held: boolean): void {
  const found = `${times.median.toFixed(1)} ms, ${times.slow.toFixed(1)} ms`;
  if (held) report(name, found, `99th under ${FRAME_MS} ms`, times.slow < FRAME_MS);
  else report(name, found);
}

async function main(): Promise<void> {
  const short = SEEDS.map((seed) => record('campaign', seed));
  const long = SEEDS.map((seed) => record('saga', seed));
  // By turns, so that a slow minute costs both alike. The first pass warms them up.
  const passes = Array.from({ length: PASSES }, () => [short, long].map(roundsASecond));
  const best = (index: number): number => Math.max(...passes.map((pass) => pass[index]!));
  const share = best(1) / best(0);
  console.log(`${SEEDS.length} seeds. Key to frame is the median and the 99th percentile.\n`);
  console.log(HEADER);
  report('A recorded campaign, rounds a second', `${best(0)}`);
  report('A recorded saga', `${best(1)}: ${share.toFixed(2)}x`, '0.5x', share >= 0.5);

  for (const [name, recordings] of [
    ["a campaign's duels for a key", short],
    ["lords' duels", long],
  ] as const) {
    const duels = recordings.flatMap((recording) => recording.duels);
    const times = await keyToFrame(duels, ({ world }) => (world.duel ? '1' : undefined));
    reportKeys(`Key to frame in ${name} (${duels.length})`, times, recordings === long);
  }

  const { game, cells, rounds } = least(SEEDS.map(tinderbox), (fire) => -fire.cells)!;
  const keys = (opening: string) => (_: Game, played: number) =>
    played >= rounds ? undefined : played === 0 ? opening : '.';
  reportKeys('Waiting with no fire', await keyToFrame([game], keys('.')), false);
  reportKeys(`The largest fire (${cells} cells)`, await keyToFrame([game], keys('s')), true);
  fs.rmSync(home, { recursive: true });
}

void main();

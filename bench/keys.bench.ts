// From a key to the last byte of its frame: in a fight, through whole sagas, and in the last release's.
import { setTimeout as sleep } from 'node:timers/promises';
import { DIRECTIONS } from '../src/core/grid';
import type { Session } from '../src/play/sessions/session';
import type { GameApp } from '../src/ui/game-app';
import { fight, isAtItsHeight } from './screen/fight';
import { Rig, SIZE } from './screen/rig';
import { built, TODAY } from './support/command';
import { lastRelease } from './support/last-release';
import { median, percentile } from './support/statistics';
import { STURDY } from './support/sturdy';
import { HEADER, report } from './support/table';
import { takeTurns } from './support/turns';

const TRIALS = 4;
const KEYS_A_TRIAL = 250;
const TARGET_MS = 8;
/** Between keys, timers run: the autosave's, and those of a round that is playing out. */
const PAUSE_MS = 2;

const release = lastRelease();
const { TacticsSession } = built<typeof import('../src/play/tactics/session')>(
  TODAY,
  'play/tactics/session',
);
const { botNamed } = built<typeof import('../src/bots/tactics')>(TODAY, 'bots/tactics');
const { formatCommand } = built<typeof import('../src/game/tactics/command-text')>(
  TODAY,
  'game/tactics/command-text',
);
const today = built<{ GameApp: typeof GameApp }>(TODAY, 'ui/game-app');

const wander = (turn: number): string => DIRECTIONS[((turn >> 3) * 7 + (turn >> 6)) % 4]!;

/** He steps and strikes to each side in turn. Only keys at the fight's height count. */
async function inAFight(trial: number): Promise<number[]> {
  const times: number[] = [];
  while (times.length < KEYS_A_TRIAL) {
    const session = TacticsSession.begin(fight(String(trial)));
    const [rig, before] = [new Rig(TODAY, today.GameApp, session), times.length];
    for (let turn = 0; turn < 25 && isAtItsHeight(session.view.known); turn++) {
      const ms = rig.press(DIRECTIONS[(turn + trial + before) % 4]!);
      if (ms !== undefined) times.push(ms);
      await sleep(PAUSE_MS);
    }
    await rig.close();
    if (times.length === before) throw new Error('The fight no longer has five foes and a fire.');
  }
  return times;
}

/** The steps and waits of a novice who lasts are pressed. */
async function inASaga(trial: number): Promise<number[]> {
  const session = TacticsSession.begin({ mode: 'saga', seed: String(trial + 1), content: STURDY });
  const novice = botNamed('novice');
  // One who has begun is given no lessons.
  session.send(novice(session.view));
  const [rig, times] = [new Rig(TODAY, today.GameApp, session), [] as number[]];
  while (times.length < KEYS_A_TRIAL && session.view.status === 'playing') {
    const command = novice(session.view);
    const key = command.type === 'move' ? command.direction : command.type === 'wait' ? '.' : '';
    const ms = key ? rig.press(key) : undefined;
    if (ms === undefined) rig.sendPastTheScreen(formatCommand(command));
    else times.push(ms);
    await sleep(PAUSE_MS);
  }
  await rig.close();
  return times;
}

/** A hero who lasts wanders about, and strikes in a duel. */
async function inTheLastRelease(trial: number): Promise<number[]> {
  const { tablesOf } = built<typeof import('../src/content/editions')>(release, 'content/editions');
  const heroes = tablesOf(2).heroes.map((hero) => ({ ...hero, hp: 10_000 }));
  const session = built<{ Session: typeof Session }>(release, 'play/session').Session.begin({
    mode: 'saga',
    seed: String(trial + 1),
    content: { ...tablesOf(2), heroes },
  });
  const rig = new Rig(release, built<{ App: typeof GameApp }>(release, 'ui/app').App, session);
  const times: number[] = [];
  for (let turn = 0; times.length < KEYS_A_TRIAL && turn < 4 * KEYS_A_TRIAL; turn++) {
    const ms = rig.press(session.view.duel ? '1' : wander(turn));
    if (ms !== undefined) times.push(ms);
    await sleep(PAUSE_MS);
  }
  await rig.close();
  return times;
}

function row(name: string, trials: number[][], target?: number): void {
  const times = trials.flat();
  const slow = percentile(times, 0.99);
  const found = `${median(times).toFixed(1)} ms, ${slow.toFixed(1)} ms, of ${times.length} keys`;
  if (target) report(name, found, `99th at most ${target} ms`, slow <= target);
  else report(name, found);
}

async function main(): Promise<void> {
  const times = await takeTurns(TRIALS, { inASaga, inAFight, inTheLastRelease });
  console.log(`Median and 99th percentile, at ${SIZE.columns}x${SIZE.rows}\n\n${HEADER}`);
  row('A fight of five with fire', times.inAFight, TARGET_MS);
  row('A saga', times.inASaga);
  row("The last release's saga", times.inTheLastRelease);
}

void main();

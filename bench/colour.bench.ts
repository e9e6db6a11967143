// Whole campaigns on a large screen, in 24-bit colour beside 256: key to frame, and the bytes written.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { botNamed } from '../src/bots';
import { sum } from '../src/core/arithmetic';
import { Session } from '../src/play/sessions/session';
import { BASIC_ACTIONS } from '../src/rules/combat/kinds';
import type { Command } from '../src/rules/round/commands';
import type { GameScreen } from '../src/ui/screens/game/game';
import { Rig } from './screen/rig';
import { median, percentile } from './support/statistics';

const SEEDS = ['1', '2'];
const FRAME_MS = 16;
const home = fs.mkdtempSync(path.join(os.tmpdir(), 'worldgame-bench-'));

type Sample = ReturnType<Rig['press']>;

function record(seed: string): Command[] {
  const session = Session.begin({ seed });
  const careful = botNamed('careful');
  const commands: Command[] = [];
  while (session.view.status === 'playing') {
    commands.push(careful(session.view));
    session.send(commands.at(-1)!);
  }
  return commands;
}

function keyFor(command: Command, { view }: Session): string | undefined {
  if (command.type === 'move') return command.direction;
  const index = BASIC_ACTIONS.findIndex((type) => type === command.type);
  return index < 0 || !view.duel ? undefined : String(index + 1);
}

/** Steps and duel actions are pressed and timed. Whatever needs a menu is sent past the screen. */
async function play(
  seed: string,
  commands: Command[],
  COLORTERM: string,
  steps: Sample[],
  blows: Sample[],
): Promise<void> {
  const session = Session.begin({ seed });
  const rig = new Rig(
    session,
    { WORLDGAME_HOME: home, LANG: 'C.UTF-8', TERM: 'xterm-256color', COLORTERM },
    160,
    50,
  );
  const game = rig.app.top as GameScreen;
  for (const command of commands) {
    const [key, played] = [keyFor(command, session), session.commands.length];
    const sample = key && rig.press(key);
    if (sample && session.commands.length > played)
      (command.type === 'move' ? steps : blows).push(sample);
    else session.send(command);
    if (rig.app.top !== game || !sample)
      rig.app.act(() => {
        game.follow();
        rig.app.popTo(game);
      });
    await new Promise((resolve) => setTimeout(resolve, 2));
  }
  rig.app.close();
  const { error } = await rig.app.closed;
  if (error || session.commands.length !== commands.length)
    throw error ?? new Error('The recording went astray.');
}

async function main(): Promise<void> {
  const recordings = SEEDS.map(record);
  for (const [name, COLORTERM] of [
    ['256 colours', ''],
    ['24-bit', 'truecolor'],
  ] as const) {
    const [steps, blows]: [Sample[], Sample[]] = [[], []];
    for (const [index, seed] of SEEDS.entries())
      await play(seed, recordings[index]!, COLORTERM, steps, blows);
    const times = [...steps, ...blows].map(({ ms }) => ms);
    const bytes = steps.map((step) => step.bytes);
    const slow = percentile(times, 0.99);
    console.log(
      `${name} at 160x50, ${steps.length} steps and ${blows.length} duel actions\n` +
        `  key to frame: median ${median(times).toFixed(1)} ms, 99th percentile ${slow.toFixed(1)} ms` +
        ` (${slow < FRAME_MS ? 'under' : 'MISSED:'} ${FRAME_MS})\n` +
        `  bytes for a step: median ${median(bytes)}, mean ${Math.round(sum(bytes) / bytes.length)}, most ${Math.max(...bytes)}`,
    );
  }
  fs.rmSync(home, { recursive: true });
}

void main();

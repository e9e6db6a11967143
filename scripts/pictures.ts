// npm run pictures films the README's round again, from a saga that the careful bot plays.
import fs from 'node:fs';
import path from 'node:path';
import { botNamed } from '../src/bots/tactics';
import { TacticsSession } from '../src/play/tactics/session';
import { isMonster } from '../src/rules/tactics/model/actors';
import type { Command } from '../src/rules/tactics/model/commands';
import type { State } from '../src/rules/tactics/model/state';
import { resolve } from '../src/rules/tactics/resolve';
import { FILL } from '../src/ui/drawing/palette';
import { Keymap } from '../src/ui/keys/keymap';
import { drawGame, type Overrides } from '../src/ui/tactics/draw-game';
import { framesOf } from '../src/ui/tactics/frames';
import { drawEntries, entriesOf } from '../src/ui/tactics/panes/actions';
import { photograph } from './pictures/photograph';
import { svgOf, type Still } from './pictures/svg';

const SIZE = { width: 88, height: 25 };
const SEEDS = { first: 72, count: 150 };
const MS = { before: 2600, frame: 330, after: 4200 };
/** A great round begins with a push, and kills this many, and no more than one by the hero's own weapon. */
const KILLS = 3;
/** A newcomer can follow no more. */
const MOST_FOES = 6;

function isGreat(known: State, command: Command): boolean {
  const foes = known.actors.filter(isMonster);
  const { events = [] } = resolve(known, command, 'blows');
  const causes = events.flatMap((event) =>
    event.type === 'died' && foes.some(({ id }) => id === event.who) ? event.cause.how : [],
  );
  const weapon = causes.filter((how) => how === 'weapon').length;
  const own = resolve(known, command, 'action').events ?? [];
  const pushes = own.some((event) => event.type === 'moved' && event.gait === 'push');
  return causes.length >= KILLS && weapon <= 1 && pushes && foes.length <= MOST_FOES;
}

/** It is searched for, so that it is found again when the rules change. */
function findRound(): [TacticsSession, Command] {
  const bot = botNamed('careful');
  for (let seed = SEEDS.first; seed < SEEDS.first + SEEDS.count; seed++) {
    const session = TacticsSession.begin({ mode: 'saga', seed: `${seed}`, hero: 'knight' });
    session.send({ type: 'go', place: 'forest' });
    while (session.view.status === 'playing' && session.view.known.year?.stage === 'away') {
      const command = bot(session.view);
      if (isGreat(session.view.known, command)) return [session, command];
      session.send(command);
    }
  }
  throw new Error(`None of ${SEEDS.count} sagas had a round with ${KILLS} kills.`);
}

async function film(file: string): Promise<void> {
  const [session, command] = findRound();
  const still = async (ms: number, overrides: Overrides): Promise<Still> => ({
    ms,
    rows: await photograph((pane) => {
      const { known } = session.view;
      const { main, extra } = entriesOf(known, new Keymap({}));
      const { actions, keys } = drawGame(pane, session, overrides);
      drawEntries(actions.fill({ bg: FILL.bar }), main, known, () => {});
      drawEntries(keys.fill({ bg: FILL.bar }), extra, known, () => {});
    }, SIZE),
  });
  const { known, seed } = session.view;
  const stills = [await still(MS.before, {})];
  for (const frame of framesOf(known, resolve(known, command).events!))
    stills.push(await still(MS.frame, { map: frame }));
  const fresh = session.log.length;
  session.send(command);
  stills.push(await still(MS.after, { fresh }));
  fs.writeFileSync(file, svgOf(stills));
  console.log(`${file}: seed ${seed}, round ${known.round}`);
}

film(process.argv[2] ?? path.join(__dirname, '../docs/round.svg')).catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});

// The moments to picture. Each is a predicate, so that it is found again when the rules change.
import { botNamed } from '../../src/bots/tactics';
import type { View } from '../../src/game/tactics/view';
import { TacticsSession } from '../../src/play/tactics/session';
import { isUnaware } from '../../src/rules/tactics/model/actors';
import type { ScreenSize } from '../../src/ui/memory-screen';

interface Subject {
  name: string;
  size: ScreenSize;
  hero: string;
  isReady(view: View): boolean;
}

const FIRST_SEED = 42;
const SEEDS_TO_TRY = 10;
const LAST_ROUND = 5000;
/** By then he has seen enough of the valley to fill the picture. */
const WELL_OUT = 150;

function nearACamp({ known, sensed }: View): boolean {
  const guards = known.actors.filter((actor) => isUnaware(actor) && sensed.has(actor.cell));
  return known.round >= WELL_OUT && guards.length > 1;
}

const isMidBattle = ({ known }: View): boolean =>
  known.actors.some(
    ({ species, hp, maxHp, intent }) => species.role === 'dragon' && hp < maxHp && intent !== null,
  );

export const SUBJECTS: Subject[] = [
  { name: 'valley', size: { width: 132, height: 38 }, hero: 'knight', isReady: nearACamp },
  { name: 'duel', size: { width: 110, height: 34 }, hero: 'knight', isReady: isMidBattle },
];

/** The careful bot plays one saga after another, until the moment comes. */
export function sessionAt({ name, hero, isReady }: Subject): TacticsSession {
  const bot = botNamed('careful');
  for (let seed = FIRST_SEED; seed < FIRST_SEED + SEEDS_TO_TRY; seed++) {
    const session = TacticsSession.begin({ mode: 'saga', seed: `${seed}`, hero });
    while (session.view.status === 'playing' && session.view.known.round < LAST_ROUND) {
      if (isReady(session.view)) return session;
      session.send(bot(session.view));
    }
  }
  throw new Error(`None of ${SEEDS_TO_TRY} sagas came to the moment for ${name}.png.`);
}

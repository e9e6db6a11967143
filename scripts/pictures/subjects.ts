// The moments to picture. Each is a predicate, so that it is found again when the rules change.
import { botNamed } from '../../src/bots';
import type { View } from '../../src/game/view/view';
import { Session } from '../../src/play/session';
import type { ScreenSize } from '../../src/ui/memory-screen';

export interface Subject {
  name: string;
  size: ScreenSize;
  hero: string;
  isReady(view: View): boolean;
}

const FIRST_SEED = 42;
const SEEDS_TO_TRY = 10;
const LAST_ROUND = 5000;
/** About as many cells each way as the valley's picture shows. */
const SHOWN = 20;
/** The cells that must be in his light, and how far from home he may be for the cottage to show. */
const [LIT, NEAR_HOME] = [190, 16];

function isLively({ duel, saga, hero, champion, map, homestead }: View): boolean {
  // An offer, or the last key, would put up a screen of its own.
  if (duel || saga?.offer || !hero || champion?.missingKeys.length === 0) return false;
  if (map.grid.range(hero.cell, homestead!.cottage) > NEAR_HOME) return false;
  const kinds = map.sightings(hero.cell, SHOWN).map(({ species }) => species.kind);
  if (kinds.filter((kind) => kind === 'animal').length < 4) return false;
  if (!kinds.includes('monster') && map.fires().length === 0) return false;
  const around = map.grid.square(hero.cell, SHOWN);
  return (
    around.filter((cell) => map.inSight(cell)).length >= LIT &&
    around.filter((cell) => map.terrain(cell)).length >= 0.7 * around.length
  );
}

function isMidBattle({ duel }: View): boolean {
  if (duel?.bout.enemy.species.role !== 'dragon') return false;
  const { hp, maxHp } = duel.bout.enemy.vitals;
  return hp < 0.7 * maxHp && hp > 0.3 * maxHp && (duel.next?.damage ?? 0) > 0;
}

export const SUBJECTS: Subject[] = [
  { name: 'valley', size: { width: 132, height: 38 }, hero: 'knight', isReady: isLively },
  { name: 'duel', size: { width: 110, height: 34 }, hero: 'knight', isReady: isMidBattle },
];

/** The careful bot plays one saga after another, until the moment comes. */
export function sessionAt({ name, hero, isReady }: Subject): Session {
  const bot = botNamed('careful');
  for (let seed = FIRST_SEED; seed < FIRST_SEED + SEEDS_TO_TRY; seed++) {
    const session = Session.begin({ mode: 'saga', seed: `${seed}`, hero });
    while (session.view.status === 'playing' && session.view.round < LAST_ROUND) {
      if (isReady(session.view)) return session;
      session.send(bot(session.view));
    }
  }
  throw new Error(`None of ${SEEDS_TO_TRY} sagas came to the moment for ${name}.png.`);
}

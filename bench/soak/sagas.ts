import path from 'node:path';
import { botNamed } from '../../src/bots/tactics';
import { TACTICS_CONTENT } from '../../src/content/tactics/tactics';
import { Dice } from '../../src/core/dice';
import { run } from '../../src/play/scripts/run';
import { verify } from '../../src/play/sessions/replay';
import { TacticsSession } from '../../src/play/tactics/session';
import { readAnySave, writeSave } from '../../src/storage/save-file';
import type { TacticsSave } from '../../src/storage/tactics-save-schema';
import { STURDY } from '../support/sturdy';

const LONGEST_STRETCH = 100;
/** A bot that wanders may never end its year. */
const MOST_STRETCHES = 60;

export interface Soaked {
  status: string;
  rounds: number;
  /** Why it does not verify. */
  fault: string | null;
}

function anySaga(seed: string, dice: Dice, bot: string): TacticsSession {
  return TacticsSession.begin({
    seed,
    mode: 'saga',
    hero: dice.pick(TACTICS_CONTENT.heroes)!.id,
    difficulty: dice.pick(['easy', 'normal', 'hard']),
    ordeal: dice.pick([0, 0, dice.between(1, TACTICS_CONTENT.ordeals.length)]),
    // The simple bots would otherwise seldom see a second season.
    content: bot !== 'careful' && dice.chance(50) ? STURDY : undefined,
  });
}

/** A bot plays a saga of rules 3 to its end, saving and loading at random points. */
export function playWholeSaga(folder: string, seed: string, bot: string): Soaked {
  const dice = Dice.seeded(seed, 'soak');
  const file = path.join(folder, 'saga.json');
  let session = anySaga(seed, dice, bot);
  for (let left = MOST_STRETCHES; left > 0 && session.view.status === 'playing'; left--) {
    run(session, { script: [], bot: botNamed(bot), maxRounds: dice.between(1, LONGEST_STRETCH) });
    writeSave(file, session.toSave());
    session = TacticsSession.resume(readAnySave(file) as TacticsSave);
  }
  return { status: session.view.status, rounds: session.round, fault: verify(session.toSave()) };
}

import path from 'node:path';
import { BOT_NAMES, botNamed } from '../../src/bots';
import { Dice } from '../../src/core/dice';
import type { GameOptions } from '../../src/game/setup/options';
import { run } from '../../src/play/scripts/run';
import { verify } from '../../src/play/sessions/replay';
import { Session } from '../../src/play/sessions/session';
import { readSave, writeSave } from '../../src/storage/save-file';

const STRETCHES = 3;
const LONGEST_STRETCH = 150;

function anySaga(seed: string, dice: Dice): GameOptions {
  const [hero, difficulty] = [
    dice.pick(['assassin', 'knight', 'wizard']),
    dice.pick(['easy', 'normal', 'hard']),
  ];
  return { seed, mode: 'saga', hero, difficulty, ordeal: dice.pick([0, 0, 3, 6, 10]) };
}

function anyGame(seed: string, dice: Dice): GameOptions {
  if (dice.chance(25)) return anySaga(seed, dice);
  const mode = dice.pick(['campaign', 'campaign', 'campaign', 'homestead', 'classic', 'duel']);
  const hero = dice.pick(['assassin', 'knight', 'wizard']);
  if (mode === 'duel')
    return { seed, mode, hero, enemy: dice.pick(['skeleton', 'vampire', 'dragon']) };
  const board = {
    width: dice.between(10, 50),
    height: dice.between(10, 36),
    ecology: dice.pick(['living', 'living', 'classic']),
  };
  return mode === 'classic'
    ? { seed, mode, ...board }
    : {
        seed,
        mode,
        hero,
        ...board,
        rules: mode === 'homestead' ? dice.between(1, 2) : undefined,
        difficulty: dice.pick(['easy', 'normal', 'hard']),
      };
}

/** A bot plays some game, saving and loading at random points. Returns why it does not verify, or null. */
export function playInStretches(
  folder: string,
  seed: string,
  options?: GameOptions,
): string | null {
  const dice = Dice.seeded(seed, 'soak');
  const file = path.join(folder, 'soak.json');
  let session = Session.begin(options ?? anyGame(seed, dice));
  const bot = botNamed(dice.pick(session.view.mode === 'saga' ? ['random', 'novice'] : BOT_NAMES)!);
  for (let left = STRETCHES; left > 0; left--) {
    run(session, { script: [], bot, maxRounds: dice.between(1, LONGEST_STRETCH) });
    writeSave(file, session.toSave());
    session = Session.resume(readSave(file));
  }
  return verify(session.toSave());
}

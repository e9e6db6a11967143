import type { AnyBot } from '../../play/custom-bots/chosen-bot';
import { bundledMoves } from '../../play/sessions/bundled-moves';
import type { AnySession } from '../../play/sessions/engine';
import { warn } from '../../storage/warnings';

/** A bot's play on the screen, with a pause before each move, until the game ends or it has `failed`. */
export function* botMoves(
  session: AnySession,
  bot: AnyBot,
  failed?: () => void,
): Generator<void, void> {
  session.note('triumph', 'A bot is playing. Press any key to take over.');
  yield;
  if (typeof bot === 'function') return yield* bundledMoves(session, bot);
  const { customMoves } =
    require('../../play/custom-bots/custom-bot') as typeof import('../../play/custom-bots/custom-bot');
  const fault = yield* customMoves(session, bot, (line) => session.note('speech', line));
  if (!fault) return;
  // A warning is repeated in the shell, where it can be read while the bot is mended.
  warn(fault.message);
  session.note('alarm', 'The bot has failed. You take over.');
  failed?.();
}

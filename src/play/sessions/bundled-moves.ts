import type { AnySession, BundledBot } from './engine';
import { engineOf } from './engines';
import { finish } from './finish';

/** Lets a bundled bot play until the game is over, with a pause after each move. */
export function* bundledMoves(session: AnySession, bot: BundledBot): Generator<void, void> {
  const engine = engineOf(session);
  for (; engine.statusOf(session.game) === 'playing'; yield) {
    session.help.add('bot');
    const [command, played] = [bot(session.view), session.commands.length];
    finish(engine.carryOut(session, command));
    // A refusal changes nothing, so a bot that reads only the view would repeat it for ever.
    if (session.commands.length === played)
      throw new Error(`The bot chose "${engine.formatOrder(command)}", which the rules refuse.`);
  }
}

import type { AnyBot } from '../play/custom-bots/chosen-bot';
import type { AnySession } from '../play/sessions/engine';
import { App } from './app';
import type { Wishes } from './screens/wishes';

/** The app with the game's own screens, each of which loads on first use. They know only `App`. */
export class GameApp extends App {
  showTitle(wishes?: Wishes): void {
    const { TitleScreen } = require('./screens/title') as typeof import('./screens/title');
    this.reset(new TitleScreen(this, wishes));
  }

  play(session: AnySession, loadedFrom?: string, bot?: AnyBot): void {
    const { isTactics } =
      require('../play/sessions/any-session') as typeof import('../play/sessions/any-session');
    if (isTactics(session)) {
      const { playTactics } = require('./tactics/start') as typeof import('./tactics/start');
      return playTactics(this, session, loadedFrom, bot);
    }
    const { startGame } = require('./screens/game/game') as typeof import('./screens/game/game');
    startGame(this, session, loadedFrom, bot);
  }
}

import type { AnyBot } from '../../play/custom-bots/chosen-bot';
import { describeNews } from '../../play/records/chronicle-words';
import { Autosave } from '../../play/saving/autosave';
import { freshSeed } from '../../play/seeds/seeds';
import { TacticsSession } from '../../play/tactics/session';
import { USUAL_VALLEY } from '../../game/tactics/worlds/valley';
import type { App } from '../app';
import { quit, toTitle } from '../screens/game/menu';
import { MomentScreen } from '../screens/game/moment';
import { Controller } from './controller';
import { GameScreen } from './game-screen';
import { LastRoundsScreen } from './last-rounds';
import { teachFirst } from './lessons';
import { ending } from './moments';

const MOST_ACHIEVEMENTS = 3;

/** The same hero on the same terms, in a new valley. */
function nextRun({ game: { mode, difficulty, state } }: TacticsSession): TacticsSession {
  const { hero, grid } = state;
  const side = (name: 'width' | 'height'): number | undefined =>
    grid[name] === USUAL_VALLEY[name] ? undefined : grid[name];
  return TacticsSession.begin({
    mode,
    difficulty,
    seed: freshSeed(),
    hero: hero.class.id,
    ordeal: hero.ordeals.length || undefined,
    width: side('width'),
    height: side('height'),
  });
}

function showEnding(controller: Controller, autosave: Autosave): void {
  const { app, session } = controller;
  const { mode, state } = session.game;
  const fresh = {
    key: 'n',
    label: 'Next run',
    pick: () => app.play(nextRun(session)),
  };
  const choices = [
    { key: 'l', label: 'Look at the map', pick() {} },
    ...(mode === 'saga' && state.year ? [fresh] : []),
    { key: 'a', label: 'This seed again', pick: () => playTactics(app, session.again()) },
    { key: 't', label: 'Title menu', pick: () => toTitle({ app, session, autosave }) },
    { key: 'q', label: 'Quit', pick: () => quit({ app, session, autosave }) },
  ];
  // The chronicle must have the run before it can say what is new.
  autosave.writeIfDue();
  const news = describeNews(autosave.news(), session.content, MOST_ACHIEVEMENTS);
  app.push(new MomentScreen(app, ending(session, choices, news), () => {}));
}

export function playTactics(
  app: App,
  session: TacticsSession,
  loadedFrom?: string,
  bot?: AnyBot,
): void {
  if (session.asleep)
    return app.when(session.woken(), () => playTactics(app, session, loadedFrom, bot));
  const autosave = new Autosave(session, app.folders, loadedFrom);
  const controller = new Controller(app, session, autosave);
  const end = (): void => showEnding(controller, autosave);
  const died = (): boolean => session.view.known.fall !== null && controller.recent.length > 0;
  const screen = new GameScreen(controller, {
    onEnd: () => (died() ? app.push(new LastRoundsScreen(controller, end)) : end()),
  });
  const { mode, known } = session.view;
  app.reset(screen);
  if (bot) controller.handTo(bot);
  else if (mode === 'saga' && known.year && session.commands.length === 0)
    teachFirst(app, known.hero.class.id, () => screen.open());
  else screen.open();
}

import { heroColour } from '../../content/portraits';
import { TACTICS_CONTENT } from '../../content/tactics/tactics';
import type { GameOptions } from '../../game/tactics/new-game';
import { aboutRow } from '../../game/tactics/wording/names';
import type { AnyBot } from '../../play/custom-bots/chosen-bot';
import { freshSeed } from '../../play/seeds';
import { TacticsSession } from '../../play/tactics/session';
import type { App } from '../app';
import { drawLandscape } from '../art/landscape';
import { drawPortrait } from '../art/portraits';
import { SCENES } from '../art/scenes';
import { INK } from '../palette';
import { quit, toTitle } from '../screens/game/menu';
import { MomentScreen } from '../screens/game/moment';
import type { Key } from '../terminal/input';
import { wrap } from '../text';
import { drawHints } from '../widgets/frame';
import { Menu, numbered } from '../widgets/menu';
import { layOutPicture } from '../widgets/picture-page';
import { Controller } from './controller';
import { GameScreen } from './game-screen';
import { ending } from './moments';

export { drawGame } from './draw-game';

const [TEXT_WIDTH, TEXT_ROWS] = [76, 11];

function showEnding(controller: Controller): void {
  const { app, session } = controller;
  const { mode, difficulty, state } = session.game;
  const fresh = {
    key: 'n',
    label: 'A new valley',
    pick: () => chooseHero(app, { mode, difficulty, rules: 3, seed: freshSeed() }),
  };
  const choices = [
    { key: 'l', label: 'Look at the map', pick() {} },
    ...(mode === 'saga' && state.year ? [fresh] : []),
    { key: 'a', label: 'This seed again', pick: () => playTactics(app, session.again()) },
    { key: 't', label: 'Title menu', pick: () => toTitle(controller) },
    { key: 'q', label: 'Quit', pick: () => quit(controller) },
  ];
  app.push(new MomentScreen(app, ending(session, choices), () => {}));
}

export function playTactics(
  app: App,
  session: TacticsSession,
  loadedFrom?: string,
  bot?: AnyBot,
): void {
  const controller = new Controller(app, session, loadedFrom);
  const screen = new GameScreen(controller, () => showEnding(controller));
  app.reset(screen);
  if (bot) controller.handTo(bot);
  else screen.open();
}

export function chooseHero(app: App, options: GameOptions): void {
  const { heroes } = options.content ?? TACTICS_CONTENT;
  const menu = new Menu(() =>
    numbered(
      heroes.map(({ id, name, hp, mp }) => ({
        label: name,
        detail: `${hp} HP, ${mp} MP`,
        pick: () => playTactics(app, TacticsSession.begin({ ...options, hero: id })),
      })),
    ),
  );
  const press = (key: Key): void => {
    if (!menu.press(key) && (key === 'escape' || key === 'q')) app.pop();
  };
  app.push({
    press,
    draw(pane) {
      const hero = heroes[menu.index]!;
      const lines = [
        hero.about,
        ...[hero.light, hero.heavy, hero.special].map(
          (action) => `${action.name}: ${aboutRow(action)}`,
        ),
      ].flatMap((line) => wrap(line, TEXT_WIDTH));
      const [picture, text] = layOutPicture(pane, TEXT_ROWS, TEXT_WIDTH);
      drawLandscape(picture, SCENES.dusk, { dim: true });
      drawPortrait(picture, hero, heroColour(hero.id));
      text.text(0, 0, 'Choose your hero', INK.heading);
      menu.draw(text.part(0, 1, menu.width, heroes.length));
      lines.forEach((line, y) =>
        text.text(0, heroes.length + 2 + y, line, y === 0 ? INK.text : INK.soft),
      );
      drawHints(
        pane,
        [
          ['enter', 'begin'],
          ['down', 'choose', '↑↓'],
          ['escape', 'back'],
        ],
        press,
      );
    },
  });
}

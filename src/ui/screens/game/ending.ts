import fs from 'node:fs';
import { tellStory } from '../../../game/wording/story';
import { commandLineFor } from '../../../play/command-line';
import { describeDeeds, describeMarks, describeOutcome } from '../../../play/obituary';
import { Replay } from '../../../play/replay';
import { drawLandscape } from '../../art/landscape';
import { SCENES } from '../../art/scenes';
import type { Pane } from '../../canvas';
import type { GameController } from '../../game-controller';
import { INK, TONE_INK } from '../../palette';
import type { Screen } from '../../screen';
import type { Key } from '../../terminal/input';
import { padded, wrap, wrapSpans, type Text } from '../../text';
import { drawHints, type Hint } from '../../widgets/frame';
import { Menu, type MenuItem } from '../../widgets/menu';
import { layOutPicture } from '../../widgets/picture-page';
import { openReplay } from '../replay';
import { openScores } from '../scores';
import { WatchScreen } from '../watch';
import { openHistory } from './history';
import { quit, toTitle } from './menu';

const WIDEST = 110;
/** More would push the story off the smallest screen. */
const MOST_COMMAND_LINES = 3;
const SMALLEST_PICTURE = 6;
const MARGIN = 8;

/** How the game ended, the story of the run, and what to do now. */
export class EndingScreen implements Screen {
  private readonly menu: Menu;
  /** What else he can do, in the bar at the foot. */
  private readonly others: MenuItem[];

  constructor(private readonly controller: GameController) {
    const { app, session } = controller;
    const { view, game } = session;
    const oneUp = {
      key: 'u',
      label: 'One-up',
      detail: 'wake at home, for half the score',
      pick() {
        app.pop();
        controller.order({ type: 'oneup' });
      },
    };
    const title = { key: 't', label: 'Title menu', pick: () => toTitle(controller) };
    const items = view.refusal({ type: 'oneup' }) ? [title] : [oneUp, title];
    this.menu = new Menu(() => items);
    const watch = { key: 'w', label: 'watch on', pick: () => app.push(new WatchScreen(app, game)) };
    this.others = [
      { key: 'a', label: 'this seed again', pick: () => app.play(session.again()) },
      ...(view.champion ? [] : [watch]),
      { key: 'r', label: 'replay', pick: () => openReplay(app, new Replay(session.toSave())) },
      { key: 's', label: 'scores', pick: () => openScores(app) },
      { key: 'M', label: 'messages', pick: () => openHistory(controller) },
      { key: 'q', label: 'quit', pick: () => quit(controller) },
    ];
  }

  private footnotes(width: number): Text[] {
    const { session, autosave } = this.controller;
    const command = wrap(commandLineFor(session), width);
    return [
      ...(command.length > MOST_COMMAND_LINES
        ? ['The command that plays it again is in the morgue file.']
        : command),
      ...(fs.existsSync(autosave.morgue) ? wrap(`Morgue file: ${autosave.morgue}`, width) : []),
    ].map((line): Text => [[line, INK.dim]]);
  }

  draw(pane: Pane): void {
    const { session } = this.controller;
    const { view, names, log } = session;
    const won = view.status === 'won';
    const width = Math.min(WIDEST, pane.width - 2);
    const gap: Text[] = pane.height >= 30 ? [''] : [];
    const head: Text[] = [
      ...wrapSpans(
        [
          [
            `${won ? 'Victory' : 'Defeat'}. ${describeOutcome(view, names)}`,
            won ? INK.heading : INK.danger,
          ],
        ],
        width,
      ),
      [[describeDeeds(view), INK.soft]],
      ...describeMarks(session).map((line): Text => [[line, INK.warning]]),
      ...gap,
    ];
    const foot = [...gap, ...this.footnotes(width), ...gap];
    const choices = this.menu.items().length;
    const room =
      pane.height -
      1 -
      SMALLEST_PICTURE * (1 + 2 * gap.length) -
      head.length -
      foot.length -
      choices;
    const story = tellStory(view, names, log.story).flatMap(({ when, text, tone }) =>
      wrap(text, width - MARGIN).map((line, y): Text => [
        [padded(y === 0 ? when : '', MARGIN), INK.dim],
        [line, TONE_INK[tone]],
      ]),
    );
    const lines = [...head, ...story.slice(Math.max(0, story.length - room)), ...foot];
    const [picture, text] = layOutPicture(pane, lines.length + choices, width);
    drawLandscape(picture, won ? SCENES.dawn : SCENES.night, { title: won ? 'Victory' : 'Defeat' });
    lines.forEach((line, y) => text.text(0, y, line));
    this.menu.draw(text.part(0, lines.length, this.menu.width));
    drawHints(
      pane,
      this.others.map(({ key, label }): Hint => [key!, label]),
      (key) => this.press(key),
    );
  }

  press(key: Key): void {
    if (!this.menu.press(key)) this.others.find((item) => item.key === key)?.pick();
  }
}

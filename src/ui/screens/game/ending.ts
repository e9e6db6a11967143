import fs from 'node:fs';
import { ONE_UP_IN_BRIEF } from '../../../game/wording/costs';
import { isChronicled, type News } from '../../../play/records/chronicle';
import { describeNews } from '../../../play/records/chronicle-words';
import { commandLineFor } from '../../../play/scripts/command-line';
import { Replay } from '../../../play/sessions/replay';
import type { GameController } from '../../controller/game-controller';
import type { Pane } from '../../drawing/canvas';
import { INK } from '../../drawing/palette';
import { wrap, type Text } from '../../drawing/text';
import { drawEpilogue, epilogueWidth } from '../../panes/epilogue';
import type { Screen } from '../../screen';
import type { Key } from '../../terminal/keys';
import { drawHints, type Hint } from '../../widgets/frame';
import { Menu, type MenuItem } from '../../widgets/menu';
import { openChronicle } from '../chronicle';
import { openReplay } from '../replay';
import { openScores } from '../scores';
import { WatchScreen } from '../watch';
import { openHistory } from './history';
import { quit, toTitle } from './menu';

/** More would push the story off the smallest screen. */
const MOST_COMMAND_LINES = 3;
/** Likewise, on a screen under `ROOMY` rows. */
const MOST_ACHIEVEMENTS = 7;
const ROOMY = 30;

/** How the game ended, the story of the run, and what to do now. */
export class EndingScreen implements Screen {
  private readonly menu: Menu;
  /** What else he can do, in the bar at the foot. */
  private readonly others: MenuItem[];
  private news: News | undefined;

  constructor(private readonly controller: GameController) {
    const { app, session } = controller;
    const { view, game } = session;
    const oneUp = {
      key: 'u',
      label: 'One-up',
      detail: ONE_UP_IN_BRIEF,
      pick() {
        app.pop();
        controller.order({ type: 'oneup' });
      },
    };
    const title = { key: 't', label: 'Title menu', pick: () => toTitle(controller) };
    const items = view.refusal({ type: 'oneup' }) ? [title] : [oneUp, title];
    this.menu = new Menu(() => items);
    const watch = { key: 'w', label: 'watch on', pick: () => app.push(new WatchScreen(app, game)) };
    const chronicle = {
      key: 'c',
      label: 'chronicle',
      pick: () => openChronicle(app, view.content.edition),
    };
    this.others = [
      { key: 'a', label: 'this seed again', pick: () => app.play(session.again()) },
      ...(view.champion ? [] : [watch]),
      { key: 'r', label: 'replay', pick: () => openReplay(app, new Replay(session.toSave())) },
      { key: 's', label: 'scores', pick: () => openScores(app) },
      ...(isChronicled(view.mode) ? [chronicle] : []),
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
    const footnotes = this.footnotes(epilogueWidth(pane));
    const { session, autosave } = this.controller;
    // The ending is written after its first frame.
    if (!autosave.due) this.news ??= autosave.news();
    const most = pane.height < ROOMY ? MOST_ACHIEVEMENTS : Infinity;
    const news = this.news && describeNews(this.news, session.view.content, most);
    const foot = drawEpilogue(pane, session, footnotes, this.menu.items().length, news);
    this.menu.draw(foot.part(0, 0, this.menu.width));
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

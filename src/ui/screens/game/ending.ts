import fs from 'node:fs';
import { ONE_UP_IN_BRIEF } from '../../../game/wording/costs';
import { commandLineFor } from '../../../play/command-line';
import { describeDeeds, describeMarks, describeOutcome } from '../../../play/obituary';
import { Replay } from '../../../play/replay';
import type { Pane } from '../../canvas';
import type { GameController } from '../../game-controller';
import { INK, TONE_INK } from '../../palette';
import type { Screen } from '../../screen';
import type { Key } from '../../terminal/input';
import { wrap, type Text } from '../../text';
import { drawFrame } from '../../widgets/frame';
import { Menu, type MenuItem } from '../../widgets/menu';
import { openReplay } from '../replay';
import { openScores } from '../scores';
import { WatchScreen } from '../watch';
import { openHistory } from './history';
import { quit, toTitle } from './menu';

const WIDTH = 76;
/** More would push the menu off the smallest screen. */
const MOST_COMMAND_LINES = 4;

/** How the game ended, the story of the run, and what to do now. */
export class EndingScreen implements Screen {
  private readonly menu: Menu;
  private readonly marks: string[];
  private readonly command: string[];

  constructor(private readonly controller: GameController) {
    const { app, session } = controller;
    const { view, game } = session;
    this.marks = describeMarks(session);
    this.command = wrap(commandLineFor(session), WIDTH - 4);
    if (this.command.length > MOST_COMMAND_LINES)
      this.command = ['The command that plays it again is in the morgue file.'];
    const again = (): void => app.play(session.again());
    const watch = {
      key: 'w',
      label: 'Watch the world go on',
      pick: () => app.push(new WatchScreen(app, game)),
    };
    const oneUp = {
      key: 'u',
      label: 'One-up',
      detail: ONE_UP_IN_BRIEF,
      pick() {
        app.pop();
        controller.order({ type: 'oneup' });
      },
    };
    const items: MenuItem[] = [
      ...(view.refusal({ type: 'oneup' }) ? [] : [oneUp]),
      { key: 't', label: 'Title menu', pick: () => toTitle(controller) },
      { key: 'a', label: 'Play this seed again', pick: again },
      ...(view.champion ? [] : [watch]),
      {
        key: 'r',
        label: 'Watch the replay',
        pick: () => openReplay(app, new Replay(session.toSave())),
      },
      { key: 's', label: 'Scores', pick: () => openScores(app) },
      { key: 'M', label: 'Read the messages', pick: () => openHistory(controller) },
      { key: 'q', label: 'Quit', pick: () => quit(controller) },
    ];
    this.menu = new Menu(() => items);
  }

  draw(pane: Pane): void {
    const { view, names, log } = this.controller.session;
    const won = view.status === 'won';
    const head: Text[] = [
      '',
      [[won ? 'V I C T O R Y' : 'D E F E A T', won ? INK.heading : INK.danger]],
      describeOutcome(view, names),
      [[describeDeeds(view), INK.soft]],
      ...this.marks.map((line): Text => [[line, INK.warning]]),
      '',
    ];
    const { morgue } = this.controller.autosave;
    const foot = [
      '',
      ...this.command,
      ...(fs.existsSync(morgue) ? wrap(`Morgue file: ${morgue}`, WIDTH - 4) : []),
      '',
    ];
    const choices = this.menu.items().length;
    const room = pane.height - 2 - head.length - foot.length - choices;
    const story = room > 0 ? log.story.slice(0, -1).slice(-room) : [];
    const inside = drawFrame(pane.centred(WIDTH, pane.height - room + story.length), '');
    head.forEach((line, y) => inside.centre(y, line));
    story.forEach(({ round: when, text, tone }, y) => {
      inside.text(0, head.length + y, [
        [`${when}  `.padStart(8), INK.dim],
        [text, TONE_INK[tone]],
      ]);
    });
    foot.forEach((line, y) => inside.centre(head.length + story.length + y, line, INK.magic));
    this.menu.draw(inside.part(0, inside.height - choices).centred(this.menu.width, choices));
  }

  press(key: Key): void {
    this.menu.press(key);
  }
}

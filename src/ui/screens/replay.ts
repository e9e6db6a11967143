import { quoted } from '../../core/words';
import { isTactics } from '../../play/sessions/any-session';
import type { AnySession } from '../../play/sessions/engine';
import { engineOf } from '../../play/sessions/engines';
import type { Replay } from '../../play/sessions/replay';
import type { Session } from '../../play/sessions/session';
import type { App } from '../app';
import type { Pane } from '../drawing/canvas';
import { FILL, INK } from '../drawing/palette';
import type { Aftermath } from '../panes/aftermath';
import { drawBoard } from '../panes/board';
import { drawDuel } from '../panes/duel';
import { layOutMap } from '../panes/layout';
import { drawLog } from '../panes/log';
import { drawSidebar } from '../panes/sidebar';
import type { Screen } from '../screen';
import type { Key } from '../terminal/keys';
import { drawHints, type Hint } from '../widgets/frame';
import { drawBar } from '../widgets/gauge';
import { Playback } from '../widgets/playback';
import { tellUser } from './popup';
import { Prompt } from './prompt';

const PAGE = 50;
const STEPS = new Map<Key, number>([
  ['left', -1],
  ['h', -1],
  [',', -1],
  ['right', 1],
  ['l', 1],
  ['pageup', -PAGE],
  ['pagedown', PAGE],
  ['home', -Infinity],
  ['end', Infinity],
]);

/** The map or the duel, but for the last row. Returns the room where a player's choices would be. */
export function drawRecordedGame(pane: Pane, { view, log }: Session, aftermath?: Aftermath): Pane {
  if (view.duel) {
    const { menu } = drawDuel(pane, view, view.duel, log, aftermath);
    return menu.part(2, 2, menu.width - 4);
  }
  const layout = layOutMap(pane, view);
  drawBoard(layout.board, view);
  drawSidebar(layout.sidebar, view);
  drawLog(layout.log, log, view.round);
  return layout.goal.part(0, 0, layout.goal.width - 1);
}

function drawAnyGame(pane: Pane, session: AnySession): Pane {
  if (!isTactics(session)) return drawRecordedGame(pane, session);
  const { drawGame } = require('../tactics/draw-game') as typeof import('../tactics/draw-game');
  return drawGame(pane, session).actions.part(1, 0, pane.width - 2);
}

class ReplayScreen implements Screen {
  /** What its rules call one. */
  private readonly fight: string;
  private readonly playback: Playback;
  private remark = '';

  constructor(
    private readonly app: App,
    private readonly replay: Replay,
  ) {
    this.fight = engineOf(replay.session).fight;
    this.playback = new Playback(app, () => {
      replay.seek(replay.position + 1);
      return replay.position < replay.length;
    });
  }

  draw(pane: Pane): void {
    this.drawProgress(drawAnyGame(pane, this.replay.session));
    const [play, , speed] = this.playback.hints;
    const hints: Hint[] = [
      play!,
      ['right', 'step', '←→'],
      speed!,
      ['g', 'round'],
      ['d', `next ${this.fight}`],
      ['t', 'take over'],
      ['q', 'back'],
    ];
    drawHints(pane, hints, (key) => this.press(key));
  }

  press(key: Key): void {
    const { replay, app } = this;
    this.remark = '';
    if (this.playback.press(key)) return;
    this.playback.pause();
    if (STEPS.has(key)) replay.seek(replay.position + STEPS.get(key)!);
    else if (key === 'd') this.remark = replay.seekNextFight() ? '' : `no more ${this.fight}s`;
    else if (key === 'g')
      app.push(
        new Prompt(app, 'Go to round', `From 0 to ${replay.lastRound}.`, (text) => this.goTo(text)),
      );
    else if (key === 't') app.play(replay.takeOver());
    else if (key === 'q' || key === 'escape') app.pop();
  }

  leave(): void {
    this.playback.pause();
  }

  private goTo(text: string): void {
    if (/^\d+$/.test(text)) this.replay.seekRound(Number(text));
    else tellUser(this.app, 'Not a round', `${quoted(text)} is not a round; give a whole number.`);
  }

  private drawProgress(pane: Pane): void {
    const { replay } = this;
    const label = `Replay: round ${replay.session.round} of ${replay.lastRound}, ${this.remark || this.playback.state}`;
    const bar = pane.part(pane.text(0, 0, label.padEnd(44), INK.key), 0, pane.width, 1);
    drawBar(bar, replay.position, replay.length, FILL.mp);
    bar.onClick((_, x) =>
      replay.seek(Math.round((x * replay.length) / Math.max(1, bar.width - 1))),
    );
  }
}

export function openReplay(app: App, replay: Replay): void {
  app.push(new ReplayScreen(app, replay));
  if (replay.fault)
    tellUser(
      app,
      'This recording strays',
      `You can watch it as far as it goes, but ${replay.fault}`,
    );
}

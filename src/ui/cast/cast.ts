import { printable } from '../../core/words';
import { isTactics } from '../../play/sessions/any-session';
import type { AnySession } from '../../play/sessions/engine';
import type { Replay } from '../../play/sessions/replay';
import type { Folders } from '../../storage/folders';
import type { Save } from '../../storage/save-schema';
import type { Settings } from '../../storage/settings';
import type { TacticsSave } from '../../storage/tactics-save-schema';
import type { App } from '../app';
import type { Pane } from '../drawing/canvas';
import { FILL, INK } from '../drawing/palette';
import { MemoryScreen, type ScreenSize } from '../memory-screen';
import { drawBar } from '../widgets/gauge';
import { Asciicast } from './asciicast';
import type { Shot } from './pace';
import { shotsOf } from './shots';
import { tacticsShots } from './tactics-shots';

function titleOf(session: AnySession): string {
  const { mode, seed } = session.view;
  const hero = isTactics(session)
    ? session.view.known.hero.class
    : session.view.champion?.heroClass;
  return printable(`worldgame: ${mode}${hero ? `, ${hero.name}` : ''}, seed ${seed}`);
}

function shotsFor(app: App, replay: Replay): Generator<Shot> {
  return isTactics(replay.session)
    ? tacticsShots(app, replay as Replay<TacticsSave>)
    : shotsOf(app, replay as Replay<Save>);
}

/** It takes the place of the key hints, which a viewer cannot use. */
function drawCaption(pane: Pane, title: string, { position, length }: Replay): void {
  const line = pane.row(pane.height - 1).fill({ bg: FILL.bar });
  const bar = pane.width >> 2;
  line.part(1, 0, line.width - bar - 3).text(0, 0, title, INK.soft);
  drawBar(line.part(line.width - bar - 1, 0, bar), position, Math.max(1, length), FILL.mp);
}

/** Films a recording from where it stands. */
export async function castOf(
  replay: Replay,
  size: ScreenSize,
  folders: Folders,
  settings: Partial<Settings>,
): Promise<Asciicast> {
  const title = titleOf(replay.session);
  const cast = new Asciicast(size, title);
  const screen = new MemoryScreen(size, folders, settings);
  const { app } = screen;
  // Taking over a terminal is no part of the film.
  screen.take();
  try {
    for (const shot of shotsFor(app, replay)) {
      const draw = (pane: Pane): void => {
        shot.draw(pane);
        drawCaption(pane, title, replay);
      };
      app.act(() => app.reset({ draw, press() {} }));
      cast.add(screen.take(), shot.ms);
    }
  } finally {
    await screen.close();
  }
  return cast;
}

// A look inside the save that is chosen on the load screen.
import { BadInput } from '../../core/bad-input';
import { counted } from '../../core/words';
import { describeGame } from '../../game/wording/game-names';
import { isTactics, resumeSession } from '../../play/sessions/any-session';
import type { AnySession } from '../../play/sessions/engine';
import { heroOf } from '../../rules/tactics/model/actors';
import { readAnySave } from '../../storage/save-file';
import type { SaveEntry } from '../../storage/save-folder';
import type { Pane } from '../drawing/canvas';
import { FILL, INK } from '../drawing/palette';
import { wrapSpans, type Span } from '../drawing/text';
import { drawBareOverview } from '../panes/overview';
import { drawMiniature } from '../tactics/panes/miniature';

export interface Preview {
  picture?(pane: Pane): void;
  facts: Span[];
}

const FACT_ROWS = 8;

function pictureOf(session: AnySession): Preview['picture'] {
  if (isTactics(session)) return (pane) => drawMiniature(pane, session.view.known);
  if (session.game.mode.board) return (pane) => drawBareOverview(pane, session.view);
  return undefined;
}

function heroFacts(session: AnySession): Span[] {
  if (!isTactics(session)) return [];
  const { known } = session.view;
  const { hp, maxHp } = heroOf(known);
  const held = [counted(known.hero.keys.length, 'key'), counted(known.hero.relics.length, 'relic')];
  return [[`${hp}/${maxHp} HP, ${held.join(', ')}`, INK.good]];
}

/** Reads the whole save. One that cannot be read says why. */
export function previewOf({ file, name }: SaveEntry): Preview {
  try {
    const session = resumeSession(readAnySave(file));
    const { mode, seed, score } = session.view;
    return {
      picture: pictureOf(session),
      facts: [
        [describeGame(mode, session.content.edition, seed), INK.text],
        ...heroFacts(session),
        [`Round ${session.round}, ${session.game.difficulty}, score ${score}`, INK.soft],
        // An autosave's name is too long for a line, and parts best after its date.
        ...name.split(/(?<=^auto-.*\d-)(?=.*-of-)(?=\D)/).map((part): Span => [part, INK.dim]),
      ],
    };
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    return { facts: [[error.message, INK.warning]] };
  }
}

export function drawPreview(pane: Pane, { picture, facts }: Preview): void {
  const tall = picture ? Math.min(pane.height - FACT_ROWS, pane.width >> 1) : 0;
  picture?.(pane.part(0, 0, pane.width, tall).fill({ bg: FILL.panel }));
  facts
    .flatMap((fact) => wrapSpans([fact], pane.width))
    .forEach((line, y) => pane.text(0, (tall && tall + 1) + y, line));
}

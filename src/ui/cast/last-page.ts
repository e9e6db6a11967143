import { tellStory } from '../../game/wording/story';
import { describeDeeds, describeMarks, describeOutcome } from '../../play/obituary';
import type { Session } from '../../play/session';
import { drawLandscape } from '../art/landscape';
import { SCENES } from '../art/scenes';
import type { Pane } from '../canvas';
import { INK, TONE_INK } from '../palette';
import { padded, wrap, wrapSpans, type Text } from '../text';
import { layOutPicture } from '../widgets/picture-page';

const WIDEST = 110;
const MARGIN = 8;

/** The ending, without the menu and the file names that only its player has a use for. */
export function drawLastPage(pane: Pane, session: Session): void {
  const { view, names, log } = session;
  const won = view.status === 'won';
  const title = won ? 'Victory' : 'Defeat';
  const width = Math.min(WIDEST, pane.width - 2);
  const outcome = `${title}. ${describeOutcome(view, names)}`;
  const head: Text[] = [
    ...wrapSpans([[outcome, won ? INK.heading : INK.danger]], width),
    [[describeDeeds(view), INK.soft]],
    ...describeMarks(session).map((line): Text => [[line, INK.warning]]),
    '',
  ];
  const story = tellStory(view, names, log.story).flatMap(({ when, text, tone }) =>
    wrap(text, width - MARGIN).map((line, y): Text => [
      [padded(y === 0 ? when : '', MARGIN), INK.dim],
      [line, TONE_INK[tone]],
    ]),
  );
  const lines = [...head, ...story.slice(head.length - (pane.height >> 1))];
  const [picture, text] = layOutPicture(pane, lines.length, width);
  drawLandscape(picture, won ? SCENES.dawn : SCENES.night, { title });
  lines.forEach((line, y) => text.text(0, y, line));
}

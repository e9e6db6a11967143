import { least } from '../../core/arithmetic';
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
const SMALLEST_PICTURE = 6;
const MARGIN = 8;

export const epilogueWidth = (pane: Pane): number => Math.min(WIDEST, pane.width - 2);

/** How a game ended, and its story. Returns the `spare` rows that it leaves at the foot. */
export function drawEpilogue(
  pane: Pane,
  session: Session,
  footnotes: readonly Text[] = [],
  spare: number = 0,
  news: readonly string[] = [],
): Pane {
  const { view, names, log } = session;
  const won = view.status === 'won';
  const title = won ? 'Victory' : 'Defeat';
  const width = epilogueWidth(pane);
  const gap: Text[] = pane.height >= 30 ? [''] : [];
  const head: Text[] = [
    ...wrapSpans(
      [[`${title}. ${describeOutcome(view, names)}`, won ? INK.heading : INK.danger]],
      width,
    ),
    [[describeDeeds(view), INK.soft]],
    ...describeMarks(session).map((line): Text => [[line, INK.warning]]),
    ...news.flatMap((words) => wrapSpans([[words, INK.good]], width)),
    ...gap,
  ];
  const foot = footnotes.length > 0 ? [...gap, ...footnotes, ...gap] : [];
  const room =
    pane.height - 1 - SMALLEST_PICTURE * (1 + gap.length) - head.length - foot.length - spare;
  const chapters = tellStory(view, names, log.story);
  const passages = chapters.map(({ text }) => wrap(text, width - MARGIN));
  // The longest passage gives up a line, so that no season of the year goes untold.
  while (passages.flat().length > room && passages.some(({ length }) => length > 1)) {
    const longest = least(passages, ({ length }) => -length)!;
    longest.pop();
    longest.push(longest.pop()!.replace(/\S*.?$/, '…'));
  }
  const story = chapters.flatMap(({ when, tone }, index) =>
    passages[index]!.map((line, y): Text => [
      [padded(y === 0 ? when : '', MARGIN), INK.dim],
      [line, TONE_INK[tone]],
    ]),
  );
  const lines = [...head, ...story.slice(Math.max(0, story.length - room)), ...foot];
  const [picture, text] = layOutPicture(pane, lines.length + spare, width);
  drawLandscape(picture, won ? SCENES.dawn : SCENES.night, { title });
  lines.forEach((line, y) => text.text(0, y, line));
  return text.part(0, lines.length);
}

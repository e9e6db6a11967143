import { least } from '../../core/arithmetic';
import { tellStory } from '../../game/wording/story';
import { describeMarks } from '../../play/records/morgue';
import { describeDeeds, describeOutcome } from '../../play/records/obituary';
import type { Session } from '../../play/sessions/session';
import { drawLandscape } from '../art/landscape';
import { SCENES } from '../art/scenes';
import type { Pane } from '../drawing/canvas';
import { INK, TONE_INK } from '../drawing/palette';
import { padded, wrap, wrapSpans, type Text } from '../drawing/text';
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
  const told = chapters.map(({ text }) => text.split(/(?<=\.) /));
  const linesOf = (sentences: string[]): string[] => wrap(sentences.join(' '), width - MARGIN);
  // The longest passage gives up its first sentence, so that no season of the year goes untold.
  while (told.flatMap(linesOf).length > room && told.some(({ length }) => length > 1))
    least(
      told.filter(({ length }) => length > 1),
      (sentences) => -linesOf(sentences).length,
    )!.shift();
  const story = chapters.flatMap(({ when, tone }, index) =>
    linesOf(told[index]!).map((line, y): Text => [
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

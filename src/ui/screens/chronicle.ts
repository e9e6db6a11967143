import { counts, type Chronicle } from '../../play/records/chronicle';
import {
  dayOf,
  describeApart,
  describeTerms,
  describeTotals,
  heroOfRun,
  NO_SAGAS,
  outcomeOf,
  passagesOf,
} from '../../play/records/chronicle-words';
import { chroniclesOf } from '../../play/records/chronicles';
import { readChronicle, type Run } from '../../storage/chronicle';
import type { App } from '../app';
import { drawLandscape } from '../art/landscape';
import { SCENES } from '../art/scenes';
import type { Pane } from '../drawing/canvas';
import { INK, TONE_INK, type Style } from '../drawing/palette';
import { padded, wrap, type Span, type Text } from '../drawing/text';
import type { Screen } from '../screen';
import type { Key } from '../terminal/keys';
import { drawHeader, drawHints, drawRule, type Hint } from '../widgets/frame';
import { Menu, type MenuItem } from '../widgets/menu';
import { Scroll } from '../widgets/scroll';
import { Pager } from './pager';
import { reportingBadInput } from './popup';
import { openScores } from './scores';

const TABS = ['Sagas', 'Achievements'] as const;
const WIDEST = 120;
const LIST_WIDTH = 30;
const MARGIN = 9;
/** A screen with more rows than the words need has a picture, if this much of one fits. */
const PICTURE = { least: 8, most: 16, wordsNeed: 31 };

const PASSAGE_INK = new Map<string, Style>([
  ['Relics', TONE_INK.speech],
  ['Talents', TONE_INK.speech],
  ['Home', TONE_INK.speech],
  ['Feats', INK.good],
  ['Unused', TONE_INK.bad],
]);

const paragraph = (words: string, ink: Style, width: number): Text[] =>
  wrap(words, width).map((line) => [[line, ink]]);

function pageOf(run: Run, width: number): Text[] {
  return [
    ...paragraph(outcomeOf(run), run.status === 'won' ? INK.heading : INK.danger, width),
    ...paragraph(describeTerms(run), INK.soft, width),
    ...describeApart(run).flatMap((words) => paragraph(words, INK.warning, width)),
    '',
    ...passagesOf(run).flatMap(({ when, text }) =>
      wrap(text, width - MARGIN).map((line, y): Text => [
        [padded(y === 0 ? when : '', MARGIN), INK.dim],
        [line, PASSAGE_INK.get(when) ?? INK.text],
      ]),
    ),
    '',
    ...paragraph(run.command, INK.dim, width),
  ];
}

function itemOf(run: Run): MenuItem {
  const detail: Span = [dayOf(run), run.status === 'won' ? INK.key : INK.dim];
  const label = `${run.status === 'won' ? '◆' : '◇'} ${heroOfRun(run)}`;
  return { label, detail: [detail], unavailable: !counts(run), pick() {} };
}

/** The player's past sagas, newest first, and the achievements that they earned. */
class ChronicleScreen implements Screen {
  private tab: (typeof TABS)[number] = 'Sagas';
  private readonly runs: Run[];
  private readonly menus: Record<(typeof TABS)[number], Menu>;
  private readonly scroll = new Scroll();

  constructor(
    private readonly app: App,
    private readonly chronicle: Chronicle,
    /** Those of other rules, in the order in which `e` turns to them. */
    private readonly others: Chronicle[],
  ) {
    this.runs = chronicle.runs.toReversed();
    const sagas = this.runs.map(itemOf);
    const honours = chronicle.achievements.map(({ name, about, firstRun }): MenuItem => {
      const earned = firstRun !== null;
      const detail: Text = earned ? [[about, INK.good]] : about;
      return { label: `${earned ? '◆' : '◇'} ${name}`, detail, unavailable: !earned, pick() {} };
    });
    this.menus = { Sagas: new Menu(() => sagas), Achievements: new Menu(() => honours) };
  }

  draw(pane: Pane): void {
    const spare = Math.min(PICTURE.most, pane.height - PICTURE.wordsNeed);
    const tall = spare >= PICTURE.least ? spare : 0;
    if (tall > 0) {
      const scene = this.chronicle.highestOrdeal === null ? SCENES.night : SCENES.dawn;
      drawLandscape(pane.part(0, 0, pane.width, tall), scene, { title: 'Chronicle' });
    }
    const [width, top] = [Math.min(WIDEST, pane.width), tall > 0 ? tall + 1 : 0];
    const book = pane.part((pane.width - width) >> 1, top, width, pane.height - top - 1);
    const tabs = TABS.map((tab): Span =>
      tab === this.tab ? [` [${tab}]`, INK.bright] : [`  ${tab} `, INK.dim],
    );
    drawHeader(book, `Chronicle, rules ${this.chronicle.rules}`, tabs);
    book.text(1, 1, describeTotals(this.chronicle), INK.soft);
    drawRule(book, 2);
    if (this.tab === 'Sagas') this.drawSagas(book.part(0, 3));
    else this.drawAchievements(book.part(0, 3));
    const reading: Hint[] = this.tab === 'Sagas' ? [['pagedown', 'read on']] : [];
    const other = this.tab === 'Sagas' ? 'achievements' : 'sagas';
    const editions = this.others.slice(0, 1).map(({ rules }): Hint => ['e', `rules ${rules}`]);
    drawHints(
      pane,
      [
        ['down', 'choose', '↑↓'],
        ['right', other, '←→'],
        ['s', 'scores'],
        ...editions,
        ...reading,
        ['escape', 'back'],
      ],
      (key) => this.press(key),
    );
  }

  private drawSagas(pane: Pane): void {
    const menu = this.menus.Sagas;
    menu.draw(pane.part(0, 0, LIST_WIDTH));
    const run = this.runs[menu.index];
    if (!run) return void pane.text(1, 0, NO_SAGAS, INK.soft);
    const page = pane.part(LIST_WIDTH + 2, 0, pane.width - LIST_WIDTH - 3);
    const lines = pageOf(run, page.width);
    const shown = this.scroll.window(lines, page.height - Number(lines.length > page.height));
    shown.forEach((line, y) => page.text(0, y, line));
    if (this.scroll.first + shown.length < lines.length)
      page.right(page.height - 1, 'more: PgDn', INK.key);
  }

  private drawAchievements(pane: Pane): void {
    const menu = this.menus.Achievements;
    const rows = Math.min(menu.items().length, pane.height - 2);
    menu.draw(pane.part(0, 0, pane.width, rows));
    drawRule(pane, rows);
    const { firstRun } = this.chronicle.achievements[menu.index] ?? {};
    const run = this.runs.find(({ game }) => game === firstRun);
    const words = run
      ? `First earned on ${dayOf(run)}: ${heroOfRun(run)}, seed ${run.seed}.`
      : 'Not yet earned.';
    pane.text(1, rows + 1, words, run ? INK.text : INK.soft);
  }

  private turnToNextEdition(): void {
    const { app, chronicle, others } = this;
    const [next, ...rest] = others;
    if (!next) return;
    app.pop();
    app.push(new ChronicleScreen(app, next, [...rest, chronicle]));
  }

  press(key: Key): void {
    if (key === 'pagedown' || key === 'pageup') return void this.scroll.press(key);
    this.scroll.first = 0;
    if (key === 's') return openScores(this.app);
    if (key === 'e') return this.turnToNextEdition();
    if (key === 'left' || key === 'right')
      this.tab = this.tab === 'Sagas' ? 'Achievements' : 'Sagas';
    else if (key === 'escape' || key === 'q') this.app.pop();
    else this.menus[this.tab].press(key);
  }
}

/** It opens at the sagas of `rules` if there are any, and else at those of the newest. */
export function openChronicle(app: App, rules?: number): void {
  reportingBadInput(app, 'No chronicle', () => {
    const { runs, faults } = readChronicle(app.folders);
    const all = chroniclesOf(runs);
    const first = all.find((chronicle) => chronicle.rules === rules) ?? all[0]!;
    app.push(
      new ChronicleScreen(
        app,
        first,
        all.filter((other) => other !== first),
      ),
    );
    const page = (width: number): Text[] =>
      faults.flatMap((fault) => [...paragraph(fault, INK.warning, width), '']);
    if (faults.length > 0) app.push(new Pager(app, 'Left out of the chronicle', page));
  });
}

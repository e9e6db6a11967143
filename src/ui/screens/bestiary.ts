import { areaChart, sparkline } from '../../core/charts';
import { capitalised } from '../../core/words';
import { shelvesOf, type Entry } from '../../game/old-saga/wording/lore';
import { Names } from '../../game/wording/names';
import { speciesFacts } from '../../game/wording/species-facts';
import type { Census } from '../../play/sessions/census';
import type { Ordeal } from '../../rules/old-saga/tables';
import { rooted } from '../../rules/tables/registry';
import type { Content, Species } from '../../rules/tables/tables';
import type { App } from '../app';
import { drawPortrait, portraitSize } from '../art/portraits';
import type { Pane } from '../drawing/canvas';
import { INK, type Style } from '../drawing/palette';
import { widthOf, wrap, type Span, type Text } from '../drawing/text';
import type { Screen } from '../screen';
import type { Key } from '../terminal/keys';
import { drawHeader, drawHints, drawRule, type Hint } from '../widgets/frame';
import { Menu } from '../widgets/menu';
import { Scroll } from '../widgets/scroll';

const TALLEST_CHART = 14;
const HEADROOM = 1.6;
/** The header's title and margins. */
const BESIDE_TABS = 12;

/** Every species of the registry, with its numbers over this game. */
export class BestiaryScreen implements Screen {
  private readonly menu: Menu;
  private sparkWidth = 0;
  private readonly scroll = new Scroll();
  private readonly shelves: [string, Entry[]][];
  /** 0 is the species. */
  private shelf = 0;

  constructor(
    private readonly app: App,
    private readonly content: Content,
    private readonly census?: Census,
    first?: Species,
    ordeals?: readonly Ordeal[],
  ) {
    this.shelves = [['Species', []], ...shelvesOf(content, ordeals)];
    this.menu = new Menu(() =>
      this.shelf > 0
        ? this.entries.map(({ name }) => ({ label: name, pick() {} }))
        : content.species.map((species) => ({
            label: `${species.letter} ${species.name}`,
            detail: [[this.spark(species), { fg: species.colour }]],
            pick() {},
          })),
    );
    this.menu.index = first ? content.species.indexOf(first) : 0;
  }

  private get entries(): Entry[] {
    return this.shelves[this.shelf]![1];
  }

  draw(pane: Pane): void {
    const spaced = (gap: string): Span[] =>
      this.shelves.map(([title], index) =>
        index === this.shelf ? [` [${title}]`, INK.bright] : [` ${gap}${title}${gap}`, INK.dim],
      );
    const tabs = spaced(widthOf(spaced(' ')) + BESIDE_TABS <= pane.width ? ' ' : '');
    drawHeader(pane, 'Bestiary', tabs.length > 1 ? tabs : '');
    drawRule(pane, 1);
    const listWidth = Math.max(32, Math.floor(pane.width / 3));
    this.sparkWidth = listWidth - 23;
    const body = pane.part(0, 2, pane.width, pane.height - 3);
    this.menu.draw(body.part(0, 0, listWidth));
    const page = body.part(listWidth + 2, 0, Math.min(90, body.width - listWidth - 3));
    if (this.shelf === 0) this.drawEntry(page, this.content.species[this.menu.index]!);
    else this.drawWords(page, this.entries[this.menu.index]!, INK.heading);
    const shelves: Hint[] =
      tabs.length > 1
        ? [
            ['right', 'shelf', '←→'],
            ['pagedown', 'read on'],
          ]
        : [];
    drawHints(pane, [['down', 'choose', '↑↓'], ...shelves, ['escape', 'back']], (key) =>
      this.press(key),
    );
  }

  press(key: Key): void {
    if (key === 'pagedown' || key === 'pageup') return void this.scroll.press(key);
    this.scroll.first = 0;
    if (key === 'left' || key === 'right') {
      this.shelf =
        (this.shelf + (key === 'left' ? -1 : 1) + this.shelves.length) % this.shelves.length;
      this.menu.index = 0;
    } else if (!this.menu.press(key) && ['escape', 'q', 'b'].includes(key)) this.app.pop();
  }

  /** Returns what is left of the pane below them. */
  private drawWords(pane: Pane, { name, aside, about, facts }: Entry, ink: Style): Pane {
    const paragraph = (words: string, style: Style): Text[] =>
      wrap(words, pane.width - 1).map((line, row) => [
        [(row > 0 && style === INK.soft ? ' ' : '') + line, style],
      ]);
    const lines: Text[] = [
      [
        [name, ink],
        [`   ${aside}`, INK.soft],
      ],
      '',
      ...paragraph(about, INK.text),
      '',
      ...facts.flatMap((fact) => paragraph(fact, INK.soft)),
      '',
    ];
    const shown = this.scroll.window(lines, pane.height);
    shown.forEach((line, y) => pane.text(0, y, line));
    if (this.scroll.first + shown.length < lines.length - 1)
      pane.right(pane.height - 1, ' more: PgDn', INK.key);
    return pane.part(0, shown.length);
  }

  private counts({ id, kind }: Species): number[] {
    return kind === 'animal' || kind === 'plant' || kind === 'lifeform'
      ? (this.census?.counts[id] ?? [])
      : [];
  }

  /** Kept low, so that the lines of the list do not run together. */
  private spark(species: Species): string {
    const counts = this.counts(species);
    return sparkline(counts, this.sparkWidth, HEADROOM * Math.max(1, ...counts));
  }

  private drawEntry(pane: Pane, species: Species): void {
    const { name, colour, power, initiative, about } = species;
    const facts = speciesFacts(species, new Names(this.content)).map(
      (fact) => `${capitalised(fact)}.`,
    );
    const aside =
      rooted(species) || species.kind === 'monster'
        ? ''
        : `power ${power}, initiative ${initiative}`;
    const below = this.drawWords(pane, { name, aside, about, facts }, { fg: colour, bold: true });
    if (species.kind === 'monster') {
      const { height } = portraitSize(species, below);
      if (height <= below.height)
        drawPortrait(below.part(0, 0, below.width, height), species, colour);
    }
    const counts = this.counts(species);
    if (counts.length === 0) return;
    const most = Math.max(...counts);
    below.text(
      0,
      0,
      `${counts.at(-1)} alive; ${Math.min(...counts)} to ${most} since round 0`,
      INK.text,
    );
    const height = Math.min(TALLEST_CHART, below.height - 2);
    // A short history is stretched across the chart.
    const stretched = counts.flatMap((count) =>
      new Array<number>(Math.ceil(below.width / counts.length)).fill(count),
    );
    areaChart(stretched, below.width, height, 1.15 * Math.max(1, most)).forEach((row, y) =>
      below.text(0, 1 + y, row.replaceAll('█', '▒'), { fg: colour }),
    );
  }
}

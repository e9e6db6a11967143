import { areaChart, sparkline } from '../../core/charts';
import { capitalised } from '../../core/words';
import { Names } from '../../game/wording/names';
import { speciesFacts } from '../../game/wording/species-facts';
import type { Census } from '../../play/census';
import { rooted } from '../../rules/registry';
import type { Content, Species } from '../../rules/tables';
import type { App } from '../app';
import { drawPortrait, PORTRAIT_HEIGHT } from '../art/portraits';
import type { Pane } from '../canvas';
import { INK } from '../palette';
import type { Screen } from '../screen';
import type { Key } from '../terminal/input';
import { wrap, type Text } from '../text';
import { drawHeader, drawHints, drawRule } from '../widgets/frame';
import { Menu } from '../widgets/menu';

const TALLEST_CHART = 14;
const HEADROOM = 1.6;

/** Every species of the registry, with its numbers over this game. */
export class BestiaryScreen implements Screen {
  private readonly menu: Menu;
  private sparkWidth = 0;

  constructor(
    private readonly app: App,
    private readonly content: Content,
    private readonly census?: Census,
  ) {
    this.menu = new Menu(() =>
      content.species.map((species) => ({
        label: `${species.letter} ${species.name}`,
        detail: [[this.spark(species), { fg: species.colour }]],
        pick() {},
      })),
    );
  }

  draw(pane: Pane): void {
    drawHeader(pane, 'Bestiary');
    drawRule(pane, 1);
    const listWidth = Math.max(32, Math.floor(pane.width / 3));
    this.sparkWidth = listWidth - 23;
    const body = pane.part(0, 2, pane.width, pane.height - 3);
    this.menu.draw(body.part(0, 0, listWidth));
    this.drawEntry(
      body.part(listWidth + 2, 0, Math.min(90, body.width - listWidth - 3)),
      this.content.species[this.menu.index]!,
    );
    drawHints(
      pane,
      [
        ['down', 'choose', '↑↓'],
        ['escape', 'back'],
      ],
      (key) => this.press(key),
    );
  }

  press(key: Key): void {
    if (!this.menu.press(key) && ['escape', 'q', 'b'].includes(key)) this.app.pop();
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
    const paragraph = (words: string, style: typeof INK.text): Text[] =>
      wrap(words, pane.width).map((line) => [[line, style]]);
    const facts = speciesFacts(species, new Names(this.content));
    const lines: Text[] = [
      [
        [name, { fg: colour, bold: true }],
        [rooted(species) ? '' : `   power ${power}, initiative ${initiative}`, INK.soft],
      ],
      '',
      ...paragraph(about, INK.text),
      '',
      ...facts.flatMap((fact) => paragraph(`${capitalised(fact)}.`, INK.soft)),
      '',
    ];
    lines.forEach((line, y) => pane.text(0, y, line));
    const below = pane.part(0, lines.length);
    if (species.kind === 'monster')
      drawPortrait(below.part(0, 0, below.width, PORTRAIT_HEIGHT), species, colour);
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

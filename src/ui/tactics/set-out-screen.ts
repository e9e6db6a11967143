// At his door: what to sow, and where to go.
import { clamp } from '../../core/arithmetic';
import { capitalised } from '../../core/words';
import { the } from '../../game/tactics/wording/names';
import { describeTask, lordOf } from '../../game/tactics/wording/year';
import { LAIR } from '../../rules/tactics/model/state';
import { rowOf } from '../../rules/tactics/model/rows';
import { hasAllKeys } from '../../rules/tactics/model/year';
import { barePlots } from '../../rules/tactics/year/crops';
import { drawLandscape } from '../art/landscape';
import { SCENES } from '../art/scenes';
import type { Pane } from '../drawing/canvas';
import { INK } from '../drawing/palette';
import type { Screen } from '../screen';
import { wrap, type Span } from '../drawing/text';
import type { Key } from '../terminal/keys';
import { drawHints, type Hint } from '../widgets/frame';
import { Menu, numbered } from '../widgets/menu';
import { layOutPicture } from '../widgets/picture-page';
import type { Controller } from './controller';
import { openRelics } from './pages';
import { glyphOf } from './panes/tiles';

const [TEXT_WIDTH, TEXT_ROWS] = [76, 12];

interface Destination {
  id: string;
  label: string;
  detail: string;
  about: string;
}

export class SetOutScreen implements Screen {
  private readonly places: Destination[];
  private readonly menu: Menu;
  private readonly plots: number;
  /** How many plots get the first crop; the rest get the last. */
  private first: number;

  constructor(private readonly controller: Controller) {
    const { known } = controller.session.view;
    const { content } = known;
    const year = known.year!;
    const lair = {
      id: LAIR,
      label: "Dragon's lair",
      detail: capitalised(the(content, year.dragon)),
      about: 'There is no coming back from it.',
    };
    const locations = content.locations.map((location) => {
      const lord = lordOf(known, location);
      return {
        id: location.id,
        label: location.name,
        detail: lord ? `The ${lord.name}` : 'its key is yours',
        about: location.about,
        done: !lord,
      };
    });
    this.places = [
      ...(hasAllKeys(known) ? [lair] : []),
      ...locations.sort((a, b) => Number(a.done) - Number(b.done)),
    ];
    this.menu = new Menu(() =>
      numbered(this.places.map((place) => ({ ...place, pick: () => this.go(place.id) }))),
    );
    this.plots = year.season === 'winter' ? 0 : barePlots(known).length;
    this.first = this.plots >> 1;
  }

  private sowing(): string[] {
    const { crops } = this.controller.session.view.known.content.home;
    return Array.from(
      { length: this.plots },
      (_, plot) => crops.at(plot < this.first ? 0 : -1)!.id,
    );
  }

  private go(place: string): void {
    const { app, session } = this.controller;
    app.pop();
    for (const crop of this.sowing()) session.send({ type: 'sow', crop });
    this.controller.order({ type: 'go', place });
  }

  private drawSowing(line: Pane): void {
    const { home, species } = this.controller.session.view.known.content;
    const rows = this.sowing().map((id) => rowOf(home.crops, id));
    const total = (gauge: 'hp' | 'mp'): number => rows.reduce((all, row) => all + row[gauge], 0);
    const glyphs = rows.flatMap((row): Span[] => [
      glyphOf({ species: rowOf(species, row.species) }),
      [' ', INK.text],
    ]);
    line.text(0, 0, [
      ['Sow  ', INK.heading],
      ['← ', INK.key],
      ...glyphs,
      ['→', INK.key],
      [`  food for next season, worth ${total('hp')} HP and ${total('mp')} MP`, INK.soft],
    ]);
    line.onClick((_, x) => this.press(x < 7 + this.plots ? 'left' : 'right'));
  }

  draw(pane: Pane): void {
    const { known } = this.controller.session.view;
    const { season } = known.year!;
    const [picture, text] = layOutPicture(pane, TEXT_ROWS, TEXT_WIDTH);
    drawLandscape(picture, SCENES[season], { title: capitalised(season) });
    wrap(describeTask(known), TEXT_WIDTH).forEach((line, y) => text.text(0, y, line, INK.text));
    if (this.plots > 0) this.drawSowing(text.row(3));
    text.text(0, 5, 'Set out for', INK.heading);
    this.menu.draw(text.part(0, 6, this.menu.width, this.places.length));
    wrap(this.places[this.menu.index]!.about, TEXT_WIDTH).forEach((line, y) =>
      text.text(0, 10 + y, line, INK.soft),
    );
    const sow: Hint[] = this.plots > 0 ? [['right', 'sow', '←→']] : [];
    drawHints(
      pane,
      [
        ['enter', 'set out'],
        ['down', 'where', '↑↓'],
        ...sow,
        ['escape', 'plant trees in the garden first'],
      ],
      (key) => this.press(key),
    );
  }

  press(key: Key): void {
    const { app } = this.controller;
    if (this.menu.press(key)) return;
    const direction = app.keys.directionOf(key);
    if (direction) this.first = clamp(this.first + (direction === 'right' ? 1 : -1), 0, this.plots);
    else if (app.keys.intentOf(key) === 'build') openRelics(this.controller);
    else if (key === 'escape' || key === 'q') app.pop();
  }
}

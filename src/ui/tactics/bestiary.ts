// Every monster that the player has met, in any game, with its marks.
import { capitalised } from '../../core/words';
import { allMovesOf } from '../../game/tactics/snapshot';
import { describeMove } from '../../game/tactics/wording/actors';
import { aboutRow } from '../../game/tactics/wording/names';
import { DIAGRAM, diagramOf } from '../../game/tactics/worlds/diagram';
import { practiceEnemies } from '../../game/tactics/worlds/practice';
import { freshSeed } from '../../play/seeds/seeds';
import { TacticsSession } from '../../play/tactics/session';
import type { Content, Species } from '../../rules/tactics/model/tables';
import { tipsGiven } from '../../storage/tips';
import type { App } from '../app';
import type { Pane } from '../drawing/canvas';
import { INK } from '../drawing/palette';
import { wrap } from '../drawing/text';
import type { Screen } from '../screen';
import type { Key } from '../terminal/keys';
import { drawHeader, drawHints, drawRule, type Hint } from '../widgets/frame';
import { Menu } from '../widgets/menu';
import { drawMap } from './panes/map';
import { glyphOf } from './panes/tiles';

const LIST_WIDTH = 21;
const CARD = { width: 2 * DIAGRAM.width + 1, height: DIAGRAM.height + 2 };

export class BestiaryScreen implements Screen {
  private readonly all: Species[];
  private readonly met: Species[];
  private readonly menu: Menu;

  constructor(
    private readonly app: App,
    private readonly content: Content,
    private readonly hero: string,
    /** Puts a practice fight on the screen. */
    private readonly practise: (session: TacticsSession) => void,
  ) {
    const [given, enemies] = [tipsGiven(app.folders), practiceEnemies(content)];
    this.all = content.species.filter(({ id }) => enemies.includes(id));
    this.met = this.all.filter(({ id }) => given.has(`species:${id}`));
    this.menu = new Menu(() =>
      this.met.map((row) => ({ label: capitalised(row.name), pick: () => this.fight(row) })),
    );
  }

  private fight({ id: enemy }: Species): void {
    const { content, hero } = this;
    this.practise(TacticsSession.begin({ mode: 'duel', seed: freshSeed(), content, hero, enemy }));
  }

  private drawEntry(pane: Pane, species: Species): void {
    pane.text(0, 0, [
      glyphOf({ species }),
      [` ${capitalised(species.name)}`, INK.bright],
      [`  ${species.hp} HP`, INK.soft],
    ]);
    const about = wrap(aboutRow(species), pane.width);
    about.forEach((line, y) => pane.text(0, 1 + y, line));
    const moves = [...new Set(allMovesOf(species))].filter((move) => move !== species.larder?.move);
    const across = Math.floor(pane.width / CARD.width);
    moves.forEach((move, index) => {
      const card = pane.part(
        (index % across) * CARD.width,
        1 + about.length + Math.floor(index / across) * CARD.height,
        CARD.width - 1,
        CARD.height,
      );
      const state = diagramOf(this.content, species, move);
      const [figure, riders] = describeMove(this.content, move);
      card.text(0, 0, capitalised(figure), INK.warning);
      card.text(0, 1, riders, INK.soft);
      drawMap(card.part(0, 2), {
        state,
        sensed: new Set(state.ground.keys()),
        centre: state.actors[0]!.cell,
      });
    });
  }

  draw(pane: Pane): void {
    const species = this.met[this.menu.index];
    drawHeader(pane, 'Bestiary', `${this.met.length} of ${this.all.length} met`);
    drawRule(pane, 1);
    this.menu.draw(pane.part(0, 2, LIST_WIDTH, pane.height - 3));
    if (species)
      this.drawEntry(
        pane.part(LIST_WIDTH + 2, 2, pane.width - LIST_WIDTH - 2, pane.height - 3),
        species,
      );
    else pane.text(2, 3, 'You have met nobody yet.', INK.soft);
    const choosing: Hint[] = species
      ? [
          ['enter', 'practise against it'],
          ['down', 'choose', '↑↓'],
        ]
      : [];
    drawHints(pane, [...choosing, ['escape', 'back']], (key) => this.press(key));
  }

  press(key: Key): void {
    if (
      !this.menu.press(key) &&
      (key === 'escape' || key === 'q' || this.app.keys.intentOf(key) === 'bestiary')
    )
      this.app.pop();
  }
}

import { DIRECTIONS, type Cell, type Direction } from '../../core/grid';
import { isChaser, heroOf } from '../../rules/tactics/model/actors';
import { actorAt, groundAt, wayTo } from '../../rules/tactics/model/board';
import { lane } from '../../rules/tactics/physics/shapes';
import type { Pane } from '../canvas';
import type { Intent } from '../keymap';
import { FILL } from '../palette';
import type { Screen } from '../screen';
import { openGameMenu, quit } from '../screens/game/menu';
import { MomentScreen, type Moment } from '../screens/game/moment';
import type { Button, Key } from '../terminal/input';
import { drawHints, keeping, type Hint } from '../widgets/frame';
import { aim } from './aim-screen';
import type { Controller } from './controller';
import { drawGame } from './draw-game';
import { look, openPack, openPlanting, openTravel } from './menus';
import { beginning, entrance } from './moments';
import { OfferScreen } from './offer-screen';
import { openHelp, openHistory, openOverview, openRelics } from './pages';
import { drawEntries, entriesOf, MAIN_ENTRIES } from './panes/actions';

const INTENTS: Partial<Record<Intent, (controller: Controller) => void>> = {
  wait: (controller) => controller.order({ type: 'wait' }),
  explore: (controller) => controller.walk({ type: 'explore' }),
  travel: openTravel,
  look: (controller) => look(controller),
  plant: openPlanting,
  pack: openPack,
  map: openOverview,
  history: openHistory,
  help: openHelp,
  quit,
  build(controller) {
    const [offer] = controller.session.view.known.offers;
    return offer ? controller.app.push(new OfferScreen(controller, offer)) : openRelics(controller);
  },
  save(controller) {
    if (controller.autosave.write() === null)
      controller.say(`Saved as ${controller.autosave.name}.`);
  },
};

const RUNS = 12;

/** The map, the foes, the menu and the log. There is no other screen for a fight. */
export class GameScreen implements Screen {
  private readonly lordsMet = new Set<string>();
  private offered: readonly string[] | undefined;

  constructor(
    private readonly controller: Controller,
    /** Shows how the game ended. */
    private readonly onEnd: () => void,
  ) {
    controller.onSettled = () => this.showNews();
  }

  open(): void {
    const { view, commands } = this.controller.session;
    this.controller.introduce();
    if (view.known.hunt && commands.length === 0) this.showMoment(beginning(view));
    else this.showNews();
  }

  private showMoment(moment: Moment): void {
    const { app } = this.controller;
    app.guard.raise();
    app.push(new MomentScreen(app, moment, () => this.showNews()));
  }

  private showNews(): void {
    const { known, status } = this.controller.session.view;
    if (status !== 'playing') return this.controller.app.guard.raise();
    const lord = known.actors.find(
      ({ species }) => species.role === 'lord' && !this.lordsMet.has(species.id),
    );
    if (lord) this.lordsMet.add(lord.species.id);
    if (lord && lord.hp === lord.maxHp) return this.showMoment(entrance(lord.species));
    const [offer] = known.offers;
    if (offer && offer !== this.offered)
      this.controller.app.push(new OfferScreen(this.controller, offer));
    this.offered = offer;
  }

  private hints(): Hint[] {
    const { app, session } = this.controller;
    const { known } = session.view;
    const hint = (intent: Intent, does: string): Hint => [app.keys.keyOf(intent), does];
    const calm = !known.actors.some(isChaser);
    return [
      ...(known.offers.length > 0 ? [hint('build', 'offer')] : []),
      ...(calm ? [hint('explore', 'explore'), hint('travel', 'travel')] : []),
      hint('plant', 'plant'),
      hint('pack', 'pack'),
      hint('look', 'look'),
      hint('wait', 'wait'),
      hint('map', 'map'),
    ];
  }

  draw(pane: Pane): void {
    const { controller } = this;
    const { app, session, frame, fresh } = controller;
    const { known, status } = session.view;
    const layout = drawGame(pane, session, {
      fresh,
      map: { ...frame, onClick: (cell, button) => this.click(cell, button) },
      onPick: (actor) => look(controller, actor.cell),
    });
    const press = (key: Key): void => this.press(key);
    if (status !== 'playing') return drawHints(pane, [['enter', 'go on']], press);
    const entries = entriesOf(known, app.keys);
    drawEntries(
      layout.actions.fill({ bg: FILL.bar }),
      entries.slice(0, MAIN_ENTRIES),
      known,
      press,
    );
    const calm = !known.actors.some(isChaser);
    const extras = entries
      .slice(MAIN_ENTRIES)
      .filter(({ does }) => !calm || typeof does === 'string');
    const rest = layout.keys.part(
      drawEntries(layout.keys.fill({ bg: FILL.bar }), extras, known, press) - 1,
      0,
    );
    drawHints(rest, keeping([[app.keys.keyOf('help'), 'help']], this.hints(), rest.width), press);
  }

  /** A step into a pit is previewed first, since one slip of a finger would cost a third of him. */
  private step(direction: Direction): void {
    const { controller } = this;
    const { known } = controller.session.view;
    const cell = known.grid.toward(heroOf(known).cell, direction);
    const does = { type: 'move', direction } as const;
    const { fall, name } = groundAt(known, cell);
    if (fall === undefined || actorAt(known, cell)) return controller.order(does);
    aim(controller, {
      key: '',
      name: 'Climb',
      about: `Climbs through the ${name}.`,
      does,
      mp: 0,
      wait: 0,
      stocked: true,
    });
  }

  private run(direction: Direction): void {
    const { known } = this.controller.session.view;
    const cells = lane(known, heroOf(known).cell, DIRECTIONS.indexOf(direction), RUNS);
    const stop = cells.findIndex((cell) => groundAt(known, cell).height !== 'flat');
    const end = cells.at(stop < 0 ? -1 : stop - 1);
    if (stop !== 0 && end !== undefined)
      this.controller.walk({ type: 'goto', ...known.grid.point(end) });
  }

  private click(cell: Cell, button: Button): void {
    const { controller } = this;
    const { known, status } = controller.session.view;
    if (controller.interrupt() || status !== 'playing') return;
    const here = heroOf(known).cell;
    const steps = known.grid.steps(here, cell);
    if (button === 'right' || (steps > 1 && actorAt(known, cell))) look(controller, cell);
    else if (steps === 0) controller.order({ type: 'wait' });
    else if (steps === 1) this.step(DIRECTIONS[wayTo(known.grid, here, cell)]!);
    else controller.walk({ type: 'goto', ...known.grid.point(cell) });
  }

  press(key: Key): void {
    const { controller } = this;
    const { app, session } = controller;
    if (controller.interrupt()) return this.showNews();
    const intent = app.keys.intentOf(key);
    if (session.view.status !== 'playing' && intent !== 'quit' && intent !== 'history')
      return key === 'enter' || key === 'escape' ? this.onEnd() : undefined;
    const entry = entriesOf(session.view.known, app.keys).find((each) => each.key === key);
    const [direction, far] = [app.keys.directionOf(key), app.keys.directionOf(key, 'run-')];
    if (entry) aim(controller, entry);
    else if (direction) this.step(direction);
    else if (far) this.run(far);
    else if (key === 'tab') look(controller);
    else if (key === 'escape') openGameMenu(controller, () => openHelp(controller));
    else if (intent) INTENTS[intent]?.(controller);
  }

  leave(): string | undefined {
    return this.controller.end();
  }
}

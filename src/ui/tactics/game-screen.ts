import { DIRECTIONS, type Cell, type Direction } from '../../core/grid';
import { heroOf, isChaser, isInsurer, traitsOf } from '../../rules/tactics/model/actors';
import { actorAt, groundAt, wayTo } from '../../rules/tactics/model/board';
import { inSiege } from '../../rules/tactics/model/year';
import { lane } from '../../rules/tactics/physics/shapes';
import type { Pane } from '../canvas';
import type { Intent } from '../keymap';
import { FILL } from '../palette';
import type { Screen } from '../screen';
import { openGameMenu, quit } from '../screens/game/menu';
import type { Button, Key } from '../terminal/input';
import { drawHints, keeping, type Hint } from '../widgets/frame';
import { aim } from './aim-screen';
import type { Controller } from './controller';
import { drawGame } from './draw-game';
import { look, openPack, openPlanting } from './menus';
import { offerHome, openTravel } from './travel';
import { News } from './news';
import { OfferScreen } from './offer-screen';
import { openHelp, openHistory, openOverview, openRelics } from './pages';
import { drawEntries, entriesOf, entryFor } from './panes/actions';

const INTENTS: Partial<Record<Intent, (controller: Controller) => void>> = {
  wait: (controller) => controller.order({ type: 'wait' }),
  explore: (controller) => controller.walk({ type: 'explore' }),
  travel: openTravel,
  rest: offerHome,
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
  private readonly news: News;

  constructor(
    private readonly controller: Controller,
    /** Shows how the game ended. */
    private readonly onEnd: () => void,
  ) {
    this.news = new News(controller, this);
    controller.onSettled = () => this.news.show();
  }

  open(): void {
    this.controller.introduce();
    this.news.show();
  }

  private hints(): Hint[] {
    const { app, session } = this.controller;
    const { known } = session.view;
    const hint = (intent: Intent, does: string): Hint => [app.keys.keyOf(intent), does];
    const calm = !known.actors.some(isChaser);
    if (inSiege(known))
      return [
        hint('wait', 'end the round'),
        hint('plant', 'plant'),
        hint('pack', 'eat a crop'),
        hint('look', 'look'),
      ];
    if (known.year?.stage === 'home')
      return [hint('travel', 'set out'), hint('plant', 'plant'), hint('build', 'relics')];
    return [
      ...(known.offers.length > 0 ? [hint('build', 'offer')] : []),
      ...(calm ? [hint('explore', 'explore'), hint('travel', 'travel')] : []),
      ...(session.whyNot({ type: 'home' }) ? [] : [hint('rest', 'home')]),
      hint('pack', 'pack'),
      hint('plant', 'plant'),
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
    drawEntries(layout.actions.fill({ bg: FILL.bar }), entries.main, known, press);
    const calm = !known.actors.some(isChaser);
    const extras = entries.extra.filter(({ does }) => !calm || typeof does === 'string');
    const rest = layout.keys.part(
      drawEntries(layout.keys.fill({ bg: FILL.bar }), extras, known, press) - 1,
      0,
    );
    drawHints(rest, keeping([[app.keys.keyOf('help'), 'help']], this.hints(), rest.width), press);
  }

  /** A push, or a step into harm, is previewed first, and the same key again takes it. */
  private step(direction: Direction): void {
    const { controller } = this;
    const { known } = controller.session.view;
    const cell = known.grid.toward(heroOf(known).cell, direction);
    const does = { type: 'move', direction } as const;
    const { fall, onEnter, name } = groundAt(known, cell);
    const [other, { usher }] = [actorAt(known, cell), known.content.home];
    const entry = { key: '', does, mp: 0, wait: 0, stocked: true };
    if (other && (isInsurer(other) || traitsOf(known, other).slides))
      aim(controller, { ...entry, name: 'Push', about: usher.about });
    else if (!other && (fall !== undefined || onEnter?.damage))
      aim(controller, { ...entry, name: 'Step', about: `Goes into the ${name}.` });
    else controller.order(does);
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
    if (controller.interrupt()) return this.news.show();
    const intent = app.keys.intentOf(key);
    if (session.view.status !== 'playing' && intent !== 'quit' && intent !== 'history')
      return key === 'enter' || key === 'escape' ? this.onEnd() : undefined;
    const entry = entryFor(session.view.known, app.keys, key);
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

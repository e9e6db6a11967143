import { DIRECTIONS, type Cell, type Direction } from '../../core/grid';
import { heroOf, isChaser, isInsurer, isObject, traitsOf } from '../../rules/tactics/model/actors';
import { actorAt, groundAt, wayTo } from '../../rules/tactics/model/board';
import { inSiege } from '../../rules/tactics/model/year';
import { lane } from '../../rules/tactics/physics/shapes';
import type { TacticsSession } from '../../play/tactics/session';
import type { Pane } from '../drawing/canvas';
import type { Intent } from '../keys/keymap';
import { INK } from '../drawing/palette';
import { wrap, type Text } from '../drawing/text';
import type { Button, Key } from '../terminal/keys';
import { rowsOf } from './panes/log';
import type { Screen } from '../screen';
import { openGameMenu, quit } from '../screens/game/menu';
import { drawHints, keeping, type Hint } from '../widgets/frame';
import { aim } from './aim-screen';
import { BestiaryScreen } from './bestiary';
import { Controller } from './controller';
import { drawGame } from './draw-game';
import { look, openPack, openPlanting } from './menus';
import { offerHome, openTravel } from './travel';
import { News } from './news';
import { OfferScreen } from './offer-screen';
import { openHelp, openHistory, openOverview, openRelics } from './pages';
import { entryFor } from './panes/actions';
import { Bar } from './panes/bar';
import { warningOf } from './panes/costs';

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
  bestiary({ app, session }) {
    const { content, hero } = session.view.known;
    const practise = (practice: TacticsSession): void => {
      const back = (): void => app.pop();
      app.push(
        new GameScreen(new Controller(app, practice), { onEnd: back, leave: ['stop', back] }),
      );
    };
    app.push(new BestiaryScreen(app, content, hero.class.id, practise));
  },
  build(controller) {
    const [offer] = controller.session.view.known.offers;
    return offer ? controller.app.push(new OfferScreen(controller, offer)) : openRelics(controller);
  },
  save(controller) {
    if (controller.autosave?.write() === null)
      controller.say(`Saved as ${controller.autosave.name}.`);
  },
};

const RUNS = 12;
const LOG_ROWS = 5;

/** What a game is played within: a saga's own menus, or else a lesson or a practice. */
export interface Setting {
  /** Called when he has seen the last round. */
  onEnd(): void;
  /** What Esc does, in a game that is not kept. */
  leave?: [does: string, go: () => void];
  title?: string;
  advice?(): string;
  isOver?(): boolean;
}

/** The map, the foes, the menu and the log. There is no other screen for a fight. */
export class GameScreen implements Screen {
  private readonly news: News;

  constructor(
    private readonly controller: Controller,
    private readonly setting: Setting,
  ) {
    this.news = new News(controller, this);
    controller.onSettled = () => this.news.show();
    controller.lesson = setting.title;
  }

  open(): void {
    this.controller.introduce();
    this.news.show();
  }

  private get over(): boolean {
    return this.setting.isOver?.() ?? this.controller.session.view.status !== 'playing';
  }

  /** The last order's lines, and the lesson's words under them. */
  private advice(width: number): Text[] | undefined {
    const { session, fresh } = this.controller;
    const words = this.setting.advice?.();
    if (words === undefined) return undefined;
    const lines = wrap(words, width - 2).map((line): Text => [[line, INK.heading]]);
    return [...rowsOf(session.log.slice(fresh), width).slice(lines.length - LOG_ROWS), ...lines];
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
      ...(known.offers.length > 0 ? [] : [hint('build', 'relics')]),
    ];
  }

  draw(pane: Pane): void {
    const { controller } = this;
    const { app, session, frame, fresh } = controller;
    const { known } = session.view;
    const { title, leave } = this.setting;
    const bar = new Bar(pane, known, app.keys);
    drawGame(bar.above, session, {
      title,
      notes: this.advice(pane.width),
      fresh,
      map: { ...frame, onClick: (cell, button) => this.click(cell, button) },
      onPick: (actor) => look(controller, actor.cell),
    });
    const press = (key: Key): void => this.press(key);
    if (this.over) return drawHints(pane, [['enter', 'go on']], press);
    const rest = bar.draw(press);
    if (leave && title)
      return drawHints(
        pane,
        [
          ['up', 'step', '←↑↓→'],
          ['escape', leave[0]],
        ],
        press,
      );
    drawHints(
      rest,
      keeping(
        [leave ? ['escape', leave[0]] : [app.keys.keyOf('help'), 'help']],
        this.hints(),
        rest.width,
      ),
      press,
    );
  }

  /** A push, a blow at a thing, or a step into more harm, is previewed first, and the same key again takes it. */
  private step(direction: Direction): void {
    const { controller } = this;
    const { known } = controller.session.view;
    const cell = known.grid.toward(heroOf(known).cell, direction);
    const does = { type: 'move', direction } as const;
    const { fall, onEnter, name } = groundAt(known, cell);
    const [other, { usher }] = [actorAt(known, cell), known.content.home];
    const warning = warningOf(known, direction);
    const entry = { key: '', does, mp: 0, wait: 0, stocked: true };
    if (other && (isInsurer(other) || traitsOf(known, other).slides))
      aim(controller, { ...entry, name: 'Push', about: usher.about });
    else if (other && isObject(other) && !inSiege(known) && !traitsOf(known, other).unbreakable)
      aim(controller, entryFor(known, controller.app.keys, '1')!, direction);
    else if (!other && (fall !== undefined || onEnter?.damage))
      aim(controller, { ...entry, name: 'Step', about: `Goes into the ${name}.` });
    else if (warning) aim(controller, { ...entry, name: 'Step', about: warning });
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
    const { known } = controller.session.view;
    if (controller.interrupt() || this.over) return;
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
    const { autosave } = controller;
    const kept = autosave && { app, session, autosave };
    if (intent === 'quit' && kept) return quit(kept);
    if (this.over && intent !== 'history')
      return key === 'enter' || key === 'escape' ? this.setting.onEnd() : undefined;
    const entry = entryFor(session.view.known, app.keys, key);
    const [direction, far] = [app.keys.directionOf(key), app.keys.directionOf(key, 'run-')];
    if (entry) aim(controller, entry);
    else if (direction) this.step(direction);
    else if (far) this.run(far);
    else if (key === 'tab') look(controller);
    else if (key === 'escape' && kept) openGameMenu(kept, () => openHelp(controller));
    else if (key === 'escape' || intent === 'quit') this.setting.leave?.[1]();
    else if (intent) INTENTS[intent]?.(controller);
  }

  leave(): string | undefined {
    return this.controller.end();
  }
}

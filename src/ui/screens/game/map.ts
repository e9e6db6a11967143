import { NOWHERE, type Cell, type Direction } from '../../../core/grid';
import { adviceFor } from '../../../game/wording/advice';
import { costOfFelling } from '../../../game/wording/costs';
import type { Happening } from '../../../play/sessions/happenings';
import { HOME, LAIR, PEDLAR } from '../../../rules/world/place-names';
import { describeUndertaking } from '../../controller/bookmark';
import type { GameController } from '../../controller/game-controller';
import type { Pane } from '../../drawing/canvas';
import { INK } from '../../drawing/palette';
import type { Intent } from '../../keys/keymap';
import { openBuildings } from '../../old-saga/buildings';
import { openGathering } from '../../old-saga/gathering';
import { openLetter } from '../../old-saga/letter';
import { drawBoard } from '../../panes/board';
import { layOutMap } from '../../panes/layout';
import { drawLog, drawRegister } from '../../panes/log';
import { drawSidebar } from '../../panes/sidebar';
import { TINTS, type Tint } from '../../panes/tints';
import type { Screen } from '../../screen';
import type { Button, Key } from '../../terminal/keys';
import { drawHints, keeping, keyLabel, type Hint } from '../../widgets/frame';
import { Scroll } from '../../widgets/scroll';
import { chooseCellToAddOn, offerToAdd } from '../add';
import { openLook } from '../cursor';
import { confirm } from '../popup';
import { travelTo } from './journeys';
import { CONTROLS, openTravel } from './mode-controls';
import { openPack } from './pack';
import { openPlanting } from './planting';
import { restOrWait } from './resting';
import { openShop } from './shop';
import { Tips } from './tips';
import { ValleyScreen } from './valley';

const ACTS: Partial<Record<Intent, (controller: GameController) => void>> = {
  wait: (controller) => controller.orderWarily({ type: 'wait' }),
  rest: restOrWait,
  resume: (controller) => controller.resume(),
  explore: (controller) => controller.order({ type: 'explore' }),
  tend: (controller) => controller.order({ type: 'tend' }),
  look: (controller) => openLook(controller.app, controller.session.view),
  map: (controller) => controller.app.push(new ValleyScreen(controller)),
  travel: openTravel,
  plant: openPlanting,
  pack: openPack,
  gather: openGathering,
  letter: openLetter,
  add: chooseCellToAddOn,
};

const LABELS: Partial<Record<Intent, string>> = { tend: 'farm', resume: 'go on' };
const LOG_KEYS = ['pageup', 'pagedown', 'wheel-up', 'wheel-down'];
const SHOUT_MS = 180;
const PLACE_OF = { cottage: HOME, gate: LAIR, pedlar: PEDLAR } as const;

/** The board, the sidebar and the log. */
export class MapScreen implements Screen {
  private readonly register = new Scroll();
  private readonly tips: Tips;
  private shouting = false;
  private stoppedIn: number | null = null;

  constructor(
    private readonly controller: GameController,
    private readonly pressHint: (key: Key) => void,
  ) {
    this.tips = new Tips(controller);
    controller.session.listen((happenings) => this.hear(happenings));
  }

  draw(pane: Pane): void {
    const { session, app } = this.controller;
    const { view, log } = session;
    const layout = layOutMap(pane, view);
    drawBoard(layout.board, view, {
      onClick: (cell, button) => this.click(cell, button),
      highlight: (cell) => this.echo(cell),
    });
    drawSidebar(layout.sidebar, view, (cell) => openLook(app, view, cell));
    const { text, act, urgent } = adviceFor(view);
    const key = act ? ` [${keyLabel(app.keys.keyOf(act))}]` : '';
    layout.goal.text(0, 0, [
      [text, urgent ? INK.danger : INK.key],
      [key, INK.bright],
    ]);

    const resumeKey = app.keys.keyOf('resume');
    const unfinished = resumeKey ? this.controller.unfinished : null;
    // Under the stop's own message, until he answers it.
    const prompts = unfinished !== null && view.champion !== null && view.round === this.stoppedIn;
    if (prompts)
      layout.log.text(0, layout.log.height - 1, [
        [keyLabel(resumeKey), INK.key],
        [` goes on ${describeUndertaking(unfinished, session.names)}.`, INK.text],
      ]);
    // A triumph or a stop takes several lines, and the tip can wait a round.
    const triumphant = log.recent(Infinity, view.round).some(({ tone }) => tone === 'triumph');
    const tip = triumphant || prompts ? undefined : this.tips.current();
    if (tip) layout.log.text(0, 0, tip, INK.magic);
    const rows = layout.log.height - (tip || prompts ? 1 : 0);
    const rest = layout.log.part(0, tip ? 1 : 0, layout.log.width, rows);
    if (view.champion) {
      drawLog(rest, log, view.round);
    } else if (drawRegister(rest, log.recent(Infinity, view.round), this.register) > 0) {
      pane.right(layout.goal.top - 1, ' more in the log: PgDn ', INK.soft);
    }
    drawHints(pane, this.hints(pane.width, unfinished !== null), this.pressHint);
  }

  private hints(width: number, resumable: boolean): Hint[] {
    const { app, session } = this.controller;
    const { mode, champion, round } = session.view;
    const [before, after] = CONTROLS[mode].hints;
    // Until the first step, the bar makes room to say how to take one.
    const moving: Hint[] = round === 0 || !champion ? [['', 'move', '←↑↓→']] : [];
    const hintsFor = (intents: Intent[]): Hint[] =>
      intents
        .filter((intent) => moving.length === 0 || intent !== 'shout')
        .map((intent) => [app.keys.keyOf(intent), LABELS[intent] ?? intent]);
    const first = [...hintsFor(resumable ? ['resume'] : []), ...moving, ...hintsFor(before)];
    return [...keeping(hintsFor(['help', 'quit']), first, width), ...hintsFor(after)];
  }

  press(key: Key): void {
    const { keys } = this.controller.app;
    const [step, run, intent] = [
      keys.directionOf(key),
      keys.directionOf(key, 'run-'),
      keys.intentOf(key),
    ];
    if (step) this.walk(step);
    else if (run) this.controller.order({ type: 'run', direction: run });
    else if (intent) ACTS[intent]?.(this.controller);
    else if (LOG_KEYS.includes(key)) this.register.press(key);
  }

  private hear(happenings: readonly Happening[]): void {
    const { app } = this.controller;
    this.register.first = 0;
    this.stoppedIn = happenings.find(({ type }) => type === 'stopped')?.round ?? this.stoppedIn;
    if (!app.animated || !happenings.some(({ type }) => type === 'shouted')) return;
    this.shouting = true;
    app.later(SHOUT_MS, () => (this.shouting = false));
  }

  private echo(cell: Cell): Tint | undefined {
    const { map, hero, content } = this.controller.session.view;
    return this.shouting && map.grid.range(hero!.cell, cell) <= content.homestead.shout.reach
      ? TINTS.shout
      : undefined;
  }

  /** Walking into something is how it is used. */
  private walk(direction: Direction): void {
    const { controller } = this;
    const { view, names } = controller.session;
    const cell = view.map.grid.toward(view.hero!.cell, direction);
    const species = cell === NOWHERE ? undefined : view.map.species(cell);
    const move = { type: 'move', direction } as const;
    if (view.map.terrain(cell) === 'pedlar') return openShop(controller);
    if (view.map.terrain(cell) === 'cottage' && view.content.buildings)
      return openBuildings(controller);
    if (species?.kind === 'tree') {
      const fell = (): void => controller.order({ type: 'fell', direction });
      return confirm(controller.app, 'Fell it?', costOfFelling(view, cell, names), 'Fell it', fell);
    }
    if (view.refusal(move)) return controller.order(move);
    if (view.map.terrain(cell) === 'gate') return travelTo(controller, LAIR);
    const crop = view.map.crop(cell);
    // With insurers about, nobody wants to be asked about sprouts.
    if (crop && crop.stage !== 'seed' && crop.ripeIn > 0 && !view.homestead?.callers) {
      const words = `It is only a ${crop.stage}, and you would lose its seed.`;
      return confirm(controller.app, 'Pull it up?', words, 'Do it anyway', () =>
        controller.orderWarily(move),
      );
    }
    controller.orderWarily(move);
  }

  private click(cell: Cell, button: Button): void {
    const { controller } = this;
    const { view, game } = controller.session;
    const { map } = view;
    if (controller.interrupt()) return;
    const [terrain, species, point] = [
      map.terrain(cell),
      map.sighting(cell)?.species,
      map.grid.point(cell),
    ];
    const adds = game.mode.commands.includes('add');
    if (terrain === 'plot' && !map.crop(cell)) {
      controller.order({
        type: 'sow-at',
        crop: button === 'left' ? 'chivalry' : 'health',
        ...point,
      });
    } else if (
      button === 'right' ||
      (species && (adds || species.kind !== 'plant' || species.poisonous))
    ) {
      openLook(controller.app, view, cell);
    } else if (adds) {
      offerToAdd(controller, cell);
    } else if (terrain === 'cottage' || terrain === 'gate' || terrain === 'pedlar') {
      travelTo(controller, PLACE_OF[terrain]);
    } else {
      controller.order({ type: 'goto', ...point });
    }
  }
}

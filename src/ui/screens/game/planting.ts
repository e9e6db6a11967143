import { DIRECTIONS, NOWHERE, type Cell, type Direction } from '../../../core/grid';
import { counted } from '../../../core/words';
import { describeFutility } from '../../../game/wording/costs';
import { describeGood } from '../../../game/wording/goods';
import { speciesFacts } from '../../../game/wording/species-facts';
import { CROP_KINDS } from '../../../rules/hero/goods';
import type { Command } from '../../../rules/round/commands';
import { plantable } from '../../../rules/tables/registry';
import type { GameController } from '../../controller/game-controller';
import type { Pane } from '../../drawing/canvas';
import { INK } from '../../drawing/palette';
import { drawBoard } from '../../panes/board';
import { layOutMap } from '../../panes/layout';
import { drawSidebar } from '../../panes/sidebar';
import { TINTS } from '../../panes/tints';
import type { Screen } from '../../screen';
import type { Key } from '../../terminal/keys';
import { drawHints } from '../../widgets/frame';
import { numbered, type MenuItem } from '../../widgets/menu';
import { Popup } from '../popup';

/** Something that is done to a neighbouring cell. */
interface Chore {
  label: string;
  detail: string;
  /** The cells around it that it will cover; such a chore is shown before it is done. */
  reach?: number;
  command(direction: Direction): Command;
}

/** Asks for a direction, and shows the reach of what would stand there. */
class WhereScreen implements Screen {
  constructor(
    private readonly controller: GameController,
    private readonly chore: Chore,
    private direction: Direction,
  ) {}

  draw(pane: Pane): void {
    const { session } = this.controller;
    const { view } = session;
    const { grid } = view.map;
    const { reach = -1, label, detail } = this.chore;
    const here = view.hero!.cell;
    const spot = grid.toward(here, this.direction);
    const layout = layOutMap(pane, view);
    const onClick = (cell: Cell): void => this.point(grid.directionTo(here, cell));
    drawBoard(layout.board, view, {
      focus: here,
      cursor: spot,
      highlight: (cell) =>
        spot !== NOWHERE && grid.range(spot, cell) <= reach ? TINTS.reach : undefined,
      onClick,
    });
    drawSidebar(layout.sidebar, view);
    layout.goal.text(
      0,
      0,
      `${label}: which way?${reach > 0 ? ' Its reach is marked +.' : ''}`,
      INK.key,
    );
    const command = this.chore.command(this.direction);
    const refusal = session.whyNot(command) ?? describeFutility(view, command, session.names);
    layout.log.text(0, 0, refusal ?? detail, refusal ? INK.warning : INK.soft);
    drawHints(
      pane,
      [
        ['', 'point', '←↑↓→'],
        ['enter', 'do it'],
        ['escape', 'back'],
      ],
      (key) => this.press(key),
    );
  }

  press(key: Key): void {
    if (key === 'escape') this.controller.app.pop();
    else if (key === 'enter') this.finish();
    else this.direction = this.controller.app.keys.directionOf(key) ?? this.direction;
  }

  /** A first click shows the reach, and a second does it. */
  private point(direction: Direction | undefined): void {
    if (direction === this.direction) this.finish();
    this.direction = direction ?? this.direction;
  }

  private finish(): void {
    this.controller.app.pop();
    this.controller.orderWarily(this.chore.command(this.direction));
  }
}

function choreItem(controller: GameController, chore: Chore): MenuItem {
  const { app, session } = controller;
  const ways = DIRECTIONS.filter((direction) => !session.view.refusal(chore.command(direction)));
  const [way = 'up'] = ways;
  const asks = ways.length > 1 || (ways.length === 1 && chore.reach !== undefined);
  const reasons = DIRECTIONS.map((direction) => session.whyNot(chore.command(direction)));
  return {
    label: chore.label,
    // The rarest reason is the telling one: "no seeds" for the plot, not "no plot" for the rest.
    detail:
      ways.length > 0
        ? chore.detail
        : (reasons.find((reason) => reasons.indexOf(reason) === reasons.lastIndexOf(reason)) ??
          reasons[0]!),
    unavailable: ways.length === 0,
    pick: () =>
      asks
        ? app.push(new WhereScreen(controller, chore, way))
        : controller.orderWarily(chore.command(way)),
  };
}

export function openPlanting(controller: GameController): void {
  const { app, session } = controller;
  const { champion, content } = session.view;
  if (!champion) return session.note('plain', 'There is no farming in this mode.');
  const chores: Chore[] = [
    ...CROP_KINDS.map((crop): Chore => ({
      label: crop === 'chivalry' ? 'Sow Chivalry' : 'Sow Health',
      detail: `1 seed; ${describeGood(content, crop)}`,
      command: (direction) => ({ type: 'sow', crop, direction }),
    })),
    ...plantable(content).map((tree): Chore => ({
      label: tree.name,
      detail: `${counted(session.view.adjusted('seeds', tree.seeds, { by: tree.id }), 'seed')}; ${speciesFacts(tree, session.names)[2] ?? 'blocks the way'}`,
      reach: tree.reach,
      command: (direction) => ({ type: 'plant', tree: tree.id, direction }),
    })),
    {
      label: 'Fell a tree',
      detail: 'its seeds are lost',
      command: (direction) => ({ type: 'fell', direction }),
    },
  ];
  const title = `Sow or plant · ${counted(champion.seeds, 'seed')}`;
  app.push(new Popup(app, title, numbered(chores.map((chore) => choreItem(controller, chore)))));
}

import { DIRECTIONS, type Cell, type Direction } from '../../core/grid';
import { ARROWS } from '../../game/tactics/wording/actors';
import { preview } from '../../game/tactics/view';
import { heroOf, isMonsterKind } from '../../rules/tactics/model/actors';
import { actorAt, wayTo } from '../../rules/tactics/model/board';
import { lane } from '../../rules/tactics/physics/shapes';
import { least } from '../../core/arithmetic';
import type { Command } from '../../rules/tactics/model/commands';
import { rowOf } from '../../rules/tactics/model/rows';
import type { Pane } from '../drawing/canvas';
import { INK } from '../drawing/palette';
import type { Screen } from '../screen';
import type { Span } from '../drawing/text';
import type { Key } from '../terminal/keys';
import { drawHints, keeping, type Hint } from '../widgets/frame';
import type { Controller } from './controller';
import { drawGame } from './draw-game';
import { entryFor, type Entry } from './panes/actions';
import { Bar } from './panes/bar';
import { previewOf } from './previewing';

function commandOf({ does }: Entry, direction: Direction): Command {
  return typeof does === 'string' ? { type: 'act', action: does, direction } : does;
}

/** It opens even if the action cannot be used, and says why, since an arrow is likely to follow. */
export function aim(controller: Controller, entry: Entry, first?: Direction): void {
  const { session, app } = controller;
  const { view } = session;
  const ways = DIRECTIONS.filter((direction) => !session.whyNot(commandOf(entry, direction)));

  const hitsMonster = (direction: Direction): boolean =>
    preview(view, commandOf(entry, direction))!.events.some(
      (event) =>
        event.type === 'blow' &&
        event.victims.some(({ species }) =>
          isMonsterKind(rowOf(view.known.content.species, species)),
        ),
    );
  const distanceOf = (direction: Direction): number =>
    lane(
      view.known,
      heroOf(view.known).cell,
      DIRECTIONS.indexOf(direction),
      view.known.content.range.sight,
    ).findIndex((cell) => actorAt(view.known, cell));
  app.push(
    new AimScreen(
      controller,
      entry,
      ways,
      first ?? least(ways.filter(hitsMonster), distanceOf) ?? ways[0] ?? 'up',
    ),
  );
}

/** An action that is chosen and not yet done. Arrows turn it, and Enter does it. */
class AimScreen implements Screen {
  constructor(
    private readonly controller: Controller,
    private readonly entry: Entry,
    private readonly ways: readonly Direction[],
    private direction: Direction,
  ) {}

  private get aimed(): boolean {
    return typeof this.entry.does === 'string';
  }

  draw(pane: Pane): void {
    const { controller, entry, direction, aimed } = this;
    const { session, app } = controller;
    const arrow = (way: Direction): string => ARROWS[DIRECTIONS.indexOf(way)]!;
    const about: Span[] = [
      [`${entry.name}${aimed ? ` ${arrow(direction)}` : ''}: `, INK.bright],
      [entry.about, INK.soft],
    ];
    const shown = previewOf(session, commandOf(entry, direction), about, pane.width);
    const bar = new Bar(pane, session.view.known, app.keys);
    drawGame(bar.above, session, {
      ...shown,
      title: controller.lesson,
      map: { ...shown.map, onClick: (cell) => this.click(cell) },
    });
    const press = (key: Key): void => this.press(key);
    const rest = bar.draw(press, entry.key);
    const turn: Hint[] =
      aimed && this.ways.length > 1 ? [['tab', 'aim', this.ways.map(arrow).join('')]] : [];
    const hints: Hint[] = [['enter', `do ${entry.name}`], ...turn];
    drawHints(rest, keeping([['escape', 'cancel']], hints, rest.width), press);
  }

  private click(cell: Cell): void {
    const { known } = this.controller.session.view;
    const direction = DIRECTIONS[wayTo(known.grid, heroOf(known).cell, cell)];
    if (!this.aimed || direction === this.direction) this.press('enter');
    else if (direction) this.direction = direction;
  }

  press(key: Key): void {
    const { controller, entry, ways } = this;
    const { app, session } = controller;
    const other = entryFor(session.view.known, app.keys, key);
    const direction = app.keys.directionOf(key);
    const again =
      typeof entry.does !== 'string' &&
      entry.does.type === 'move' &&
      entry.does.direction === direction;
    if (key === 'enter' || key === entry.key || again) {
      if (session.whyNot(commandOf(entry, this.direction)))
        return key === entry.key ? app.pop() : undefined;
      app.pop();
      controller.order(commandOf(entry, this.direction));
    } else if (other) {
      app.pop();
      aim(controller, other);
    } else if (key === 'tab')
      this.direction = ways[(ways.indexOf(this.direction) + 1) % ways.length] ?? this.direction;
    else if (direction && this.aimed) this.direction = direction;
    else if (key === 'escape') app.pop();
  }
}

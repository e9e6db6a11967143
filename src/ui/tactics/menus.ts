// The choices that take more than one key: what to look at, throw, plant, take or walk to.
import { sum } from '../../core/arithmetic';
import type { Cell } from '../../core/grid';
import { capitalised, counted } from '../../core/words';
import { aimedCommands, treesOf } from '../../game/tactics/legal';
import { describeCell } from '../../game/tactics/wording/look';
import { aboutMushroom, aboutRow, mushroomName } from '../../game/tactics/wording/names';
import { isHero, isMonster } from '../../rules/tactics/model/actors';
import { actorAt } from '../../rules/tactics/model/board';
import type { Command } from '../../rules/tactics/model/commands';
import { INK } from '../drawing/palette';
import { wrap, type Span } from '../drawing/text';
import { Popup } from '../screens/popup';
import { numbered } from '../widgets/menu';
import type { Controller } from './controller';
import { CursorScreen } from './cursor-screen';
import { foesOf } from './panes/sidebar';
import { previewOf } from './previewing';

export function look(controller: Controller, start?: Cell): void {
  const { known } = controller.session.view;
  const others = known.actors.filter((actor) => !isHero(actor));
  const stops = [...new Set([...foesOf(known), ...others, ...known.finds].map(({ cell }) => cell))];
  const purpose = {
    verb: 'walk there',
    stops,
    show(cell: Cell, width: number) {
      const actor = actorAt(known, cell);
      const notes = describeCell(known, cell).flatMap((line) => wrap(line, width - 2));
      return { notes, map: { focus: actor && !isHero(actor) ? actor.id : undefined } };
    },
    pick: (cell: Cell) => controller.walk({ type: 'goto', ...known.grid.point(cell) }),
  };
  controller.app.push(new CursorScreen(controller, purpose, start));
}

function chooseCell(
  controller: Controller,
  verb: string,
  about: Span[],
  stops: Cell[],
  commandAt: (cell: Cell) => Command,
): void {
  controller.app.push(
    new CursorScreen(controller, {
      verb,
      stops,
      show: (cell, width) => previewOf(controller.session, commandAt(cell), about, width),
      refuses: (cell) => controller.session.whyNot(commandAt(cell)) !== null,
      pick: (cell) => controller.order(commandAt(cell)),
    }),
  );
}

export function openPack(controller: Controller): void {
  const { app, session } = controller;
  const { known } = session.view;
  const crops = known.content.home.crops.flatMap(({ id, name, hp, mp }) => {
    const count = known.hero.crops.filter((other) => other === id).length;
    const pick = (): void => controller.order({ type: 'use', item: id });
    const gives = [hp > 0 && `+${hp} HP`, mp > 0 && `+${mp} MP`].filter(Boolean).join(', ');
    if (count > 0) return { label: `${name} crop`, detail: `×${count}  ${gives}`, pick };
    return mp > 0 && !session.whyNot({ type: 'use', item: id })
      ? { label: `Pull up ${name}`, detail: gives, pick }
      : [];
  });
  if (crops.length + known.hero.pack.length === 0) return controller.say('Your pack is empty.');
  const items = [...new Set(known.hero.pack)].map((item) => {
    const [name, about] = [capitalised(mushroomName(known, item)), aboutMushroom(known, item)];
    const toss = (): void =>
      chooseCell(
        controller,
        'throw',
        [
          [`${name}: `, INK.bright],
          [about, INK.soft],
        ],
        foesOf(known)
          .filter(isMonster)
          .map(({ cell }) => cell),
        (cell) => ({ type: 'throw', item, ...known.grid.point(cell) }),
      );
    const uses = [
      { key: 't', label: 'Throw it', detail: 'takes no turn', pick: toss },
      { key: 'e', label: 'Eat it', pick: () => controller.order({ type: 'use', item }) },
    ];
    const count = known.hero.pack.filter((other) => other === item).length;
    return {
      key: item[0],
      label: name,
      detail: count > 1 ? `×${count}` : '',
      about,
      pick: () => app.push(new Popup(app, name, uses, about)),
    };
  });
  app.push(new Popup(app, 'Pack', numbered([...crops, ...items])));
}

export function openPlanting(controller: Controller): void {
  const { app, session } = controller;
  const { known } = session.view;
  const { grid, hero, content } = known;
  if (hero.seeds === 0) return controller.say('You have no seeds.');
  const cells = aimedCommands(known, isMonster).flatMap((command) =>
    command.type === 'plant' ? grid.cell(command.x, command.y) : [],
  );
  const crowd = (cell: Cell): number =>
    sum(
      known.actors.map((actor) =>
        isMonster(actor) && grid.steps(actor.cell, cell) === 1 ? actor.maxHp : 0,
      ),
    );
  const stops = [...new Set(cells)].sort((a, b) => crowd(b) - crowd(a));
  const items = treesOf(content).map((tree) => {
    const [label, about] = [capitalised(tree.name), aboutRow(tree)];
    const commandAt = (cell: Cell): Command => ({
      type: 'plant',
      tree: tree.id,
      ...grid.point(cell),
    });
    return {
      label,
      detail: tree.gist,
      about,
      pick: () =>
        chooseCell(
          controller,
          'plant',
          [
            [`${label}: `, INK.bright],
            [about, INK.soft],
          ],
          stops,
          commandAt,
        ),
    };
  });
  app.push(
    new Popup(
      app,
      `Plant within ${content.range.plant} cells (${counted(hero.seeds, 'seed')})`,
      numbered(items),
    ),
  );
}

import { DIRECTIONS } from '../../core/grid';
import { memoize } from '../../core/memoize';
import { THROWN } from '../../rules/items/items';
import type { Command } from '../../rules/round/commands';
import type { Content } from '../../rules/tables/tables';
import { COMMAND_GRAMMAR, parseCommand, spellings } from '../notation/command-text';
import type { View } from './view';

/** Every command that the grammar can spell without coordinates. */
const unaimed = memoize((content: Content): Command[] =>
  Object.keys(COMMAND_GRAMMAR)
    .flatMap((word) => spellings(word, COMMAND_GRAMMAR, content))
    .map((text) => Object.freeze(parseCommand(text, content))),
);

function throws({ map, hero, champion, content }: View): Command[] {
  return THROWN.filter((item) => champion?.pack[item]).flatMap((item) =>
    map
      .sightings(hero!.cell, content.pedlar.throwRange)
      .map(({ cell }): Command => ({ type: 'throw', item, ...map.grid.point(cell) })),
  );
}

export const NUMBERED = [1, 2, 3].flatMap((n): Command[] => [
  { type: 'choose', n },
  { type: 'sign', n },
]);

/** What the rules allow now, but for `add`: that would be every species on every free cell. */
export function legalCommands(view: View): Command[] {
  return [...unaimed(view.content), ...throws(view), ...NUMBERED].filter(
    (command) => !view.refusal(command),
  );
}

/** Whether a command is part of this game at all, wherever the hero stands. */
export function allowed(view: View, command: Command): boolean {
  return view.refusal(command)?.why !== 'not-in-mode';
}

/** The ways in which the hero can circle now. */
export function circlings(view: View): Command<'circle'>[] {
  return DIRECTIONS.map((direction) => ({ type: 'circle', direction }) as const).filter(
    (command) => !view.refusal(command),
  );
}

export function cropsGrow(view: View): boolean {
  return !view.saga || view.adjusted('growth', view.saga.calendar?.season.crops ?? 1) > 0;
}

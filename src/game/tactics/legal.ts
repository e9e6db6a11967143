import { DIRECTIONS } from '../../core/grid';
import { refusalOf } from '../../rules/tactics/hero/commands';
import { actionsOf } from '../../rules/tactics/hero/relics';
import { heroOf } from '../../rules/tactics/model/actors';
import { PLAIN_COMMANDS, type Command } from '../../rules/tactics/model/commands';
import { LAIR, type State } from '../../rules/tactics/model/state';
import { policiesOnOffer } from '../../rules/tactics/year/siege';
import type { Content, Species } from '../../rules/tactics/model/tables';

export const treesOf = ({ species }: Content): Species[] =>
  species.filter(({ role }) => role === 'tree');

/** Where `go` can take him. */
export const placesOf = ({ locations }: Content): string[] => [
  ...locations.map(({ id }) => id),
  LAIR,
];

function yearCommands(state: State): Command[] {
  return [
    ...placesOf(state.content).map((place): Command => ({ type: 'go', place })),
    ...state.content.home.crops.map(({ id }): Command => ({ type: 'sow', crop: id })),
    ...policiesOnOffer(state).map((_, index): Command => ({ type: 'sign', n: index + 1 })),
  ];
}

/** Every command that he could try, but for those that name a cell. */
export function possibleCommands(state: State): Command[] {
  const { crops } = state.content.home;
  return [
    ...DIRECTIONS.map((direction): Command => ({ type: 'move', direction })),
    ...PLAIN_COMMANDS.map((type): Command => ({ type })),
    ...actionsOf(state.hero).flatMap(({ id }) =>
      DIRECTIONS.map((direction): Command => ({ type: 'act', action: id, direction })),
    ),
    ...[...new Set(state.hero.pack), ...crops.map(({ id }) => id)].map((item): Command => ({
      type: 'use',
      item,
    })),
    ...(state.year ? yearCommands(state) : []),
    ...(state.offers[0] ?? []).map((_, index): Command => ({
      type: 'choose',
      choice: `${index + 1}`,
    })),
  ];
}

/** Those of them that the rules allow. */
export const legalCommands = (state: State): Command[] =>
  possibleCommands(state).filter((command) => !refusalOf(state, command));

/** The throws at somebody, and the plantings beside somebody, that the rules allow. */
export function aimedCommands(
  state: State,
  isTarget: (actor: State['actors'][number]) => boolean,
): Command[] {
  const { grid, hero, content } = state;
  const targets = state.actors.filter((actor) => actor !== heroOf(state) && isTarget(actor));
  const beside = new Set(
    hero.seeds > 0 ? targets.flatMap(({ cell }) => grid.neighbours(cell)) : [],
  );
  const commands: Command[] = [
    ...[...new Set(hero.pack)].flatMap((item) =>
      targets.map(({ cell }): Command => ({ type: 'throw', item, ...grid.point(cell) })),
    ),
    ...treesOf(content).flatMap(({ id }) =>
      [...beside].map((cell): Command => ({ type: 'plant', tree: id, ...grid.point(cell) })),
    ),
  ];
  return commands.filter((command) => !refusalOf(state, command));
}

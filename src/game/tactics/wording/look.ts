// What the hero knows of one cell.
import type { Cell } from '../../../core/grid';
import { capitalised } from '../../../core/words';
import { isHero, movesOf } from '../../../rules/tactics/model/actors';
import { actorAt, groundAt } from '../../../rules/tactics/model/board';
import { rowOf, UNKNOWN } from '../../../rules/tactics/model/rows';
import type { Actor, State } from '../../../rules/tactics/model/state';
import { marksOf } from '../../../rules/tactics/physics/shapes';
import { isWatched } from '../routes';
import { ARROWS, describeIntent, describeState, type WayNames } from './actors';
import { aboutFind, aboutRow, findName } from './names';
import { describePushing } from './pushing';
import { tagged, twinsOf } from './twins';

function describeActor(known: State, actor: Actor, ways: WayNames): string[] {
  const { species, hp, maxHp } = actor;
  if (isHero(actor)) return [];
  const name = tagged(twinsOf(known), actor.id, species.name);
  const doing = [
    describeState(known, actor, ways),
    describeIntent(known, actor, ways)?.text,
  ].filter(Boolean);
  const moves = movesOf(actor).map(
    ({ name, damage, reach, quick }) =>
      `${name} ${damage}${reach > 1 ? ` (reach ${reach})` : ''}${quick ? ' (quick)' : ''}`,
  );
  return [
    `${[`${capitalised(name)}, ${hp} of ${maxHp} HP`, ...doing].join('; ')}. ${describePushing(known, actor)?.sentence ?? ''}`.trim(),
    `${aboutRow(species)}${moves.length > 0 ? ` Moves: ${moves.join(', ')}.` : ''}`,
  ];
}

export function describeCell(known: State, cell: Cell, ways: WayNames = ARROWS): string[] {
  const { content } = known;
  if (known.ground[cell] === UNKNOWN) return ['You have not seen that place.'];
  const [actor, ground] = [actorAt(known, cell), groundAt(known, cell)];
  const strikers = known.actors.filter((other) => marksOf(known, other).includes(cell));
  const impact = ground.impact ? `Whoever is pushed into it takes ${ground.impact}.` : '';
  const under = [
    `${capitalised(ground.name)}. ${aboutRow(ground) || impact}`.trim(),
    known.fires.has(cell) && `It is burning, for ${content.fire.damage} a round.`,
    isWatched(known, cell) && 'It is watched.',
    ...strikers.map(
      ({ id, species, intent }) =>
        `Marked by the ${tagged(twinsOf(known), id, species.name)}'s ${intent!.move.name}.`,
    ),
  ];
  return [
    ...(actor ? describeActor(known, actor, ways) : []),
    ...known.finds
      .filter((find) => find.cell === cell)
      .map((find) => `${capitalised(findName(known, find))}. ${aboutFind(known, find)}`),
    ...known.arrivals
      .filter((arrival) => arrival.cell === cell)
      .map(({ bones, species }) =>
        bones
          ? 'Bones, which will rise unless somebody steps here.'
          : `Here comes the ${rowOf(content.species, species).name}.`,
      ),
    under.filter(Boolean).join(' '),
  ];
}

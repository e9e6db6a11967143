// Who is where, and who will strike which cells.
import { least } from '../../../core/arithmetic';
import { NOWHERE } from '../../../core/grid';
import { capitalised, counted, listed } from '../../../core/words';
import { watchedCells } from '../../../game/tactics/observation';
import {
  blowsBefore,
  describeState,
  ridersOf,
  WAY_WORDS,
} from '../../../game/tactics/wording/actors';
import { the } from '../../../game/tactics/wording/names';
import { describePushing } from '../../../game/tactics/wording/pushing';
import { throughArmour } from '../../../rules/tactics/effects/blows';
import { damageOf, forceOf } from '../../../rules/tactics/effects/damage';
import { actionsOf } from '../../../rules/tactics/hero/relics';
import { strikingOrder } from '../../../rules/tactics/landing';
import { heroOf, isHero, isMonster, isObject } from '../../../rules/tactics/model/actors';
import { actorAt, groundAt, wayTo } from '../../../rules/tactics/model/board';
import { rowOf, UNKNOWN } from '../../../rules/tactics/model/rows';
import { NO_WAY, type Actor, type State } from '../../../rules/tactics/model/state';
import { marksOf, victimsIn } from '../../../rules/tactics/physics/shapes';
import { describeMarks, nearestFirst, offsetOf, stepsTo, type Locate } from './places';

/** The furthest that anything of the hero's pushes. */
const LONGEST_PUSH = 3;

/** "pit 2 behind it": what a push from the hero would meet. */
function backdropOf(known: State, actor: Actor): string | false {
  const { grid, hero, content } = known;
  const way = wayTo(grid, heroOf(known).cell, actor.cell);
  const reach = Math.max(...[...actionsOf(hero), content.shout].map((action) => action.reach));
  if (way === NO_WAY || stepsTo(known, actor.cell) > reach || actor.species.traits?.fixed)
    return false;
  for (let [cell, steps] = [actor.cell, 1]; steps <= LONGEST_PUSH; steps++) {
    cell = grid.neighbour(cell, way);
    if (cell === NOWHERE || known.ground[cell] === UNKNOWN) break;
    const ground = groundAt(known, cell);
    const name =
      actorAt(known, cell)?.species.name ??
      (known.fires.has(cell) ? 'fire' : ground.height !== 'flat' && ground.name);
    if (name) return `${name} ${steps > 1 ? `${steps} ` : ''}behind it`;
  }
  return false;
}

/** What would burn matters only once there is fire. */
function footingOf(known: State, { cell }: Actor): string | false {
  const ground = groundAt(known, cell);
  if (known.fires.has(cell)) return 'in fire';
  const matters = ground.height === 'sunken' || (ground.burns === true && known.fires.size > 0);
  return matters && `in ${ground.name}`;
}

function sightOf(known: State, actor: Actor): string | false {
  const edge = least(watchedCells(known, actor), (cell) => stepsTo(known, cell));
  if (edge === undefined) return false;
  return edge === heroOf(known).cell
    ? 'sees your cell'
    : `sees as near as ${offsetOf(known, edge)}`;
}

/** "smashes you for 21 and the goblin for 24", "shoots nobody for 15". */
function blowOf(known: State, actor: Actor): string {
  const { move, in: rounds } = actor.intent!;
  const forDamage = (amount: number): string => (amount > 0 ? ` for ${amount}` : '');
  const victims = victimsIn(known, marksOf(known, actor), move)
    .filter((victim) => victim !== actor)
    .map((victim) => {
      const amount = damageOf(known, actor, move, victim, {
        earlier: blowsBefore(known, actor, victim),
      });
      const felt = isHero(victim) ? throughArmour(known, amount) : amount;
      return `${the(known.content, victim.species.id)}${forDamage(felt)}`;
    });
  const blow = `${move.verb} ${listed(victims) || `nobody${forDamage(forceOf(known, actor, move))}`}`;
  return [
    `${rounds > 1 ? `in ${rounds} rounds, ` : ''}${blow}`,
    ...ridersOf(known.content, move),
  ].join(', ');
}

/** "Goblin, 22 HP, 1 right, pit behind it: jabs you for 6, quick." */
export function describeActor(known: State, actor: Actor, locate: Locate = offsetOf): string {
  const { species, cell, hp, intent } = actor;
  const state = describeState(known, actor, WAY_WORDS).replace(
    /OPEN (\d+)/,
    (_, rounds: string) => `open for ${counted(Number(rounds), 'round')}`,
  );
  const pushing = describePushing(known, actor);
  const who = [
    capitalised(species.name),
    species.role !== 'thing' && `${hp} HP`,
    locate(known, cell),
    state,
    pushing?.yields === false && pushing.briefs[0],
    footingOf(known, actor),
    sightOf(known, actor),
    (isMonster(actor) || intent !== null) && backdropOf(known, actor),
  ]
    .filter(Boolean)
    .join(', ');
  if (!intent) return `${who}.`;
  const marks = describeMarks(known, actor);
  return `${who}: ${blowOf(known, actor)}.${marks === 'your cell' ? '' : ` Marks ${marks}.`}`;
}

/** The marked blows, numbered in the order in which they land. */
export function describeBlows(known: State, locate: Locate = offsetOf): string[] {
  const strikers = strikingOrder(known).filter(
    (actor) => isMonster(actor) || marksOf(known, actor).length > 0,
  );
  return strikers.map(
    (actor, index) =>
      `${strikers.length > 1 ? `Blow ${index + 1}: ` : ''}${describeActor(known, actor, locate)}`,
  );
}

/** Monsters, and beasts that can hurt. The rest are scenery. */
export const isActive = (actor: Actor): boolean =>
  !isHero(actor) && !isObject(actor) && actor.species.moves.length > 0;

export function describeArrivals(known: State, locate: Locate = offsetOf): string[] {
  return nearestFirst(known, known.arrivals).map(({ species, cell, due, bones }) => {
    const when = counted(Math.max(1, due - known.round), 'round');
    return bones
      ? `Bones, ${locate(known, cell)}: they rise in ${when}, unless trodden on.`
      : `${capitalised(rowOf(known.content.species, species).name)}, ${locate(known, cell)}: arrives in ${when}.`;
  });
}

/** Those who matter and have marked no blow, nearest first. */
export const othersIn = (known: State): Actor[] =>
  nearestFirst(
    known,
    known.actors.filter((actor) => isActive(actor) && !actor.intent),
  );

/** Those who will strike, in order; then the others; then those to come. */
export function describeCompany(known: State, locate: Locate): string[] {
  return [
    ...describeBlows(known, locate),
    ...othersIn(known).map((actor) => describeActor(known, actor, locate)),
    ...describeArrivals(known, locate),
  ];
}

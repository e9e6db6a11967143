// How a blow lands. It is the same for the hero, a monster, a keg and a thrown mushroom.
import { scaled } from '../../../core/arithmetic';
import type { Cell } from '../../../core/grid';
import { heroOf, isGreat, isHero, isInsurer, isMonster, isObject, traitsOf } from '../model/actors';
import { actorAt, isFlat, stepsTo, wayTo, wayToward } from '../model/board';
import { subjectOf, tell, type Subject } from '../model/events';
import type { Round, Scene } from '../model/round';
import { NO_WAY, type Actor, type Aim, type State, type Way } from '../model/state';
import type { Move } from '../model/tables';
import { harm, leaveOpen } from '../physics/harm';
import { push, slide } from '../physics/movement';
import { cellsHit, centreOf, SHAPES, victimsIn } from '../physics/shapes';

import { damageOf } from './damage';
import { doDeed } from './verbs';

function block(round: Round, scene: Scene, amount: number): void {
  const { state } = round;
  const { self: striker, name } = scene;
  const hero = heroOf(state);
  const through = scaled(amount, 100 - state.hero.class.blocks);
  harm(round, hero, through, { how: 'blow', by: striker.species.id, name });
  const near = stepsTo(state.grid, hero.cell, striker) <= state.content.defend.opensWithin;
  if (!near || isObject(striker)) return;
  if (!isGreat(striker)) {
    leaveOpen(round, striker);
    tell(round, striker, { type: 'status', status: 'open' });
  }
  const way = wayTo(state.grid, hero.cell, striker.cell);
  round.triggers.push({ on: 'block', scene: { ...scene, self: hero, target: striker, way } });
}

export function throughArmour({ hero }: State, amount: number): number {
  return hero.armour > 0 && amount > 0 ? Math.max(1, amount - hero.class.armour.softens) : amount;
}

/** Armour softens a number of blows. Once it is broken, every blow also pushes him. */
function hitHero(round: Round, move: Move, scene: Scene, amount: number): void {
  const { state } = round;
  const { hero: sheet } = state;
  const hero = heroOf(state);
  if (isInsurer(scene.self)) return;
  const hostile = amount > 0 || !move.onHit?.heal;
  if (sheet.defendedIn === state.round && hostile && !move.pierces)
    return block(round, scene, amount);
  const armoured = sheet.armour > 0;
  if (amount > 0) {
    harm(round, hero, throughArmour(state, amount), {
      how: 'blow',
      by: scene.self.species.id,
      name: move.name,
    });
    if (armoured && --sheet.armour === 0) tell(round, hero, { type: 'armour-broke' });
    const way = wayTo(state.grid, hero.cell, scene.self.cell);
    round.triggers.push({ on: 'hurt', scene: { ...scene, self: hero, target: scene.self, way } });
  }
  const from = hero.cell;
  doDeed(round, move.onHit, scene);
  const moves = move.onHit?.push ?? move.onHit?.hurl ?? move.onHit?.pull ?? move.onHit?.hold;
  if (amount > 0 && !armoured && !sheet.traits.unarmoured && !moves && hero.cell === from)
    push(round, hero, scene.way, 1, false);
}

function hit(round: Round, move: Move, scene: Scene, victim: Actor, amount: number): void {
  const { self: striker } = scene;
  if (isHero(victim) && !isHero(striker)) return hitHero(round, move, scene, amount);
  const how = isHero(striker) ? 'weapon' : 'blow';
  if (isObject(victim) && scene.way !== NO_WAY) victim.facing = scene.way;
  if (amount > 0) harm(round, victim, amount, { how, by: striker.species.id, name: move.name });
  else if (move.damage > 0) tell(round, victim, { type: 'status', status: 'unhurt' });
  doDeed(round, move.onHit, scene);
  if (!isHero(striker)) return;
  round.triggers.push({ on: 'hit', scene });
  if (amount > 0)
    round.triggers.push({ on: 'struck', scene: { ...scene, self: victim, target: striker } });
}

/** Returns whom it hit. The dead are left for `settle`. */
export function dealBlow(round: Round, striker: Actor, move: Move, aim: Aim): Actor[] {
  const { state } = round;
  const { id, name, verb, shape, reach } = move;
  const { aimed, stops } = SHAPES[shape];
  const cells = cellsHit(state, striker, move, aim);
  const leaps = move.after?.leap;
  const victims = victimsIn(state, cells, move).filter((victim) => !leaps || victim !== striker);
  const centre = aimed === 'cell' ? centreOf(state, striker.cell, aim) : striker.cell;
  const outward = striker.girth > 0 && !leaps ? wayToward : wayTo;
  const wayOf = (cell: Cell): Way =>
    aimed === 'way' ? aim.way : outward(state.grid, centre, cell);
  // Weighed first, since a push by one hit must not change the next.
  const amounts = victims.map((victim) =>
    damageOf(state, striker, move, victim, {
      earlier: round.battered.filter((other) => other === victim).length,
    }),
  );
  const stop = stops && victims[0] ? cells.findIndex((cell) => actorAt(state, cell)) : -1;
  const flown = stop < 0 ? cells : cells.slice(0, stop + 1);
  const told: Subject[] = [];
  tell(round, striker, { type: 'blow', move: id, name, verb, cells: flown, victims: told });
  if (shape === 'charge') {
    slide(round, striker, aim.way, victims[0] ? flown.length - 1 : reach, 'charge');
    const arrived = victims[0] && stepsTo(state.grid, striker.cell, victims[0]) === 1;
    if (!arrived || striker.hp <= 0 || !isFlat(state, striker.cell)) victims.length = 0;
  }
  told.push(
    ...victims
      .filter((victim) => move.damage > 0 || !isObject(victim) || !traitsOf(state, victim).fixed)
      .map(subjectOf),
  );
  if (isMonster(striker) && move.damage > 0) round.battered.push(...victims);
  const scene = { self: striker, cell: centre, way: aim.way, name, move: id };
  // The furthest are pushed first, so that they are out of the way of those behind.
  const order = shape === 'line' && move.onHit?.hurl ? victims.toReversed() : victims;
  for (const target of order) {
    const { cell } = target;
    const at = { self: striker, target, cell, way: wayOf(cell), name, move: id };
    hit(round, move, at, target, amounts[victims.indexOf(target)]!);
  }
  if (move.onCell) for (const cell of flown) doDeed(round, move.onCell, { ...scene, cell });
  if (cells.length > 0 || aimed !== 'cell') doDeed(round, move.after, scene);
  return victims;
}

// How a blow lands. It is the same for the hero, a monster, a keg and a thrown mushroom.
import { scaled } from '../../../core/arithmetic';
import type { Cell } from '../../../core/grid';
import { heroOf, isHero, isObject, isOpen, isRaging, isUnaware, traitsOf } from '../model/actors';
import { isFlat, wayTo } from '../model/board';
import { subjectOf, tell, type Subject } from '../model/events';
import type { Round, Scene } from '../model/round';
import type { Actor, Aim, State, Way } from '../model/state';
import type { Move } from '../model/tables';
import { harm, leaveOpen } from '../physics/harm';
import { push, slide } from '../physics/movement';
import { cellsOf, centreOf, marksOf, SHAPES, victimsIn } from '../physics/shapes';
import { settle } from './settle';
import { doDeed } from './verbs';

export function isCharged({ hero }: State, move: Move): boolean {
  const { charges } = hero.traits;
  return charges !== undefined && move === hero.class.light && (hero.swings + 1) % charges === 0;
}

/** What a move does to somebody, before any armour. Its bonuses add up. The hero surprises only the `first` whom he hits. */
export function damageOf(
  state: State,
  striker: Actor,
  move: Move,
  victim: Actor,
  first: boolean = true,
): number {
  const { bonus } = state.content;
  const close = state.grid.steps(striker.cell, victim.cell) === 1;
  let percent = 100;
  if (isUnaware(victim) && victim.mind !== 'seeks' && first) percent += bonus.unaware;
  else if (isOpen(state, victim)) percent += bonus.open;
  if (isRaging(state, striker)) percent += bonus.raging;
  let kept = 100;
  if (isHero(striker)) {
    const faced = marksOf(state, victim).includes(striker.cell);
    if (isCharged(state, move)) percent += 100;
    if (faced) kept -= traitsOf(state, victim).shield ?? 0;
    else if (victim.intent || isUnaware(victim) || isOpen(state, victim))
      percent += state.hero.traits.backstab ?? 0;
  }
  return scaled(close ? (move.pointBlank ?? move.damage) : move.damage, percent, kept);
}

function block(round: Round, scene: Scene, amount: number): void {
  const { state } = round;
  const { self: striker, name } = scene;
  const hero = heroOf(state);
  const through = scaled(amount, 100 - state.hero.class.blocks);
  harm(round, hero, through, { how: 'blow', by: striker.species.id, name });
  const near = state.grid.steps(striker.cell, hero.cell) <= state.content.defend.opensWithin;
  if (!near || isObject(striker)) return;
  leaveOpen(round, striker, striker.species.phases ? 1 : state.content.defend.opensFor);
  tell(round, striker, { type: 'status', status: 'open' });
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
  if (sheet.defendedIn === state.round) return block(round, scene, amount);
  const armoured = sheet.armour > 0;
  if (amount > 0) {
    harm(round, hero, throughArmour(state, amount), {
      how: 'blow',
      by: scene.self.species.id,
      name: move.name,
    });
    if (armoured && --sheet.armour === 0) tell(round, hero, { type: 'armour-broke' });
  }
  const from = hero.cell;
  doDeed(round, move.onHit, scene);
  const moves = move.onHit?.push ?? move.onHit?.hurl ?? move.onHit?.pull ?? move.onHit?.hold;
  if (amount > 0 && !armoured && !moves && hero.cell === from)
    push(round, hero, scene.way, 1, false);
}

function hit(round: Round, move: Move, scene: Scene, victim: Actor, amount: number): void {
  const { self: striker } = scene;
  if (isHero(victim) && !isHero(striker)) return hitHero(round, move, scene, amount);
  const how = isHero(striker) ? 'weapon' : 'blow';
  if (amount > 0) harm(round, victim, amount, { how, by: striker.species.id, name: move.name });
  doDeed(round, move.onHit, scene);
  if (isHero(striker)) round.triggers.push({ on: 'hit', scene });
}

/** Returns whom it hit. */
export function strike(round: Round, striker: Actor, move: Move, aim: Aim): Actor[] {
  const { state } = round;
  const { id, name, verb, shape, reach } = move;
  const { aimed, stops } = SHAPES[shape];
  const cells = cellsOf(state, striker.cell, move, aim);
  const leaps = move.after?.leap;
  const victims = victimsIn(state, cells, move).filter((victim) => !leaps || victim !== striker);
  const centre = aimed === 'cell' ? centreOf(state, striker.cell, aim) : striker.cell;
  const wayOf = (cell: Cell): Way => (aimed === 'way' ? aim.way : wayTo(state.grid, centre, cell));
  // Weighed first, since a push by one hit must not change the next.
  const amounts = victims.map((victim, index) =>
    damageOf(state, striker, move, victim, index === 0 || !isHero(striker)),
  );
  const flown = stops && victims[0] ? cells.slice(0, cells.indexOf(victims[0].cell) + 1) : cells;
  const told: Subject[] = [];
  tell(round, striker, { type: 'blow', move: id, name, verb, cells: flown, victims: told });
  if (shape === 'charge') {
    slide(round, striker, aim.way, victims[0] ? flown.length - 1 : reach, 'charge');
    const arrived = victims[0] && state.grid.steps(striker.cell, victims[0].cell) === 1;
    if (!arrived || striker.hp <= 0 || !isFlat(state, striker.cell)) victims.length = 0;
  }
  told.push(...victims.map(subjectOf));
  const scene = { self: striker, cell: centre, way: aim.way, name, move: id };
  victims.forEach((target, index) => {
    const at = { ...scene, target, cell: target.cell, way: wayOf(target.cell) };
    hit(round, move, at, target, amounts[index]!);
  });
  if (move.onCell) for (const cell of flown) doDeed(round, move.onCell, { ...scene, cell });
  if (cells.length > 0 || aimed !== 'cell') doDeed(round, move.after, scene);
  settle(round);
  return victims;
}

// Footwork: driving, circling, and what the ground takes from whoever is driven into it.
import { NOWHERE, OFFSETS, type Cell, type Direction } from '../../core/grid';
import type { DuelPowers } from '../effects/powers';
import type { Refusal } from '../round/commands';
import { editionOf } from '../tables/registry';
import type { Cause } from '../world/state';
import { TERRAIN } from '../world/terrain';
import type { Bout } from './bout';
import {
  obstacleOn,
  spotBehind,
  SQUARE,
  type DuelGround,
  type Fighter,
  type Obstacle,
} from './ground';
import type { Toll } from './tables';

const idOf = (obstacle: Obstacle): string =>
  typeof obstacle === 'string' ? obstacle : obstacle.id;

export function obstacleName(obstacle: Obstacle): string {
  if (typeof obstacle !== 'string') return obstacle.name.toLowerCase();
  return obstacle === 'edge' || obstacle === 'fire' ? obstacle : TERRAIN[obstacle].name;
}

/** What an obstacle would take from a fighter, unless it has done so in this duel already. */
export function tollOf(
  { content, counters }: Bout,
  fighter: Fighter,
  obstacle: Obstacle,
): Toll | undefined {
  const kind = typeof obstacle === 'string' ? '' : obstacle.kind;
  const toll = content.tolls?.find(
    ({ against }) => against.includes(idOf(obstacle)) || against.includes(kind),
  );
  return toll && !counters.tactics!.paid.includes(`${fighter}:${toll.id}`) ? toll : undefined;
}

export function collide(referee: DuelPowers, fighter: Fighter, spot: Cell): void {
  const { bout } = referee;
  const obstacle = obstacleOn(bout.ground, spot);
  const toll = obstacle && tollOf(bout, fighter, obstacle);
  if (!toll) return;
  const [victim, dealer] = fighter === 'hero' ? [bout.hero, bout.enemy] : [bout.enemy, bout.hero];
  const tactics = bout.counters.tactics!;
  const by = typeof obstacle === 'string' ? null : obstacle.id;
  const cause: Cause = { how: 'toll', by, move: obstacleName(obstacle) };
  tactics.paid = [...tactics.paid, `${fighter}:${toll.id}`];
  referee.tell({ type: 'tolled', species: victim.species.id, toll: toll.id, against: cause.move! });
  const damage = toll.damage > 0 ? referee.hurt(victim, toll.damage, cause, dealer) : 0;
  if (typeof obstacle !== 'string' && obstacle.kind === 'monster')
    referee.jostle(spot, damage, cause);
  if (toll.inflicts) referee.afflict(victim, toll.inflicts, dealer, by ?? undefined);
  referee.fire('toll', dealer, victim);
}

/** Drives a fighter straight back, and the other follows. */
export function drive(referee: DuelPowers, fighter: Fighter, cells: number): void {
  const { bout } = referee;
  const [victim, driver] = fighter === 'hero' ? [bout.hero, bout.enemy] : [bout.enemy, bout.hero];
  if (!bout.content.tolls || cells === 0 || victim.vitals.hp === 0) return;
  for (let left = referee.adjusted('driven', cells, victim, driver); left > 0; left--) {
    const { ground } = bout;
    const spot = spotBehind(ground, fighter);
    if (obstacleOn(ground, spot)) return collide(referee, fighter, spot);
    if (fighter === 'hero') referee.place(spot, ground.hero);
    else referee.place(ground.enemy, spot);
    referee.tell({ type: 'driven', species: victim.species.id });
  }
}

/** The spot on one side of the enemy, if that is a flank of its; otherwise NOWHERE. */
function flank({ hero, enemy }: DuelGround, direction: Direction): Cell | null {
  if (hero === NOWHERE) return null;
  const across = SQUARE.y(hero) === SQUARE.y(enemy);
  return across === (OFFSETS[direction].x === 0) ? SQUARE.toward(enemy, direction) : null;
}

export function whyNotCircle({ content, ground }: Bout, direction: Direction): Refusal | null {
  if (!content.tolls) return { why: 'not-in-rules', rules: editionOf(content) };
  const spot = flank(ground, direction);
  if (spot === null) return { why: 'not-a-flank' };
  const obstacle = obstacleOn(ground, spot);
  if (obstacle === null) return null;
  if (obstacle === 'edge') return { why: 'off-board' };
  if (obstacle === 'fire') return { why: 'on-fire' };
  return typeof obstacle === 'string'
    ? { why: 'impassable', terrain: obstacle }
    : { why: 'taken', species: obstacle.id };
}

export function circle(referee: DuelPowers, direction: Direction): void {
  const { ground } = referee.bout;
  referee.sidestepped = spotBehind(ground, 'hero');
  referee.place(flank(ground, direction)!, ground.enemy);
  referee.tell({ type: 'circled', direction });
}

export function slipBehind(referee: DuelPowers): void {
  const { ground } = referee.bout;
  const spot = spotBehind(ground, 'enemy');
  if (!obstacleOn(ground, spot)) referee.place(spot, ground.enemy);
}

// Which move a monster makes next.
import type { DuelPowers } from '../effects/powers';
import { missesTurn } from '../effects/statuses';
import { isUnique } from '../monsters/nature';
import { byEnemy } from '../round/telling';
import type { Bout } from './bout';
import type { Monster, MonsterMove, Phase } from './tables';

/** A rolled move comes at most this many times running. */
const MOST_REPEATS = 2;

const plainMove = ({ damage }: Monster): MonsterMove => ({ name: 'Hit', kind: 'hit', damage });

/** Undefined in a monster's first phase. */
export function phaseOf({ enemy, counters }: Bout): Phase | undefined {
  const phase = counters.tactics?.phase ?? 0;
  return phase === 0 ? undefined : enemy.species.phases![phase - 1];
}

export const movesOf = (bout: Bout): readonly MonsterMove[] | undefined =>
  phaseOf(bout)?.moves ?? bout.enemy.species.moves;

const dares = ({ enemy }: Bout, { needsNerve }: MonsterMove): boolean =>
  !needsNerve || enemy.vitals.mp > 0;

/** The move that it has announced, whether or not it will get to make it. */
export function announcedMove(bout: Bout): MonsterMove {
  const move = movesOf(bout)?.[bout.counters.tactics!.move];
  return move && dares(bout, move) ? move : plainMove(bout.enemy.species);
}

/** Null if it will sit out the coming exchange. */
export function comingMove(bout: Bout): MonsterMove | null {
  const idle = bout.counters.enemySkips || missesTurn(bout.enemy, bout.round + 1);
  return idle ? null : announcedMove(bout);
}

export function lostSinceAnnouncing({ enemy, counters }: Bout): number {
  return (counters.tactics?.announcedAt ?? 0) - enemy.vitals.hp;
}

/** The index of the move to follow the one at `last`, which is -1 at the start of a phase. */
function following(
  { bout, luck }: DuelPowers,
  moves: readonly MonsterMove[],
  last: number,
  made: boolean,
): number {
  if (made && moves[last]?.kind === 'windup') return (last + 1) % moves.length;
  // What a wind-up leads to never comes without it.
  const free = moves.filter(
    (move, index) => dares(bout, move) && moves[index - 1]?.kind !== 'windup',
  );
  const rolled = free.filter(({ weight }) => weight);
  if (rolled.length === 0) {
    const next = free.find((move) => moves.indexOf(move) > last) ?? free[0] ?? moves[0]!;
    return moves.indexOf(next);
  }
  const stale = bout.counters.tactics!.repeats >= MOST_REPEATS && rolled.length > 1;
  return moves.indexOf(luck.pick(stale ? rolled.filter((move) => move !== moves[last]) : rolled));
}

function announce(referee: DuelPowers, last: number, made: boolean): void {
  const { bout } = referee;
  const moves = movesOf(bout);
  const tactics = bout.counters.tactics!;
  if (!moves) return;
  tactics.move = following(referee, moves, last, made);
  tactics.repeats = tactics.move === last ? tactics.repeats + 1 : 1;
}

/** Enters the last phase whose share of HP it has fallen below. Returns whether that is a new one. */
function entersPhase(referee: DuelPowers): boolean {
  const { enemy, hero, counters } = referee.bout;
  const { hp, maxHp } = enemy.vitals;
  const phase =
    (enemy.species.phases ?? []).findLastIndex(({ below }) => hp * 100 < maxHp * below) + 1;
  if (hp === 0 || phase <= counters.tactics!.phase) return false;
  // The ground can be used against it afresh, or it would count for little in a long duel.
  const paid = counters.tactics!.paid.filter((toll) => toll.startsWith('hero:'));
  Object.assign(counters.tactics!, { phase, cancelled: false, paid });
  announce(referee, -1, false);
  referee.tell({ type: 'phase', enemy: enemy.species.id, phase });
  referee.fire('phase', enemy, hero);
  return true;
}

/** `made` is the move that it has just made. One that missed its turn keeps its word. */
export function announceNext(referee: DuelPowers, made: MonsterMove | null | 'nothing-yet'): void {
  const { enemy, counters } = referee.bout;
  const tactics = counters.tactics!;
  if (!entersPhase(referee) && made) {
    if (made === 'nothing-yet') announce(referee, -1, false);
    else announce(referee, tactics.move, made.kind === 'windup');
  }
  tactics.announcedAt = enemy.vitals.hp;
}

/** It loses its turn and the move with it. A lord or a Dragon allows that once in each phase. */
export function cancelMove(referee: DuelPowers): void {
  const { enemy, counters } = referee.bout;
  const [move, tactics] = [comingMove(referee.bout), counters.tactics!];
  if (!move || enemy.vitals.hp === 0 || (tactics.cancelled && isUnique(enemy.species))) return;
  tactics.cancelled = counters.enemySkips = true;
  referee.tell({ type: 'cancelled', enemy: enemy.species.id, move: move.name });
  announce(referee, tactics.move, false);
}

export function leaveOpen(referee: DuelPowers): void {
  const { enemy, counters } = referee.bout;
  counters.enemyOpen = true;
  referee.tell({ type: 'enemy-open', ...byEnemy(enemy) });
}

// What the enemy and its friends are about to do, in words.
import { sum } from '../../core/arithmetic';
import { counted } from '../../core/words';
import { copyOf } from '../../rules/combat/copy-bout';
import { aidDamage, aidDueIn } from '../../rules/combat/enemy-turn';
import { announcedMove, movesOf } from '../../rules/combat/monster-moves';
import { comingHits } from '../../rules/combat/sparring';
import { raceOf } from '../advisor/race';
import type { DuelView } from '../view/duel-view';
import { describeAid, describeRiders } from './effects';

/** The enemy's next move, announced. */
export function describeNextMove({ next, bout }: DuelView): string {
  if (!next) return 'Next: misses its turn';
  if (!next.move) return `Next: hits for ${next.damage}`;
  const { damage, hits = 1 } = announcedMove(bout);
  if (damage === undefined) return `Next: ${next.move}`;
  const blows = hits > 1 ? comingHits(bout).join('+') : next.damage;
  return `Next: ${next.move} for ${blows}${next.unblockable && !bout.enemy.species.moves ? ', unblockable' : ''}`;
}

/** What the announced move does besides its damage. */
export function describeNextRiders({ next, bout }: DuelView): string {
  if (!next) return '';
  const move = announcedMove(bout);
  const moves = movesOf(bout) ?? [];
  const index = moves.indexOf(move) + 1;
  const follower = move.kind === 'windup' ? moves[index] : undefined;
  if (!follower) return describeRiders(bout.content, move);
  // As hard as it would land now, with the season and every status counted.
  const ahead = copyOf(bout);
  ahead.counters.tactics!.move = index;
  return describeRiders(bout.content, move, {
    ...announcedMove(ahead),
    damage: sum(comingHits(ahead)),
    hits: 1,
  });
}

/** "Bone archer, this turn: Arrow for 4", for each friend. */
export function describeFriends({ bout }: DuelView): string[] {
  const due = aidDueIn(bout);
  const when = due === 1 ? 'this turn' : due === 2 ? 'next turn' : `in ${due} turns`;
  return bout.friends.map(
    ({ name, aid }) =>
      `${name}, ${when}: ${describeAid(bout.content, aid!, aidDamage(bout, aid!, false))}`,
  );
}

/** Empty while light attacks would be enough. */
export function describeRace(duel: DuelView): string {
  const race = raceOf(duel);
  return race ? `You last ${counted(race.turns, 'turn')}: deal ${race.damage} a turn` : '';
}

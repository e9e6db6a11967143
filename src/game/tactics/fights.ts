// The record of a game's fights, for its reports and its score.
import { sum } from '../../core/arithmetic';
import { HERO_ID, isChaser, isMonsterKind } from '../../rules/tactics/model/actors';
import type { EventOf, GameEvent } from '../../rules/tactics/model/events';
import { rowOf } from '../../rules/tactics/model/rows';
import type { Fight, State } from '../../rules/tactics/model/state';
import { inSiege } from '../../rules/tactics/model/year';

/** Whether somebody that the hero has met is after him, or about to arrive. */
export function inFight({ actors, arrivals }: State): boolean {
  const threatens = actors.some(
    (actor) => actor.met && (isChaser(actor) || actor.intent?.target === HERO_ID),
  );
  return threatens || arrivals.length > 0;
}

export function recordFight(before: State, state: State, events: readonly GameEvent[]): void {
  const slain = events.filter(
    (event): event is EventOf<'died'> =>
      event.type === 'died' && isMonsterKind(rowOf(state.content.species, event.species)),
  );
  if (inSiege(before) || inSiege(state)) return;
  // The Dragon's fight is its own, even straight after a lord's.
  const dragonDue = state.year?.stage === 'dragon' && before.year?.stage !== 'dragon';
  if (!dragonDue && !inFight(before) && !inFight(state) && slain.length === 0) return;
  const last = state.fights.at(-1);
  const goesOn = !dragonDue && last !== undefined && last.round + last.rounds >= before.round;
  const fight: Fight = goesOn
    ? last
    : {
        round: before.round,
        rounds: 0,
        foes: [],
        hpLost: 0,
        mpSpent: 0,
        kills: 0,
        indirectKills: 0,
      };
  const chasers = state.actors.filter((actor) => actor.met && isChaser(actor));
  const foes = [
    ...chasers.map(({ species }) => species.id),
    ...slain.map(({ species }) => species),
  ];
  const total = (amountOf: (event: GameEvent) => number | false): number =>
    sum(events.map((event) => amountOf(event) || 0));
  const updated: Fight = {
    round: fight.round,
    rounds: state.round - fight.round,
    foes: [...new Set([...fight.foes, ...foes])],
    hpLost:
      fight.hpLost +
      total((event) => event.type === 'harmed' && event.who === HERO_ID && event.amount),
    mpSpent: fight.mpSpent + total((event) => event.type === 'spent' && event.mp),
    kills: fight.kills + slain.length,
    indirectKills: fight.indirectKills + slain.filter(({ cause }) => cause.how !== 'weapon').length,
  };
  state.fights = [...state.fights.slice(0, goesOn ? -1 : undefined), updated];
}

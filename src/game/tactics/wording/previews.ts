// What is told of an action while it is being aimed, beside what it does.
import { capitalised, listed } from '../../../core/words';
import { bonusesOf } from '../../../rules/tactics/effects/damage';
import { actionsOf } from '../../../rules/tactics/hero/relics';
import { heroOf, isMonster } from '../../../rules/tactics/model/actors';
import type { Command } from '../../../rules/tactics/model/commands';
import type { Actor, State } from '../../../rules/tactics/model/state';
import { resolve, type Resolved } from '../../../rules/tactics/resolve';
import { describePushing } from './pushing';
import { tagged, twinsOf } from './twins';

/** "+50% open, -75% shield", for the first whom the hero's blow hits. */
export function describeBonuses(known: State, { events }: Resolved): string {
  const blow = events.find((event) => event.type === 'blow');
  const move = actionsOf(known.hero).find(({ id }) => id === blow?.move);
  const victim = known.actors.find(({ id }) => id === blow?.victims[0]?.who);
  if (!move?.damage || !victim || !isMonster(victim)) return '';
  const bonuses = Object.entries(bonusesOf(known, heroOf(known), move, victim)).filter(
    ([, percent]) => percent > 0,
  );
  return bonuses
    .map(([name, percent]) =>
      name === 'stone'
        ? 'proof against your weapon until it is open'
        : `${name === 'shield' ? '-' : '+'}${percent}% ${name}`,
    )
    .join(', ');
}

/** "goblin dies and bruiser 52→28": what the rest of the round would do to the monsters. */
export function describeSequel(known: State, command: Command, { state, free }: Resolved): string {
  const { state: end, events = [] } = resolve(known, command, free ? 'action' : 'blows');
  const twins = twinsOf(known);
  const fates = state.actors.filter(isMonster).flatMap(({ id, hp, species }) => {
    const left = end?.actors.find((actor) => actor.id === id)?.hp ?? 0;
    const flees = events.some(({ type, who }) => type === 'fled' && who === id);
    const gone = flees || species.role === 'insurer' ? 'flees' : 'dies';
    return left === hp
      ? []
      : `${tagged(twins, id, species.name)} ${left === 0 ? gone : `${hp}→${left}`}`;
  });
  return listed(fates);
}

/** Why the action would do less than he expects: somebody does not budge, or is put on guard against his stab. */
export function describeCatches(known: State, { state, events, free }: Resolved): string[] {
  const twins = twinsOf(known);
  const name = ({ id, species }: Actor): string => `the ${tagged(twins, id, species.name)}`;
  const unmoved = known.actors.filter(({ id }) =>
    events.some(
      (event) => event.who === id && event.type === 'status' && event.status === 'unmoved',
    ),
  );
  const { light } = known.hero.class;
  const stab = (actor: Actor): number => bonusesOf(state, heroOf(state), light, actor).backstab;
  const wary = free
    ? state.actors.filter((actor) => stab(actor) < stab({ ...actor, pushedIn: -1 }))
    : [];
  return [
    ...unmoved
      .slice(0, 1)
      .flatMap((actor) => describePushing(known, actor, name(actor))?.sentence ?? []),
    ...wary.map((actor) =>
      capitalised(`${name(actor)} is on guard: no double ${light.verb} this round.`),
    ),
  ];
}

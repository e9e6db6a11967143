import { heroOf, isMonsterKind } from '../model/actors';
import { tell, type GameEvent } from '../model/events';
import type { Round } from '../model/round';
import { rowOf } from '../model/rows';
import type { Feat } from '../model/tables';
import { changeYear } from '../model/year';

const among = (wanted: readonly string[] | undefined, value: string = ''): boolean =>
  wanted?.includes(value) ?? true;

const hasLeapt = (events: readonly GameEvent[], { who }: GameEvent): boolean =>
  events.some((event) => event.type === 'moved' && event.gait === 'leap' && event.who === who);

function counts({ state: { content }, events }: Round, feat: Feat, event: GameEvent): boolean {
  if (event.type !== feat.event) return false;
  const subject = rowOf(content.species, event.species);
  const cause = 'cause' in event ? event.cause : undefined;
  const culprit = content.species.find(({ id }) => id === cause?.by);
  return (
    (event.type !== 'died' || isMonsterKind(subject)) &&
    (feat.role ?? subject.role) === subject.role &&
    (feat.byRole === undefined || feat.byRole === culprit?.role) &&
    (!feat.leapt || hasLeapt(events, event)) &&
    among(feat.species, subject.id) &&
    among(feat.how, cause?.how) &&
    among(feat.cause, cause?.name) &&
    among(feat.by, cause?.by)
  );
}

/** `round` holds the events that the hero sensed. */
export function awardFeats(round: Round): void {
  const { state, events } = round;
  const hero = heroOf(state);
  if (!state.year || state.fall || events.length === 0) return;
  for (const { id, feat } of state.content.achievements) {
    const { achievements, season } = state.year;
    if (!events.some(({ type }) => type === feat.event)) continue;
    const done =
      events.filter((event) => counts(round, feat, event)).length >= (feat.count ?? 1) &&
      hero.hp <= (feat.hpAtMost ?? Infinity) &&
      !(feat.unhurt && state.fights.at(-1)?.hpLost) &&
      among(feat.season, season);
    if (!done || achievements.includes(id)) continue;
    changeYear(state, { achievements: [...achievements, id] });
    tell(round, hero, { type: 'achieved', achievement: id });
  }
}

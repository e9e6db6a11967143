// Sites and seasons, in words.
import { capitalised, listed } from '../../../core/words';
import type { Content } from '../../../rules/tables/tables';
import type { Opponent } from '../../view/duel-view';
import type { View } from '../../view/view';
import { describeEffects } from '../../wording/effects';
import { monsterTitle, type Names } from '../../wording/names';
import { ordealsInBrief } from '../../wording/ordeals';
import type { Calendar, SiteView } from '../view';

export function guardTitle(content: Content, { species, mutation }: Opponent): string {
  return monsterTitle(content, species, mutation);
}

/** "Huge goblin bruiser +1". */
export function guardsInBrief(content: Content, [first, ...others]: readonly Opponent[]): string {
  return first
    ? guardTitle(content, first) + (others.length > 0 ? ` +${others.length}` : '')
    : 'nobody';
}

export function prizeOf({ prize, guards, row }: SiteView): string {
  if (row.kind === 'meeting') return 'a bargain';
  if (guards[0]?.species.carriesKey) return 'key, relic';
  return prize === 'gift' ? 'supplies' : (prize ?? 'nothing');
}

/** What the hero knows as a saga begins. */
export function prologue({ saga }: View, names: Names): string[] {
  if (!saga?.dragon) return [];
  const { dragon, lords, ordeals, calendar } = saga;
  return [
    `${capitalised(names.the(dragon.id))} sleeps under this valley. ${dragon.about}`,
    `${capitalised(listed(lords.map(({ id }) => names.the(id))))} hold the keys to its lair.`,
    calendar
      ? `It wakes in ${calendar.yearLeft} rounds, when the year ends. Without every key by then, you have lost. All monsters grow with each season, so no round is free.`
      : `Camps pay in levels, talents and relics, and each pays once.`,
    ...ordealsInBrief(ordeals),
  ];
}

/** "Summer · 112 to autumn". */
export function describeCalendar({ season, next, roundsLeft }: Calendar, names: Names): string {
  if (roundsLeft === 0) return `The ${names.boss} is awake`;
  return `${season.name} · ${roundsLeft} to ${next ? next.name.toLowerCase() : `the ${names.boss}`}`;
}

/** What a turn of the season means for the hero. */
export function seasonNews({ saga, champion, content }: View, names: Names): string[] {
  const { season, next, yearLeft } = saga!.calendar!;
  const missing = champion!.missingKeys;
  const warning =
    missing.length > 0
      ? `The ${names.boss} wakes in ${yearLeft} rounds. Without ${names.keys(missing)} by then, nothing can wound it, and you have lost.`
      : `The ${names.boss} wakes in ${yearLeft} rounds, at full strength, and will come to you wherever you have chosen to stand.`;
  return [
    season.about,
    `Every monster now has ${season.hp}% of its HP. ${describeEffects(content, season, 'monster')} The pedlar has new stock.`,
    ...(next ? [] : [warning]),
  ];
}

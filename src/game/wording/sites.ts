// Sites, and the odds there, in words.
import { capitalised, counted, listed } from '../../core/words';
import type { Content } from '../../rules/tables';
import type { Prospect } from '../advisor/prospects';
import type { Opponent } from '../view/duel-view';
import type { Calendar, SiteView } from '../view/saga-view';
import type { ChampionView, View } from '../view/view';
import { describeEffects } from './effects';
import { monsterTitle, type Names } from './names';
import { ordealsInBrief } from './ordeals';

export type Odds = 'easy' | 'fair' | 'hard' | 'deadly';

/** By the share of his HP that he starts with or that sound play would leave him, whichever is less. */
export function oddsOf({ won, hpLeft }: Prospect, { hp, maxHp }: ChampionView): Odds {
  if (!won) return 'deadly';
  const margin = Math.min(hpLeft, (100 * hp) / maxHp);
  return margin >= 70 ? 'easy' : margin >= 35 ? 'fair' : 'hard';
}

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

export function describeProspect(
  { won, hpLeft, spent, unbeaten }: Prospect,
  { maxHp }: ChampionView,
): string {
  if (!won) return `As you are, sound play would lose, ${unbeaten} HP short of a win.`;
  const uses = [
    ...(spent.mp > 0 ? [`${spent.mp} MP`] : []),
    ...(spent.flask > 0 ? [counted(spent.flask, 'draught')] : []),
    ...(spent.goods > 0 ? [`${spent.goods} from your pack`] : []),
  ];
  return `Sound play leaves you about ${Math.round((hpLeft * maxHp) / 100)} HP${uses.length > 0 ? `, and uses ${listed(uses)}` : ''}.`;
}

/** What the hero knows as a saga begins. */
export function prologue({ saga }: View, names: Names): string[] {
  const { dragon, lords, ordeals } = saga!;
  if (!dragon) return [];
  return [
    `${capitalised(names.the(dragon.id))} sleeps under this valley. ${dragon.about}`,
    `${capitalised(listed(lords.map(({ id }) => names.the(id))))} hold the keys to its lair.`,
    saga!.calendar
      ? `It wakes in ${saga!.calendar.yearLeft} rounds, when the year ends. Without every key by then, you have lost. All monsters grow with each season, so no round is free.`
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

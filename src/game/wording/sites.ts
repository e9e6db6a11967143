// Sites, and the odds there, in words.
import { capitalised, counted, listed } from '../../core/words';
import type { Content } from '../../rules/tables';
import type { Prospect } from '../advisor/prospects';
import type { Opponent } from '../view/duel-view';
import type { SiteView } from '../view/saga-view';
import type { ChampionView, View } from '../view/view';
import { monsterTitle, type Names } from './names';

export type Odds = 'easy' | 'fair' | 'hard' | 'deadly';

/** By the share of his HP that sound play would leave him. */
export function oddsOf({ won, hpLeft }: Prospect): Odds {
  if (!won) return 'deadly';
  return hpLeft >= 70 ? 'easy' : hpLeft >= 35 ? 'fair' : 'hard';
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

export function prizeOf({ prize, guards }: SiteView): string {
  if (guards[0]?.species.carriesKey) return 'key, relic';
  return prize === 'gift' ? 'supplies' : (prize ?? 'nothing');
}

export function describeProspect({ won, hpLeft }: Prospect, { maxHp, hp }: ChampionView): string {
  if (!won) return 'As you are, sound play would lose.';
  return `As you are, sound play costs about ${Math.max(0, hp - Math.round((hpLeft * maxHp) / 100))} HP.`;
}

/** What the hero knows as a saga begins. */
export function prologue({ saga, content }: View, names: Names): string[] {
  const { dragon, lords } = saga!;
  if (!dragon) return [];
  return [
    `${capitalised(names.the(dragon.id))} sleeps under this valley. ${dragon.about}`,
    `${capitalised(listed(lords.map(({ id }) => names.the(id))))} hold the keys to its lair.`,
    `Camps pay in levels, talents and relics, and each pays once. You can carry ${counted(content.saga!.relicRoom, 'relic')}.`,
  ];
}

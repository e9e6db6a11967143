// The year, the home and the siege, in words.
import { capitalised, counted } from '../../../core/words';
import { heroOf } from '../../../rules/tactics/model/actors';
import type { Command } from '../../../rules/tactics/model/commands';
import type { GameEvent } from '../../../rules/tactics/model/events';
import { rowOf } from '../../../rules/tactics/model/rows';
import { SEASONS } from '../../../rules/tactics/model/seasons';
import type { State } from '../../../rules/tactics/model/state';
import type { Location, Species } from '../../../rules/tactics/model/tables';
import { hasAllKeys, inSiege, locationAt, regionAt } from '../../../rules/tactics/model/year';
import { resolve } from '../../../rules/tactics/resolve';
import { standingCrops } from '../../../rules/tactics/year/crops';
import { huntersWait } from '../../../rules/tactics/year/hunters';
import { cottageOf, roundsLeftInSiege } from '../../../rules/tactics/year/siege';
import { hallsOf } from '../routes';
import type { View } from '../view';
import { placeName, the } from './names';

export function aboutYear({ content: { winter, hunters, bonus, tribute } }: State): string[] {
  return [
    'Spring, summer and autumn are an expedition each. Going home ends the season, and heals you. You can go whenever nobody who is after you is within ten steps.',
    `Each smoke is a camp. One that falls gives a level; one that stands gives its lord ${tribute} HP, and answers his horn. Each key makes all blows on you ${bonus.key}% worse. Hunters come when the countdown ends, each party worse than the last, and each alarm takes ${hunters.alarm} off it. It pauses in a crowd or a lord's fight, and a camp's fall buys a few rounds.`,
    `With three keys, seek the Dragon for a higher score, or wait for it in winter. Without them, winter is a last expedition of ${winter.rounds} rounds.`,
  ];
}

export function aboutSiege({ content: { home } }: State): string[] {
  return [
    `Insurers mark your crops, and you may not strike them. Each round, walk up to ${home.strides} steps, round the crops, and then do one thing: walk into one to push him, shout, or plant.`,
    `Their marks move with them. A blow that hits nothing costs its owner ${home.mortification} nerve, a crash costs more, and at 0 he flees. You are rested afterwards, so spend your MP.`,
    'Rout the director, and he drops a relic.',
  ];
}

/** The lord who still holds a location's key. */
export function lordOf(known: State, location: Location): Species | undefined {
  const { sites, species } = known.content;
  const hall = hallsOf(known).find(({ sign }) => locationAt(known, sign) === location);
  return hall && rowOf(species, rowOf(sites, hall.id).lord!);
}

/** What is to be done, as he stands at his door. */
export function describeTask(known: State): string {
  const { content, hero } = known;
  const { season, dragon } = known.year!;
  const missing = content.locations.length - hero.keys.length;
  const seasons = SEASONS.length - 1 - SEASONS.indexOf(season);
  const beast = capitalised(the(content, dragon));
  if (hasAllKeys(known))
    return `You hold all three keys. ${beast} can be had in its lair now, or here in winter, stronger.`;
  if (season === 'winter')
    return `${counted(missing, 'key')} to win, in ${content.winter.rounds} rounds, with no coming home. ${beast} will hunt you, and land when you have them.`;
  if (hero.keys.length === 0 && season === 'spring')
    return `${beast} wakes in winter. Three lords hold the keys to its lair, and you have three seasons to take them.`;
  return `${counted(missing, 'key')} to win, and ${counted(seasons, 'season')} to do it in.`;
}

/** "Dark Forest · spring". */
export function describePlace({ mode, known }: View): string {
  const region = regionAt(known, heroOf(known).cell);
  if (mode === 'duel') return 'Practice';
  return region ? `${placeName(known.content, region.id)} · ${known.year!.season}` : 'A drawn map';
}

/** The countdown that matters most. */
export function describeClock(known: State): { text: string; left: number } | null {
  const { hunt, round, year } = known;
  if (inSiege(known)) return { text: `they leave in ${roundsLeftInSiege(known)}`, left: Infinity };
  if (!hunt) return null;
  const [left, end] = [hunt.due - round, (year?.deadline ?? Infinity) - round];
  if (end < Infinity) return { text: `Dragon ${left}, end ${end}`, left: Math.min(left, end) };
  return huntersWait(known)
    ? { text: `hunters ${left}, paused`, left: Infinity }
    : { text: `hunters in ${left}`, left };
}

/** Why the countdown has gone up, if a camp's fall has put it back. */
export function describeRespite(
  before: State,
  after: State,
  events: readonly GameEvent[],
): string | null {
  const [was, now] = [before.hunt, after.hunt];
  if (!was || !now || !events.some(({ type }) => type === 'cleared')) return null;
  if (now.parties !== was.parties || now.due - after.round <= was.due - before.round) return null;
  const who = after.year?.season === 'winter' ? 'The Dragon loses' : 'The hunters lose';
  return `${who} your trail in the rout: ${counted(now.due - after.round, 'round')} to rest.`;
}

function describeLosses(before: State, after: State): string {
  const crops = standingCrops(before).length - standingCrops(after).length;
  const blows = (cottageOf(before)?.hp ?? 0) - (cottageOf(after)?.hp ?? 0);
  const cottage = cottageOf(after) ? 'a hit on the hut' : 'THE COTTAGE';
  return [crops > 0 && counted(crops, 'crop'), blows > 0 && cottage].filter(Boolean).join(' and ');
}

/** What the blows that are marked would take, after a command and nothing more; null if nothing. */
export function describeStakes(before: State, command: Command): string | null {
  const wait = (state: State): State => resolve(state, { type: 'wait' }, 'blows').state ?? state;
  const { state: after = before, free } = resolve(before, command, 'blows');
  const now = free ? wait(after) : after;
  const due = now.actors.map((actor) => ({
    ...actor,
    intent: actor.intent && { ...actor.intent, in: 1 },
  }));
  const [first, second] = [
    describeLosses(before, now),
    describeLosses(now, wait({ ...now, actors: due })),
  ];
  return (
    [first && `${first} now`, second && roundsLeftInSiege(before) > 1 && `${second} next`]
      .filter(Boolean)
      .join(', ') || null
  );
}

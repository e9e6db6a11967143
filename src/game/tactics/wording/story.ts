// The story of a run: its best rounds, its closest call and its turning points, noted as they happen.
import { capitalised, counted, listed } from '../../../core/words';
import { HERO_ID, heroOf, isMonsterKind } from '../../../rules/tactics/model/actors';
import type { EventOf, GameEvent, SiegeEnd } from '../../../rules/tactics/model/events';
import { rowOf } from '../../../rules/tactics/model/rows';
import type { Cause, State } from '../../../rules/tactics/model/state';
import type { Content } from '../../../rules/tactics/model/tables';
import { regionAt } from '../../../rules/tactics/model/year';
import { describeCause } from './endings';
import { an, placeName, plural, the } from './names';

export const BEAT_KINDS = ['coup', 'close-call', 'key', 'siege', 'dragon'] as const;
type Kind = (typeof BEAT_KINDS)[number];

export interface Beat {
  round: number;
  /** The season, or without a year the round. */
  when: string;
  kind: Kind;
  /** Of two of a kind, the heavier is the better to tell. */
  weight: number;
  text: string;
}

/** Of any other kind, all are kept. */
const KEPT: Partial<Record<Kind, number>> = { coup: 3, 'close-call': 1 };
/** A close call leaves him no more than this part of his HP. */
const CLOSE = 1 / 3;
/** What a kill weighs: by his own weapon, by anything else, and what a lord or the Dragon adds. */
const KILL = { direct: 1, indirect: 3, great: 4 };

type Noted = Pick<Beat, 'kind' | 'weight' | 'text'>;
type Death = EventOf<'died'>;

const isGreat = (content: Content, id: string): boolean =>
  ['lord', 'dragon'].includes(rowOf(content.species, id).role);

/** "a goblin and 2 archers". */
function nameVictims(content: Content, deaths: readonly Death[]): string {
  const groups = [...new Set(deaths.map(({ species }) => species))].map((id) => {
    const { name } = rowOf(content.species, id);
    const count = deaths.filter(({ species }) => species === id).length;
    if (isGreat(content, id)) return the(content, id);
    return count === 1 ? an(name) : `${count} ${plural(name)}`;
  });
  return listed(groups);
}

function meansOf(content: Content, cause: Cause): string {
  if (cause.how === 'collision') return 'a collision';
  return cause.how === 'weapon' ? 'your own hand' : describeCause(content, cause);
}

function coup({ content }: State, events: readonly GameEvent[], where: string): Noted[] {
  const deaths = events.filter(
    (event): event is Death =>
      event.type === 'died' && isMonsterKind(rowOf(content.species, event.species)),
  );
  if (deaths.length < 2 && deaths.every(({ cause }) => cause.how === 'weapon')) return [];
  const weight = deaths.reduce(
    (total, { cause, species }) =>
      total +
      (cause.how === 'weapon' ? KILL.direct : KILL.indirect) +
      (isGreat(content, species) ? KILL.great : 0),
    0,
  );
  const means = listed([...new Set(deaths.map(({ cause }) => meansOf(content, cause)))]);
  const atOnce = deaths.length > 1 ? ' in one round' : '';
  const text = `${where}${nameVictims(content, deaths)} fell${atOnce} to ${means}.`;
  return [{ kind: 'coup', weight, text }];
}

function closeCall(state: State, events: readonly GameEvent[], where: string): Noted[] {
  const { hp, maxHp } = heroOf(state);
  const blow = events.findLast(
    (event): event is EventOf<'harmed'> =>
      event.type === 'harmed' && event.who === HERO_ID && event.amount > 0,
  );
  if (!blow || state.fall || hp > maxHp * CLOSE) return [];
  const text = `${where}${describeCause(state.content, blow.cause)} left you ${hp} HP, and you lived.`;
  return [{ kind: 'close-call', weight: -hp, text }];
}

const SIEGES: Record<SiegeEnd, (crops: string) => string> = {
  routed: (crops) => `you routed the insurers, and kept ${crops}.`,
  outlasted: (crops) => `you held off the insurers until five o'clock, and kept ${crops}.`,
  condemned: () => 'the insurers condemned the cottage, and you slept in the hedge.',
  signed: () => 'you signed with the insurers, for half of the crops.',
};

function turningPoint(state: State, event: GameEvent): Noted[] {
  const { content, hero, fights } = state;
  const fight = fights.at(-1);
  const toll = fight
    ? `, in a fight of ${counted(fight.rounds, 'round')} that cost ${fight.hpLost || 'no'} HP`
    : '';
  const foe = (): string => the(content, event.species);
  if (event.type === 'key-won')
    return [{ kind: 'key', weight: hero.keys.length, text: `you took ${foe()}'s key${toll}.` }];
  if (event.type === 'dragon-slain')
    return [{ kind: 'dragon', weight: 0, text: `you slew ${foe()}${toll}.` }];
  if (event.type !== 'siege-ended') return [];
  const text = SIEGES[event.how](counted(event.crops, 'crop'));
  return [{ kind: 'siege', weight: event.crops, text }];
}

/** Of equals, the earlier. */
const best = (story: readonly Beat[], kind: Kind, count: number = Infinity): Beat[] =>
  story
    .filter((beat) => beat.kind === kind)
    .sort((a, b) => b.weight - a.weight)
    .slice(0, count);

/** The present round, if there is no fight. */
function fightBegan({ fights, round }: State): number {
  const last = fights.at(-1);
  return last && last.round + last.rounds >= round ? last.round : round;
}

/** The story once a command has led from `before` to `state`, oldest first. */
export function storyAfter(
  story: readonly Beat[],
  before: State,
  state: State,
  events: readonly GameEvent[],
): readonly Beat[] {
  const region = regionAt(before, heroOf(before).cell);
  const place = region && placeName(state.content, region.id, 'the ');
  const where = place ? `${place === 'home' ? 'at' : 'in'} ${place}, ` : '';
  const noted = [
    ...closeCall(state, events, where),
    ...coup(state, events, where),
    ...events.flatMap((event) => turningPoint(state, event)),
  ];
  if (noted.length === 0) return story;
  const { round } = state;
  const when = before.year ? capitalised(before.year.season) : String(round);
  const all = [
    ...story,
    ...noted.map((beat) => ({ round, when, ...beat, text: capitalised(beat.text) })),
  ];
  // The fight that goes on may yet be his last, so the closest call before it is kept too.
  const earlier = all.filter((beat) => beat.round <= fightBegan(state));
  const kept = [
    ...BEAT_KINDS.flatMap((kind) => best(all, kind, KEPT[kind])),
    ...best(earlier, 'close-call', 1),
  ];
  return all.filter((beat) => kept.includes(beat));
}

/** With one close call at most. A wound is none if he died in the same fight. */
export function toldStory(story: readonly Beat[], state: State): Beat[] {
  const survived = story.filter(({ round }) => !state.fall || round <= fightBegan(state));
  const [closest] = best(survived, 'close-call');
  return story.filter((beat) => beat.kind !== 'close-call' || beat === closest);
}

/** The few that are most worth telling, oldest first. */
export function highlights(story: readonly Beat[], count: number): Beat[] {
  const firsts = BEAT_KINDS.flatMap((kind) => best(story, kind, 1));
  const chosen = [...new Set([...firsts, ...best(story, 'coup'), ...story])].slice(0, count);
  return story.filter((beat) => chosen.includes(beat));
}

// Why each species ended where it did.
import { sum } from '../../../core/arithmetic';
import { counted } from '../../../core/words';
import { extinctAt, type Contestant, type Match } from '../../../play/life/match';
import type { CauseOfDeath } from '../../../rules/lifeforms/tally';
import type { Ink } from '../../output/for-people';
import { tableText } from '../../output/table';

const CAUSES: [cause: CauseOfDeath, heading: string, words: string][] = [
  ['starved', 'Starved', 'starved'],
  ['eaten', 'Eaten', 'fell to rivals'],
  ['eatenByKin', 'Eaten by kin', 'fell to their own kind'],
];

function whyItLost(loser: Contestant, best: Contestant): string {
  const { label, faults, tally, members } = loser;
  const diedAt = extinctAt(loser);
  if (faults.disqualified) return `${label} was disqualified at step ${diedAt}.`;
  const end =
    diedAt === null
      ? `ended ${best.members.length - members.length} behind`
      : `died out at step ${diedAt}`;
  const bred = tally.births === 0 ? 'never bred' : `had ${counted(tally.births, 'birth')}`;
  const dead = sum(Object.values(tally.deaths));
  const [cause, , words] = CAUSES.toSorted(([a], [b]) => tally.deaths[b] - tally.deaths[a])[0]!;
  const died = dead === 0 ? 'none died' : `${tally.deaths[cause]} of its ${dead} dead ${words}`;
  return `${label} ${end}: it ${bred}, and ${died}.`;
}

/** A table of births and deaths, and a sentence on each species that lost. */
export function fatesText({ standings }: Match, ink: Ink): string {
  const heading = ['Species', 'Peak', 'Born', ...CAUSES.map(([, name]) => name)];
  const rows = standings.map(({ label, peak, tally }) => [
    ...[label, peak, tally.births],
    ...CAUSES.map(([cause]) => tally.deaths[cause]),
  ]);
  const best = standings[0]!;
  const reasons = standings
    .filter(({ members }) => members.length === 0 || members.length < best.members.length)
    .map((loser) => `${whyItLost(loser, best)}\n`);
  return tableText(heading, rows, ink) + (reasons.length > 0 ? `\n${reasons.join('')}` : '');
}

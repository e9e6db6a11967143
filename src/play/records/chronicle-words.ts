// The chronicle in words, for the screen, the shell and --plain alike.
import { capitalised, counted, listed } from '../../core/words';
import { describeOrdeal } from '../../game/wording/ordeals';
import type { Run } from '../../storage/chronicle';
import { counts, type Chronicle, type Ladders, type News } from './chronicle';

export const NO_SAGAS = 'No saga has ended yet.';

export const dayOf = ({ endedAt }: Run): string => endedAt.slice(0, 10);
export const heroOfRun = ({ hero, level }: Run): string => `${capitalised(hero)} ${level}`;
export const outcomeOf = ({ cause, round }: Run): string =>
  `${capitalised(cause)} in round ${round}.`;

/** "3 sagas, 1 won · 9 of 24 achievements · highest ordeal won: 2". */
export function describeTotals({ runs, achievements, highestOrdeal, met }: Chronicle): string {
  const earned = achievements.filter(({ firstRun }) => firstRun !== null).length;
  const won = runs.filter(({ status }) => status === 'won').length;
  return [
    `${counted(runs.length, 'saga')}, ${won} won`,
    `${earned} of ${achievements.length} achievements`,
    ...(met.length > 0 ? [`${counted(met.length, 'monster')} met`] : []),
    ...(highestOrdeal ? [`highest ordeal won: ${highestOrdeal}`] : []),
  ].join(' · ');
}

/** "score 1200 · ordeal 2 · hard · seed 42". */
export function describeTerms({ score, ordeal, difficulty, oneUp, seed }: Run): string {
  const terms = [
    `score ${score}`,
    ordeal > 0 && `ordeal ${ordeal}`,
    difficulty !== 'normal' && difficulty,
    oneUp && 'one-up',
    `seed ${seed}`,
  ];
  return terms.filter(Boolean).join(' · ');
}

export function describeApart(run: Run): string[] {
  const marks = listed(run.marks.map((mark) => `a ${mark}`));
  return counts(run) ? [] : [`Ranked apart, for ${marks}: it earns nothing.`];
}

/** The story of a run, and then what the hero had and did, each under a short heading. */
export function passagesOf(run: Run): Run['story'] {
  const lists = Object.entries({
    Relics: run.relics,
    Talents: run.talents,
    Home: [...run.buildings, ...run.policies],
    Feats: run.achievements,
  }).map(([when, rows]) => ({ when, text: `${rows.map(({ name }) => name).join(', ')}.`, rows }));
  return [
    ...run.story.filter(({ when }) => !lists.some((list) => list.when === when)),
    ...lists.filter(({ rows }) => rows.length > 0),
  ];
}

/** No more than `most` achievements are named. */
export function describeNews(
  { achievements, ordeal }: News,
  { ordeals = [] }: Ladders,
  most: number = Infinity,
): string[] {
  const names = achievements.map(({ name }) => name);
  // The rarest come last in the tables.
  const shown =
    names.length > most ? [...names.slice(-most), `${names.length - most} more`] : names;
  const heading = names.length === 1 ? 'New achievement' : 'New achievements';
  return [
    ...(names.length > 0 ? [`${heading}: ${listed(shown)}.`] : []),
    ...(ordeal === null ? [] : [`Now open: ${describeOrdeal(ordeals, ordeal)}`]),
  ];
}

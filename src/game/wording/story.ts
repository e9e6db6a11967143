// A finished game, told from its turning points.
import { least } from '../../core/arithmetic';
import { capitalised, counted, listed } from '../../core/words';
import { GOODS } from '../../rules/hero/goods';
import type { Saga } from '../../rules/old-saga/tables';
import { row } from '../../rules/tables/registry';
import type { View } from '../view/view';
import type { Line } from './line';
import { GOOD_NAMES, goodsName, monsterTitle, type Names } from './names';

/** A passage of the story, under a heading: a season, or a round. */
interface Chapter extends Line {
  when: string;
}

type Fought = Saga['duels'][number];

const SITES_NAMED = 2;
/** A phrase for each season, so that none is heard twice. */
const VISITED = ['You began with', 'Then came', 'You went on to', 'There was still time for'];
const FELL = ['fell in', 'lasted', 'gave up a key after', 'died after'];
const WOUNDED = ['taught you respect, for', 'cost you', 'fought hardest, and took', 'made you pay'];

function seasonDeeds(
  view: View,
  names: Names,
  within: (round: number) => boolean,
  turn: number,
): string {
  const { content, saga } = view;
  const duels = saga!.duels.filter(({ round, won }) => won && within(round));
  const greatOnes = [...saga!.lords.map(({ id }) => id), saga!.dragon?.id];
  const isGreat = ({ enemy }: Fought): boolean => greatOnes.includes(enemy);
  const cleared = saga!
    .sites()
    .filter(
      ({ clearedIn, row: site }) => clearedIn !== null && within(clearedIn) && site.kind !== 'den',
    )
    .sort((a, b) => a.clearedIn! - b.clearedIn!)
    .map(({ row: site }) => `the ${site.name}`);
  const named =
    cleared.length > SITES_NAMED + 1
      ? [...cleared.slice(0, SITES_NAMED), `${cleared.length - SITES_NAMED} more`]
      : cleared;
  const worst = least(
    duels.filter((duel) => !isGreat(duel)),
    ({ hpLost }) => -hpLost,
  );
  const great = duels
    .filter(isGreat)
    .map(
      ({ enemy, exchanges, hpLost }) =>
        `${capitalised(names.the(enemy))} ${FELL[greatOnes.indexOf(enemy) % FELL.length]} ${counted(exchanges, 'turn')}, ${hpLost > 0 ? `for ${hpLost} HP` : 'and never touched you'}.`,
    );
  const foe = worst && monsterTitle(content, row(content.species, worst.enemy), worst.mutation);
  return [
    named.length > 0 && `${VISITED[turn % VISITED.length]} ${listed(named)}.`,
    ...great,
    great.length === 0 &&
      worst &&
      worst.hpLost > 0 &&
      `The ${foe!.toLowerCase()} ${WOUNDED[turn % WOUNDED.length]} ${worst.hpLost} HP.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function yearStory(view: View, names: Names): Chapter[] {
  const { seasons = [], year, relics = [] } = view.content;
  const length = year!.seasonRounds;
  const chapters = seasons.flatMap(({ name }, index): Chapter[] => {
    if (index * length > view.round) return [];
    const within = (round: number): boolean =>
      Math.min(Math.floor(round / length), seasons.length - 1) === index;
    return [
      {
        when: name,
        text: seasonDeeds(view, names, within, index) || 'You won nothing.',
        tone: 'plain',
      },
    ];
  });
  const held = (view.champion!.relics ?? []).map((id) => row(relics, id).name);
  return held.length > 0
    ? [...chapters, { when: 'Relics', text: `${held.join(', ')}.`, tone: 'speech' }]
    : chapters;
}

/** Of lines that differ only in their numbers, such as levels and waves, the last says it all. */
function withoutRepeats<T extends Line>(lines: readonly T[]): T[] {
  const gist = ({ text }: Line): string => text.replace(/\d+/g, '');
  return lines.filter(
    (line, index) => lines.findLastIndex((other) => gist(other) === gist(line)) === index,
  );
}

/** What might have saved him. */
function unused({ champion }: View): string[] {
  if (!champion) return [];
  const { flask, kits, pack } = champion;
  return [
    ...(flask > 0 ? [`${counted(flask, 'draught')} in the flask`] : []),
    ...(kits > 0 ? [counted(kits, GOOD_NAMES.kit)] : []),
    ...GOODS.flatMap((good) =>
      pack[good] ? [counted(pack[good], GOOD_NAMES[good], goodsName(good))] : [],
    ),
  ];
}

/** `turningPoints` are the log's, of which the last is the ending itself. */
export function tellStory(
  view: View,
  names: Names,
  turningPoints: readonly (Line & { round: number })[],
): Chapter[] {
  const chapters = view.saga?.calendar
    ? yearStory(view, names)
    : withoutRepeats(turningPoints.slice(0, -1)).map(({ round, text, tone }) => ({
        when: String(round),
        text,
        tone,
      }));
  const left = view.ending && 'fall' in view.ending ? unused(view) : [];
  return left.length > 0
    ? [...chapters, { when: 'Unused', text: `${capitalised(listed(left))}.`, tone: 'bad' }]
    : chapters;
}

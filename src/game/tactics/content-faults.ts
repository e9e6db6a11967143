// What would stop a game, or the making of its valley, under tables of the right shape.
import { fingerprint } from '../../core/hash';
import { quoted } from '../../core/words';
import { unknownName, type ContentFault } from '../../rules/tables/content-faults';
import { idsOf } from '../../rules/tables/registry';
import { SLEIGHT } from '../../rules/tactics/hero/attacks';
import { HUNTERS } from '../../rules/tactics/minds/camps';
import { UNKNOWN_CAMP, FIND_KINDS } from '../../rules/tactics/model/state';
import type { Content } from '../../rules/tactics/model/tables';
import { FIXED_GRAMMAR } from './command-text';
import { deedsIn, kindsIn, markedMovesOf, mentionsIn, relicsIn, type Path } from './content-parts';
import { partOf, siteFaults } from './site-faults';
import { FIND_LETTERS, OPEN_GROUND } from './worlds/legend';
import { TIERS } from './worlds/location';
import { SIEGE } from './worlds/practice';

export type Check = (content: Content) => Iterable<ContentFault>;

const ATTACKS = ['light', 'heavy', 'special'] as const;
/** A relic's action is a word of scripts, beside these and the errands. */
export const TAKEN_WORDS = [
  ...Object.keys(FIXED_GRAMMAR),
  ...ATTACKS,
  'act',
  'move',
  'explore',
  'goto',
  SLEIGHT.id,
];

const fault = (path: Path, problem: string, cure: string): ContentFault => ({
  path,
  problem,
  cure,
});

type Claim = [path: Path, word: string];

/** Each of two that clash is named, since either may be the one that a mod has brought. */
function* clashes(
  what: string,
  claims: Claim[],
  taken: readonly string[] = [],
  cure: string = 'choose another',
): Generator<ContentFault> {
  for (const claim of claims) {
    const [path, word] = claim;
    const rival = claims.find((other) => other !== claim && other[1] === word);
    if (!rival && !taken.includes(word)) continue;
    const owner = rival ? rival[0].join('.') : 'the game itself';
    yield fault(path, `has the ${what} ${quoted(word)}, which ${owner} uses too`, cure);
  }
}

function* clashingNames(content: Content): Generator<ContentFault> {
  const { grounds, species, home, mushrooms } = content;
  type Table = 'grounds' | 'species' | 'heroes' | 'camps' | 'sites' | 'locations' | 'achievements';
  const ids = (...tables: Table[]): Claim[] =>
    tables.flatMap((table) => content[table].map(({ id }): Claim => [[table, id], id]));
  const listed = (path: Path, rows: readonly { id: string }[]): Claim[] =>
    rows.map(({ id }, index) => [[...path, index], id]);
  const relics = relicsIn(content);
  yield* clashes('id', ids('grounds', 'species'), [...FIND_KINDS, 'fire']);
  yield* clashes('id', ids('camps', 'sites'), [HUNTERS, UNKNOWN_CAMP, SIEGE]);
  for (const table of ['heroes', 'locations', 'achievements'] as const)
    yield* clashes('id', ids(table));
  yield* clashes(
    'id',
    relics.map(({ path, part }) => [path, part.id]),
  );
  yield* clashes('id', listed(['mushrooms', 'kinds'], mushrooms.kinds));
  yield* clashes('id', [
    ...listed(['mushrooms', 'colours'], mushrooms.colours),
    ...listed(['home', 'crops'], home.crops),
  ]);
  const actions = relics.flatMap(({ path, part: { action } }): Claim[] =>
    action ? [[[...path, 'action'], action.id]] : [],
  );
  yield* clashes('id', actions, TAKEN_WORDS);
  // Species may share a letter: a legend tells them apart.
  const bearers = new Map(species.toReversed().map(({ id, letter }) => [letter, id]));
  const letters = [
    ...grounds.map(({ id, letter }): Claim => [['grounds', id], letter]),
    ...[...bearers].map(([letter, id]): Claim => [['species', id], letter]),
  ];
  yield* clashes(
    'letter',
    letters,
    Object.values(FIND_LETTERS),
    'choose another, which may have an accent',
  );
}

function* unknownNames(content: Content): Generator<ContentFault> {
  const known = new Map(
    Object.entries(kindsIn(content)).map(([kind, rows]) => [kind, idsOf(rows)]),
  );
  for (const { path, id, kind } of mentionsIn(content))
    yield* unknownName(path, id, known.get(kind)!, kind);
}

/** The rows that the code itself names, and the lists that it takes the first of. */
function* missingRows(content: Content): Generator<ContentFault> {
  const { grounds, species, heroes, home, mushrooms } = content;
  const [unseen] = grounds;
  // Its row also stands for what lies off the board, which nothing may enter.
  if (unseen && unseen.height !== 'tall')
    yield fault(['grounds', unseen.id], 'is the unseen, and is not tall', 'leave its height');
  for (const id of ['rock', 'tree', 'borsch'])
    if (!idsOf(grounds).includes(id)) yield fault(['grounds', id], 'is missing', 'add it');
  if (!idsOf(kindsIn(content)['flat ground without an "onEnter"']).includes(OPEN_GROUND))
    yield fault(['grounds', OPEN_GROUND], 'is not plain flat ground', 'add a kind of your own');
  if (!idsOf(species).includes('human')) yield fault(['species', 'human'], 'is missing', 'add it');
  for (const { id, role, picture } of species) {
    if ((role === 'hero') !== (id === 'human'))
      yield fault(['species', id, 'role'], `cannot be "${role}"`, 'the human alone is the "hero"');
    if (picture && role === 'hero')
      yield fault(['species', id, 'picture'], 'would make the hero fill nine cells', 'remove it');
  }
  for (const hero of heroes)
    for (const word of ATTACKS.filter((attack) => hero[attack].id !== attack))
      yield fault(['heroes', hero.id, word, 'id'], 'is a word of scripts', `keep it "${word}"`);
  const lists = { home: { sieges: home.sieges }, mushrooms };
  for (const [table, fields] of Object.entries(lists))
    for (const [field, rows] of Object.entries<unknown[]>(fields))
      if (rows.length === 0) yield fault([table, field], 'is empty', 'give at least 1 entry');
  for (const [index, { season }] of home.sieges.entries())
    if (season === 'winter')
      yield fault(['home', 'sieges', index, 'season'], 'never ends', 'give an earlier one');
}

function* bareLocations(content: Content): Generator<ContentFault> {
  const { camps, sites, locations } = content;
  for (const { id } of locations) {
    for (let tier = 1; tier <= TIERS; tier++)
      if (!camps.some((camp) => camp.location === id && camp.tier === tier))
        yield fault(['locations', id], `has no camp of tier ${tier}`, 'add one to "camps"');
    if (!sites.some((site) => site.location === id && partOf(content, site) === 'hall'))
      yield fault(['locations', id], "has no lord's hall", 'add one to "sites"');
  }
  for (const { id, location } of sites.filter((site) => partOf(content, site) === 'lair'))
    if (location)
      yield fault(['sites', id, 'location'], 'is not for a Dragon', 'take it away with null');
  if (!sites.some((site) => partOf(content, site) === 'lair'))
    yield fault(['sites'], "has no Dragon's lair", 'add one');
}

function* unsoundMoves(content: Content): Generator<ContentFault> {
  for (const row of content.species) {
    // A save names a marked move by its id.
    const moves = [...markedMovesOf(row)];
    for (const { path, part } of moves) {
      const first = moves.find((other) => other.part.id === part.id)!;
      if (
        part.id === content.stone.id ||
        (first.part !== part && fingerprint(first.part) !== fingerprint(part))
      )
        yield fault(path, `has the id "${part.id}" of a different move`, 'choose another');
    }
  }
  for (const { path, part, heroic } of deedsIn(content))
    if (heroic && part.expire)
      yield fault([...path, 'expire'], 'would take the hero off the board', 'remove it');
}

export const CONTENT_CHECKS: readonly Check[] = [
  clashingNames,
  missingRows,
  unknownNames,
  bareLocations,
  siteFaults,
  unsoundMoves,
];

/** Only the first may be asked for. */
export function* contentFaults(content: Content): Generator<string> {
  for (const check of CONTENT_CHECKS)
    for (const { path, problem } of check(content)) yield `${path.join('.')} ${problem}`;
}

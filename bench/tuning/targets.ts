// The tuning table. A row whose players were not asked for is left out.
import { tablesOf } from '../../src/content/editions';
import { least, sum } from '../../src/core/arithmetic';
import { idsOf } from '../../src/rules/registry';
import { mean } from '../support/statistics';
import { HEADER, report } from '../support/table';
import { ABLATIONS, TAGS } from './players';
import type { Result } from './trial';

type Runs = readonly Result[];

const content = tablesOf(2);
const HEROES = idsOf(content.heroes);
const ACTIONS = ['heavy', 'defend', 'heal', 'special'];
/** These take no turn. The Assassin's special takes the enemy's, and so is counted. */
const FREE = ['flask', 'repair', 'choose', 'pass'];

const share = <T>(items: readonly T[], test: (item: T) => boolean): number =>
  (100 * items.filter(test).length) / Math.max(1, items.length);
const rate = (runs: Runs): number => share(runs, ({ won }) => won);
const percent = (value: number): string => `${value.toFixed(value < 10 ? 1 : 0)}%`;
const ofHero = (runs: Runs, id: string): Runs => runs.filter(({ hero }) => hero === id);

function band(
  name: string,
  value: number,
  low: number,
  high: number,
  shown: (value: number) => string = percent,
): void {
  const target =
    low <= 0
      ? `At most ${shown(high)}`
      : high >= 100
        ? `${shown(low)} or more`
        : `${shown(low)} to ${shown(high)}`;
  report(name, shown(value), target.replaceAll('.0%', '%'), value >= low && value <= high);
}

function reportWinRate(name: string, runs: Runs, low: number, high: number): void {
  if (runs.length > 0)
    band(
      `${name} wins (${HEROES.map((id) => rate(ofHero(runs, id)).toFixed(0)).join(', ')})`,
      rate(runs),
      low,
      high,
    );
}

/** The mean, over all pairs, of what two have in common as a share of what either has. */
function overlap(sets: readonly string[][]): number {
  const shares = sets.flatMap((one, index) =>
    sets
      .slice(0, index)
      .map(
        (other) =>
          (100 * new Set(one.filter((id) => other.includes(id))).size) /
          Math.max(1, new Set([...one, ...other]).size),
      ),
  );
  return mean(shares);
}

function reportWins(wins: Runs): void {
  const kinds = ({ duels }: Result): number =>
    new Set(duels.map(({ enemy, mutation }) => `${enemy} ${mutation}`)).size;
  const plain = (value: number): string => String(Math.round(10 * value) / 10);
  band('Duels in a win', mean(wins.map(({ duels }) => duels.length)), 16, 30, plain);
  band(
    'Duels that repeat a kind and mutation',
    mean(wins.map((run) => 100 - (100 * kinds(run)) / run.duels.length)),
    0,
    30,
  );
  band(
    'Sites that a winner clears',
    mean(wins.map(({ sites }) => (100 * sites.cleared) / sites.all)),
    50,
    85,
  );
  band(
    'Monsters that two wins share',
    overlap(wins.map(({ duels }) => duels.map(({ enemy }) => enemy))),
    0,
    50,
  );
  band('Relics that two wins share', overlap(wins.map(({ relics }) => relics)), 0, 25);
  const held = (id: string): number => share(wins, ({ relics }) => relics.includes(id));
  const favourite = least(idsOf(content.relics), (id) => -held(id))!;
  band(`Wins with the commonest relic (${favourite})`, held(favourite), 0, 40);
  for (const action of ['flask', 'repair']) {
    const used = share(wins, ({ anywhere }) => Boolean(anywhere[action]));
    report(
      `Wins that use ${action === 'flask' ? 'the flask' : 'a repair kit'}`,
      percent(used),
      'Most',
      used > 50,
    );
  }
}

function reportActions(runs: Runs): void {
  const turns = (some: Runs, wanted: (action: string) => boolean): number =>
    sum(
      some.flatMap(({ inDuels }) =>
        Object.entries(inDuels).map(([action, count]) => (wanted(action) ? count : 0)),
      ),
    );
  const used = (some: Runs, action: string): number =>
    (100 * turns(some, (one) => one === action)) / turns(some, (one) => !FREE.includes(one));
  band('Duel turns that are light attacks', used(runs, 'light'), 0, 55);
  for (const action of ACTIONS) {
    const shares = HEROES.map((id) => used(ofHero(runs, id), action));
    report(
      `Duel turns that are ${action}`,
      shares.map(percent).join(', '),
      '4% for two heroes',
      shares.filter((value) => value >= 4).length >= 2,
    );
  }
}

function reportCareful(runs: Runs): void {
  reportWinRate('`careful`', runs, 65, 90);
  const rates = HEROES.map((id) => rate(ofHero(runs, id)));
  band(
    'Between its best hero and its worst',
    Math.max(...rates) - Math.min(...rates),
    0,
    15,
    (value) => `${value.toFixed(0)} points`,
  );
  reportWins(runs.filter(({ won }) => won));
  const rows = [content.relics, content.talents, content.policies, content.buildings].flatMap(
    (table) => idsOf(table),
  );
  const never = rows.filter((id) => !runs.some(({ taken }) => taken.includes(id)));
  report(
    'Relics, talents, policies and buildings that it never takes',
    never.join(', ') || 'None',
    'None',
    never.length === 0,
  );
  reportActions(runs);
  const minutes = (300 * mean(runs.map(({ cpuSeconds }) => cpuSeconds))) / 2 / 60;
  report(
    '300 of its sagas on two cores, by CPU time',
    `${minutes.toFixed(1)} minutes`,
    'At most 10',
    minutes <= 10,
  );
}

function reportLosses(losses: Runs): void {
  band(
    "`novice`'s losses to the Dragon",
    share(losses, ({ by }) => by === 'dragon'),
    0,
    50,
  );
  band(
    'To the calendar',
    share(losses, ({ by }) => by === 'calendar'),
    0,
    20,
  );
  band(
    'In the first 150 rounds',
    share(losses, ({ round }) => round <= 150),
    0,
    10,
  );
}

export function reportTargets(results: Runs): void {
  const runsOf = (name: string): Runs => results.filter(({ player }) => player === name);
  const [careful, novice, masher] = [runsOf('careful'), runsOf('novice'), runsOf('masher')];
  console.log(HEADER);
  reportWinRate('`novice`', novice, 10, 40);
  reportWinRate('`novice` on easy', runsOf('novice-easy'), 70, 100);
  if (masher.length > 0)
    report('`masher` wins', percent(rate(masher)), 'Under 2%', rate(masher) < 2);
  if (novice.length > 0) reportLosses(novice.filter(({ won }) => !won));
  if (careful.length === 0) return;

  reportCareful(careful);
  const ladder = [careful, runsOf('ordeal-5'), runsOf('ordeal-10')];
  const [normal, fifth, tenth] = ladder.map(rate) as [number, number, number];
  if (ladder.every((runs) => runs.length > 0))
    report(
      'At ordeals 0, 5 and 10',
      [normal, fifth, tenth].map(percent).join(', '),
      'Falling, to 5% to 30%',
      normal > fifth && fifth > tenth && tenth >= 5 && tenth <= 30,
    );
  for (const name of Object.keys(ABLATIONS).filter((one) => runsOf(one).length > 0)) {
    const cost = normal - rate(runsOf(name));
    report(`Cost of ${name}`, `${cost.toFixed(0)} points`, '10 or more', cost >= 10);
  }
  for (const tag of TAGS.filter((one) => runsOf(one).length > 0))
    report(
      `Leaning on ${tag}`,
      percent(rate(runsOf(tag))),
      `${percent(normal / 2)} or more`,
      2 * rate(runsOf(tag)) >= normal,
    );
}

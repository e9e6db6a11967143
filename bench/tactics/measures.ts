// What the games of `careful` on normal show about the game itself.
import { TACTICS_CONTENT } from '../../src/content/tactics/tactics';
import { least, sum } from '../../src/core/arithmetic';
import { median } from '../support/statistics';
import { report } from '../support/table';
import type { Played } from './play';

const ACTIONS = ['light', 'heavy', 'defend', 'heal', 'special', 'flask', 'repair'];

const percent = (part: number, whole: number): number =>
  Math.round((100 * part) / Math.max(1, whole));
export const isWon = ({ status }: Played): boolean => status === 'won';
export const winsOf = (games: readonly Played[]): number =>
  percent(games.filter(isWon).length, games.length);

/** With Wilson's 95% interval. */
export function describeShare(part: number, whole: number): string {
  const [p, z2] = [part / whole, 1.96 ** 2 / whole];
  const [middle, spread] = [p + z2 / 2, Math.sqrt(z2 * (p * (1 - p) + z2 / 4))];
  return `${percent(part, whole)}% (${percent(middle - spread, 1 + z2)} to ${percent(middle + spread, 1 + z2)}), ${part} of ${whole}`;
}

export const describeWins = (games: readonly Played[]): string =>
  describeShare(games.filter(isWon).length, games.length);

function reportShare(name: string, share: number, least: number): void {
  report(name, `${share}%`, `${least}% or more`, share >= least);
}

function reportFights(games: readonly Played[]): void {
  const fights = games.flatMap((game) => game.fights);
  const total = (field: 'kills' | 'indirectKills' | 'rounds'): number =>
    sum(fights.map((fight) => fight[field]));
  reportShare(
    'Kills by the ground or a friend',
    percent(total('indirectKills'), total('kills')),
    35,
  );
  reportShare(
    'Rounds in fights',
    percent(total('rounds'), sum(games.map(({ rounds }) => rounds))),
    50,
  );
  reportShare(
    'Fights that wildlife or plants had a hand in',
    percent(sum(games.map(({ wildFights }) => wildFights)), fights.length),
    40,
  );
  const uses = (action: string): number => sum(games.map(({ actions }) => actions[action] ?? 0));
  const all = sum(games.flatMap(({ actions }) => Object.values(actions)));
  const shares = ACTIONS.map((action) => `${action} ${((100 * uses(action)) / all).toFixed(1)}%`);
  const fair = ACTIONS.every(
    (action) => uses(action) > 0 && (action === 'light' || uses(action) <= 0.35 * all),
  );
  report('Actions in fights', shares.join(', '), 'all used; none but light over 35%', fair);
}

function reportDeaths(games: readonly Played[]): void {
  const deaths = games.filter(({ status }) => status === 'lost');
  for (const [field, most] of [
    ['when', 50],
    ['camp', 10],
  ] as const) {
    const count = (value: string): number => deaths.filter((game) => game[field] === value).length;
    const camps = new Set(TACTICS_CONTENT.camps.map(({ id }) => id));
    const values = [...new Set(deaths.map((game) => game[field]))].sort(
      (a, b) => count(b) - count(a),
    );
    const worst = values.find((value) => field === 'when' || camps.has(value)) ?? '';
    const found = values
      .slice(0, 6)
      .map((value) => `${value} ${count(value)}`)
      .join(', ');
    report(
      `Deaths by ${field === 'when' ? 'season' : 'camp'}, of ${deaths.length}`,
      found,
      `none over ${most}%`,
      percent(count(worst), deaths.length) <= most,
    );
  }
}

function reportWins(games: readonly Played[]): void {
  const won = games.filter(isWon);
  const fights = median(won.map((game) => game.fights.length));
  report(
    'Fights in a won run, median',
    `${fights}, in ${median(won.map(({ rounds }) => rounds))} rounds`,
    '14 to 26',
    fights >= 14 && fights <= 26,
  );
  reportShare(
    'Wins that fell below a third of HP',
    percent(won.filter(({ lowest }) => lowest < 1 / 3).length, won.length),
    50,
  );
  const kinds = {
    monsters: (game: Played) => game.fights.flatMap(({ foes }) => foes),
    relics: (game: Played) => game.relics,
  };
  for (const [name, most] of [
    ['monsters', 60],
    ['relics', 25],
  ] as const) {
    const shares = won.flatMap((game, index) =>
      won
        .slice(0, index)
        .filter(({ seed }) => seed !== game.seed)
        .map((other) => {
          const [ours, theirs] = [new Set(kinds[name](game)), new Set(kinds[name](other))];
          return percent(
            [...ours].filter((id) => theirs.has(id)).length,
            new Set([...ours, ...theirs]).size,
          );
        }),
    );
    report(
      `Kinds of ${name} that two won runs share, median`,
      `${median(shares)}%`,
      `${most}% at most`,
      median(shares) <= most,
    );
  }
}

/** A relic that is only a trait has no moment of working to count. */
function reportRelics(games: readonly Played[]): void {
  const active = TACTICS_CONTENT.relics.filter(
    ({ action, effects = [] }) => action ?? effects.some(({ on }) => on !== 'gain'),
  );
  const shareOf = ({ id }: { id: string }): number => {
    const holders = games.filter(({ seasoned }) => seasoned.includes(id));
    return holders.length > 0
      ? percent(holders.filter(({ worked }) => worked.includes(id)).length, holders.length)
      : 100;
  };
  const unheld = active.filter(({ id }) =>
    games.every(({ seasoned }) => !seasoned.includes(id)),
  ).length;
  const idlest = least(active, shareOf)!;
  report(
    `Runs in which the idlest of ${active.length - unheld} relics worked`,
    `${shareOf(idlest)}% (${idlest.id})`,
    '50% or more',
    shareOf(idlest) >= 50,
  );
}

export function reportStyle(games: readonly Played[]): void {
  for (const { id } of TACTICS_CONTENT.locations)
    report(`Wins, taking the ${id} first`, describeWins(games.filter(({ first }) => first === id)));
  reportFights(games);
  reportDeaths(games);
  reportWins(games);
  reportRelics(games);
}

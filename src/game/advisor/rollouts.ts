// Looking ahead: each move is tried, and the duel played out from there in a few simple styles.
import { least, sum } from '../../core/arithmetic';
import { enemyBlow, heavyStrike, lightStrike } from '../../rules/combat/blows';
import type { Bout } from '../../rules/combat/bout';
import { copyOf } from '../../rules/combat/copy-bout';
import { whyNotPlay } from '../../rules/combat/exchange';
import { nourishment, type Food } from '../../rules/combat/self-care';
import { spar } from '../../rules/combat/sparring';
import { GOODS, type Good } from '../../rules/hero/goods';
import type { DuelCommand } from '../../rules/round/commands';
import { allowed } from '../view/legal';
import type { View } from '../view/view';

const FOODS = ['health', 'mushroom', 'chivalry'] as const;

/** The plainest comes first, and so wins ties. */
const MOVES = [
  ...([
    'light',
    'heavy',
    'special',
    'defend',
    'heal',
    'burn',
    'shout',
    'flask',
    'repair',
    'shell',
  ] as const),
  ...FOODS,
];
type Move = (typeof MOVES)[number];

const COMMANDS = Object.fromEntries(
  MOVES.map((move) => [
    move,
    GOODS.includes(move as Good) ? { type: 'use', item: move } : { type: move },
  ]),
) as Record<Move, DuelCommand>;

export const commandOf = (move: Move): DuelCommand => COMMANDS[move];

/** The moves that this game has at all. */
export const movesIn = (view: View): Move[] =>
  MOVES.filter((move) => allowed(view, COMMANDS[move]));

/** How freely a style spends MP: not at all, on heavy attacks, on specials with what those leave, or on specials first. */
const STYLES = ['thrifty', 'steady', 'measured', 'lavish'] as const;
type Style = (typeof STYLES)[number];

const LONGEST = 60;
const VICTORY = 10_000;
/** What is left after a duel, in tenths of a hit point. */
const WORTH = { hp: 10, mp: 4, armour: 3, flask: 110, kit: 80, food: 140, shell: 20, round: 3 };

function habit(bout: Bout, style: Style, moves: readonly Move[]): Move {
  const { hero, enemy, counters, content } = bout;
  const { hp, maxHp, mp, maxMp } = hero.vitals;
  const { flask, special } = hero.heroClass;
  const can = (move: Move): boolean => moves.includes(move) && !whyNotPlay(bout, COMMANDS[move]);
  const light = sum(lightStrike(bout, false).hits);
  if (light >= enemy.vitals.hp && can('light')) return 'light';
  if (style !== 'thrifty' && hp + flask.hp <= maxHp && mp + flask.mp <= maxMp && can('flask'))
    return 'flask';
  const fire = content.burn.damage * content.burn.lasts;
  if (fire > light && enemy.vitals.hp > 2 * fire && can('burn')) return 'burn';
  if (counters.ambush && can('heavy')) return 'heavy';
  const heavy = sum(heavyStrike(bout).hits);
  // Armour that only reflects is never worth a turn.
  const bare = hero.sheet.armour === 0 && hero.heroClass.armour.reflects === undefined;
  if (bare && enemy.vitals.hp > 3 * heavy && can('repair')) return 'repair';
  const outweighsBlow = (food: Food): boolean =>
    (nourishment(content, food).hp ?? 0) > enemyBlow(bout, false).damage;
  const meal =
    style === 'measured' &&
    3 * hp < maxHp &&
    FOODS.find((food) => can(food) && outweighsBlow(food));
  if (meal) return meal;
  const worthIt = light <= heavy && hp + (special.heals ?? 0) <= maxHp;
  const reserves = mp + flask.mp * hero.sheet.flask - special.mp;
  const toSpare = reserves >= content.duel.heavyMp * (Math.floor(enemy.vitals.hp / heavy) - 1);
  const spends = style === 'lavish' || (style === 'measured' && toSpare);
  if (spends && worthIt && can('special')) return 'special';
  if (style !== 'thrifty' && heavy > light && can('heavy')) return 'heavy';
  return can('light') ? 'light' : (moves.find(can) ?? 'light');
}

/** After the last duel of a game, nothing matters but to have come through it. */
function merit(from: Bout, { hero, enemy, outcome, round }: Bout, last: boolean): number {
  if (outcome !== 'won')
    return -enemy.vitals.hp - (enemy.mind.risen ? 0 : (enemy.species.special.risesWith ?? 0));
  const { armour, flask, kits, pack } = hero.sheet;
  const kept =
    WORTH.mp * hero.vitals.mp +
    WORTH.armour * armour +
    WORTH.flask * flask +
    WORTH.kit * kits +
    WORTH.food * sum(FOODS.map((food) => pack[food] ?? 0)) +
    WORTH.shell * (pack.shell ?? 0);
  return (
    VICTORY + WORTH.hp * hero.vitals.hp + (last ? 0 : kept) - WORTH.round * (round - from.round)
  );
}

/** How the duel ends in the style that suits it best. */
export function playedOut(bout: Bout, moves: readonly Move[], last: boolean): Bout {
  const ends = STYLES.map((style) => {
    const end = copyOf(bout);
    for (let left = LONGEST; left > 0 && !end.outcome; left--)
      spar(end, COMMANDS[habit(end, style, moves)]);
    return end;
  });
  return least(ends, (end) => -merit(bout, end, last))!;
}

/** The best move now, and how the duel then ends at the worst. */
export function bestMove(
  bout: Bout,
  moves: readonly Move[],
  last: boolean,
): { move: Move; end: Bout } | undefined {
  const tries = moves
    .filter((move) => !whyNotPlay(bout, COMMANDS[move]))
    .map((move) => ({ move, end: playedOut(spar(copyOf(bout), COMMANDS[move]), moves, last) }));
  return least(tries, ({ end }) => -merit(bout, end, last));
}

// Looking ahead: each move is tried, and the duel played out from there in a few simple styles.
import { least, sum } from '../../core/arithmetic';
import type { Cell } from '../../core/grid';
import { nourishment } from '../../rules/items/using';
import type { View } from '../view/view';
import { enemyBlow, heavyStrike, lightStrike, type Bout } from '../../rules/duel/blows';
import type { Tree } from '../../rules/homestead/tables';
import { allowed } from '../view/legal';
import {
  canPlay,
  commandFor,
  copyOf,
  FOODS,
  isOver,
  MOVES,
  play,
  type Move,
  type Spar,
} from './spar';

/** How freely a style spends MP: not at all, on heavy attacks, on specials with what those leave, or on specials first. */
const STYLES = ['thrifty', 'steady', 'measured', 'lavish'] as const;
type Style = (typeof STYLES)[number];

const LONGEST = 60;
const VICTORY = 10_000;
/** What is left after a duel, in tenths of a hit point. */
const WORTH = { hp: 10, mp: 4, armour: 3, flask: 110, kit: 80, food: 140, shell: 20, round: 3 };

export function treesOver({ map, content }: View, cell: Cell): Tree[] {
  const reach = Math.max(0, ...content.species.map((row) => (row.kind === 'tree' ? row.reach : 0)));
  return map.grid.square(cell, reach).flatMap((near) => {
    const species = map.species(near);
    return species?.kind === 'tree' && map.grid.range(cell, near) <= species.reach ? [species] : [];
  });
}

/** A bout, with what the hero carries and the ground that it is fought on. */
export function sparOf(view: View, bout: Bout, risen: boolean, trees: Tree[]): Spar {
  const { round, hero, champion } = view;
  const { flask, kits, pack } = champion!;
  const { shell = 0, health = 0, mushroom = 0, chivalry = 0 } = pack;
  return copyOf({
    ...bout,
    round,
    risen,
    moves: new Set(MOVES.filter((move) => allowed(view, commandFor(move)))),
    supplies: { flask, repair: kits, shell, health, mushroom, chivalry },
    burnsUntil: round + hero!.burn.left,
    burnReady: round + hero!.burn.readyIn + 1,
    trees,
  });
}

/** Food that gives more than the next blow would take. */
function safeMeal(spar: Spar): Move | undefined {
  const { damage } = enemyBlow(spar, false);
  return FOODS.find(
    (food) => canPlay(spar, food) && (nourishment(spar.content, food).hp ?? 0) > damage,
  );
}

function habit(spar: Spar, style: Style): Move {
  const { hero, enemy, counters, content } = spar;
  const { hp, maxHp, mp, maxMp } = hero.vitals;
  const { flask, special } = hero.heroClass;
  const can = (move: Move): boolean => canPlay(spar, move);
  const light = sum(lightStrike(spar, false).hits);
  if (light >= enemy.vitals.hp && can('light')) return 'light';
  if (style !== 'thrifty' && hp + flask.hp <= maxHp && mp + flask.mp <= maxMp && can('flask')) {
    return 'flask';
  }
  const fire = content.burn.damage * content.burn.lasts;
  if (fire > light && enemy.vitals.hp > 2 * fire && can('burn')) return 'burn';
  if (counters.ambush && can('heavy')) return 'heavy';
  const heavy = sum(heavyStrike(spar).hits);
  // Armour that only reflects is never worth a turn.
  const bare = hero.armour === 0 && hero.heroClass.armour.reflects === undefined;
  if (bare && enemy.vitals.hp > 3 * heavy && can('repair')) return 'repair';
  const meal = style === 'measured' && 3 * hp < maxHp && safeMeal(spar);
  if (meal) return meal;
  const worthIt = light <= heavy && hp + (special.heals ?? 0) <= maxHp;
  const reserves = mp + flask.mp * spar.supplies.flask - special.mp;
  const toSpare = reserves >= content.duel.heavyMp * (Math.floor(enemy.vitals.hp / heavy) - 1);
  const spends = style === 'lavish' || (style === 'measured' && toSpare);
  if (spends && worthIt && can('special')) return 'special';
  if (style !== 'thrifty' && heavy > light && can('heavy')) return 'heavy';
  return can('light') ? 'light' : (MOVES.find(can) ?? 'light');
}

export const isWon = ({ hero, enemy }: Spar): boolean => hero.vitals.hp > 0 && enemy.vitals.hp <= 0;

/** After the last duel of a game, nothing matters but to have come through it. */
function worth(spar: Spar, last: boolean): number {
  const { hero, enemy, supplies, risen } = spar;
  if (!isWon(spar)) return -enemy.vitals.hp - (risen ? 0 : (enemy.species.special.risesWith ?? 0));
  const kept =
    WORTH.mp * hero.vitals.mp +
    WORTH.armour * hero.armour +
    WORTH.flask * supplies.flask +
    WORTH.kit * supplies.repair +
    WORTH.food * (supplies.health + supplies.mushroom + supplies.chivalry) +
    WORTH.shell * supplies.shell;
  return VICTORY + WORTH.hp * hero.vitals.hp + (last ? 0 : kept);
}

const merit = (from: Spar, end: Spar, last: boolean): number =>
  worth(end, last) - (isWon(end) ? WORTH.round * (end.round - from.round) : 0);

/** How the duel ends in the style that suits it best. */
export function playedOut(spar: Spar, last: boolean = false): Spar {
  const ends = STYLES.map((style) => {
    const end = copyOf(spar);
    for (let moves = 0; moves < LONGEST && !isOver(end); moves++) play(end, habit(end, style));
    return end;
  });
  return least(ends, (end) => -merit(spar, end, last))!;
}

/** The best of some moves, and how the duel then ends at the worst. */
export function bestMove(
  spar: Spar,
  moves: readonly Move[],
  last: boolean,
): { move: Move; end: Spar } | undefined {
  const tries = moves.map((move) => {
    const next = copyOf(spar);
    play(next, move);
    return { move, end: playedOut(next, last) };
  });
  return least(tries, ({ end }) => -merit(spar, end, last));
}

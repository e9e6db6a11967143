// A beam search over exchanges, for duels with moves, statuses and ground.
import { least } from '../../core/arithmetic';
import { DIRECTIONS } from '../../core/grid';
import type { Bout } from '../../rules/combat/bout';
import { copyOf } from '../../rules/combat/copy-bout';
import { whyNotPlay } from '../../rules/combat/exchange';
import type { DuelAction } from '../../rules/combat/kinds';
import { comingMove } from '../../rules/combat/monster-moves';
import { spar } from '../../rules/combat/sparring';
import type { DuelCommand } from '../../rules/round/commands';
import { appraise, type Prices } from './appraisal';

const plain = (...types: DuelAction[]): DuelCommand[] =>
  types.map((type) => ({ type }) as DuelCommand);

/** The plainest comes first, and so wins ties. */
const COMMANDS: DuelCommand[] = [
  ...plain('light', 'heavy', 'special', 'defend', 'heal', 'burn', 'shout', 'flask', 'repair'),
  ...DIRECTIONS.map((direction): DuelCommand => ({ type: 'circle', direction })),
  ...(['shell', 'health', 'mushroom', 'chivalry', 'guarana', 'berries', 'meat'] as const).map(
    (item): DuelCommand => ({
      type: 'use',
      item,
    }),
  ),
];

/**
 * The lines that are kept at each depth after the first. No more than `each` of them share a first
 * move, and every first move is followed for `trial` of those depths before it may be dropped.
 */
const SEARCH = { widths: [9, 9, 8, 7, 6, 5, 5], each: 3, trial: 2 };
const LONGEST = 90;

interface Searcher {
  prices: Prices;
  /** Whether it may think of a command at all. */
  allows?(command: DuelCommand): boolean;
}

/** Spares the search what is plainly a waste. */
function worthTrying(bout: Bout, command: DuelCommand): boolean {
  const { hero, content } = bout;
  const { hp, maxHp, mp, maxMp, statuses } = hero.vitals;
  switch (command.type) {
    case 'defend':
      return comingMove(bout)?.damage !== undefined;
    case 'heal':
      return statuses !== undefined || hp + content.duel.heal.hp <= maxHp;
    case 'flask':
      return (
        hp + hero.heroClass.flask.hp <= maxHp &&
        (mp + hero.heroClass.flask.mp <= maxMp || 2 * mp < maxMp)
      );
    case 'repair':
      return hero.sheet.armour <= 3;
    case 'use':
      return hero.sheet.pack[command.item] !== undefined;
    default:
      return true;
  }
}

interface Line {
  /** The one that it began with. */
  command: DuelCommand;
  bout: Bout;
  worth: number;
}

function tries(
  bout: Bout,
  { prices, allows }: Searcher,
  first?: DuelCommand,
  lines: Line[] = [],
): Line[] {
  for (const command of COMMANDS) {
    if (!worthTrying(bout, command) || allows?.(command) === false || whyNotPlay(bout, command))
      continue;
    const next = spar(copyOf(bout), command);
    lines.push({ command: first ?? command, bout: next, worth: appraise(next, prices) });
  }
  return lines;
}

function thinned(lines: Line[], width: number, onTrial: boolean): Line[] {
  const kept: Line[] = [];
  for (const line of lines.sort((a, b) => b.worth - a.worth)) {
    const kin = kept.filter(({ command }) => command === line.command);
    // Lines of equal worth are nearly always one line in another order.
    const wanted =
      kept.length < width &&
      kin.length < SEARCH.each &&
      (onTrial ? kin : kept).at(-1)?.worth !== line.worth;
    if (wanted || (onTrial && kin.length === 0)) kept.push(line);
  }
  return kept;
}

/** The best command now, and the position that it is expected to lead to. */
export function lookAhead(
  bout: Bout,
  searcher: Searcher,
): { command: DuelCommand; end: Bout } | undefined {
  let beam = tries(bout, searcher);
  for (const [depth, width] of SEARCH.widths.entries()) {
    if (beam.every((line) => line.bout.outcome)) break;
    const lines: Line[] = [];
    for (const line of beam) {
      if (line.bout.outcome) lines.push(line);
      else tries(line.bout, searcher, line.command, lines);
    }
    if (lines.length > 0) beam = thinned(lines, width, depth < SEARCH.trial);
  }
  const best = least(beam, ({ worth }) => -worth);
  return best && { command: best.command, end: best.bout };
}

/** How the duel ends for a player who takes the best-looking line of the menu each time. */
export function playedSoundly(start: Bout, prices: Prices): Bout {
  let bout = start;
  for (let left = LONGEST; left > 0 && !bout.outcome; left--) {
    bout = least(tries(bout, { prices }), ({ worth }) => -worth)!.bout;
  }
  return bout;
}

// A beam search over exchanges, for duels with moves, statuses and ground.
import { least } from '../../core/arithmetic';
import { DIRECTIONS } from '../../core/grid';
import { copyOf, type Bout } from '../../rules/combat/bout';
import { whyNotPlay } from '../../rules/combat/exchange';
import type { DuelAction, DuelCommand } from '../../rules/combat/kinds';
import { comingMove } from '../../rules/combat/monster-moves';
import { spar } from '../../rules/combat/sparring';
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

/** Lines that are kept after each first move, and how many commands deep they go. */
const SEARCH = { width: 3, depth: 8 };
const LONGEST = 90;

export interface Searcher {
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
  command: DuelCommand;
  bout: Bout;
  worth: number;
}

function tries(bout: Bout, { prices, allows }: Searcher): Line[] {
  const lines: Line[] = [];
  for (const command of COMMANDS) {
    if (!worthTrying(bout, command) || allows?.(command) === false || whyNotPlay(bout, command))
      continue;
    const next = spar(copyOf(bout), command);
    lines.push({ command, bout: next, worth: appraise(next, prices) });
  }
  return lines;
}

/** The best that a line comes to, by the end of the duel or of the search. */
function followed(first: Line, searcher: Searcher): Line {
  let beam = [first];
  for (let depth = 1; depth < SEARCH.depth && beam.some(({ bout }) => !bout.outcome); depth++) {
    const lines = beam
      .flatMap((line) => (line.bout.outcome ? [line] : tries(line.bout, searcher)))
      .sort((a, b) => b.worth - a.worth);
    if (lines.length === 0) break;
    // Lines of equal worth are nearly always one line in another order.
    beam = lines
      .filter(({ worth }, index) => worth !== lines[index - 1]?.worth)
      .slice(0, SEARCH.width);
  }
  return beam[0]!;
}

/** The best command now, and the position that it is expected to lead to. */
export function lookAhead(
  bout: Bout,
  searcher: Searcher,
): { command: DuelCommand; end: Bout } | undefined {
  const lines = tries(bout, searcher).map((first) => ({
    command: first.command,
    last: followed(first, searcher),
  }));
  const best = least(lines, ({ last }) => -last.worth);
  return best && { command: best.command, end: best.last.bout };
}

/** How the duel ends for a player who takes the best-looking line of the menu each time. */
export function playedSoundly(start: Bout, prices: Prices): Bout {
  let bout = start;
  for (let left = LONGEST; left > 0 && !bout.outcome; left--) {
    bout = least(tries(bout, { prices }), ({ worth }) => -worth)!.bout;
  }
  return bout;
}

import { DIRECTIONS } from '../core/grid';
import type { Bout } from '../rules/combat/bout';
import { whyNotPlay } from '../rules/combat/exchange';
import type { DuelAction, MoveKind } from '../rules/combat/kinds';
import { comingMove } from '../rules/combat/monster-moves';
import type { DuelCommand } from '../rules/round/commands';

/** One answer to each kind of move. */
export type CribSheet = Record<MoveKind, DuelAction>;

/** The sheet's answer to the announced move, or a light attack if that cannot be had. */
export function cribbed(sheet: CribSheet, bout: Bout): DuelCommand {
  const type = sheet[comingMove(bout)?.kind ?? 'hit'];
  const wishes =
    type === 'circle'
      ? DIRECTIONS.map((direction) => ({ type, direction }))
      : [{ type } as DuelCommand];
  const free: DuelCommand[] = bout.counters.ambush ? [{ type: 'heavy' }] : [];
  return [...free, ...wishes].find((command) => !whyNotPlay(bout, command)) ?? { type: 'light' };
}

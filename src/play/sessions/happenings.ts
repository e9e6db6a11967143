import type { ModeName } from '../../game/modes/mode';
import { describeEvent, registerEvent } from '../../game/wording/events';
import { line, type Line } from '../../game/wording/line';
import type { Names } from '../../game/wording/names';
import type { Stop } from '../../game/wording/stops';
import type { GameEvent } from '../../rules/round/events';

/** What a player hears of: the events of the rules, and what became of their own orders. */
export type Happening = { round: number } & (
  | GameEvent
  | { type: 'refused'; command: string; reason: string }
  | ({ type: 'stopped'; command: string; reason: string } & Stop)
  | { type: 'ended'; status: 'won' | 'lost'; cause: string }
  | ({ type: 'note' } & Line)
);

export function lineOf(happening: Happening, names: Names, mode: ModeName): Line | null {
  switch (happening.type) {
    case 'refused':
      return line('plain', happening.reason);
    case 'stopped':
      // These have announced themselves.
      return ['duel', 'discovery', 'wave', 'season'].includes(happening.why)
        ? null
        : line('plain', happening.reason);
    case 'ended':
      return happening.status === 'won'
        ? line('triumph', `Victory: you ${happening.cause}!`)
        : line('alarm', `Defeat: ${happening.cause}.`);
    case 'note':
      return { text: happening.text, tone: happening.tone };
    default:
      return (mode === 'classic' ? registerEvent : describeEvent)(happening, names);
  }
}

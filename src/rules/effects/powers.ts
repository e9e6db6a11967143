// What a verb may ask of the place where it is done. `Scene` and `Referee` carry it out.
import type { Cell } from '../../core/grid';
import type { Bout } from '../combat/bout';
import type { Luck } from '../combat/luck';
import type { Gain } from '../hero/gauges';
import type { EventFields, GameEvent } from '../round/events';
import type { Cause, Sheet } from '../world/state';
import type { Bearer } from './bearer';
import type { Stacks } from './effect';
import type { Trigger } from './triggers';

export interface ScenePowers {
  readonly duel: DuelPowers | null;
  tell(event: GameEvent): void;
  adjusted(on: Trigger, amount: number, self: Bearer, foe: Bearer | null): number;
  fire(on: Trigger, self: Bearer, foe: Bearer | null): void;
  hurt(
    victim: Bearer,
    amount: number,
    cause: Cause,
    dealer: Bearer | null,
    status?: string,
  ): number;
  restore(who: Bearer, gain: Gain, from: EventFields['restored']['from']): void;
  sap(who: Bearer, wanted: number): void;
  afflict(victim: Bearer, given: Stacks, dealer: Bearer | null, by?: string): void;
  cure(who: Bearer, statuses: readonly string[]): void;
  changeArmour(sheet: Sheet, points: number): void;
  recall(): void;
}

export interface DuelPowers extends ScenePowers {
  readonly bout: Bout;
  readonly luck: Luck;
  readonly action: string | undefined;
  sidestepped: Cell | null;
  escaping: boolean;
  place(hero: Cell, enemy: Cell): void;
  jostle(spot: Cell, damage: number, cause: Cause): void;
  raze(range: number): void;
  call(range: number): void;
}

// What happens in a round, in order, as facts. Their English is in game/tactics/wording.
import type { Cell } from '../../../core/grid';
import type { Season } from './seasons';
import type { Actor, Cause, Find } from './state';

/** Whom an event is about, and where he then stood. */
export interface Subject {
  who: number;
  species: string;
  cell: Cell;
}

export type Gait = 'step' | 'follow' | 'push' | 'charge' | 'swap' | 'leap';
export type Status =
  | 'held'
  | 'stunned'
  | 'asleep'
  | 'raging'
  | 'open'
  | 'spun'
  | 'unmoved'
  | 'hanging'
  | 'unimpressed'
  | 'unhurt';

export type SiegeEnd = 'routed' | 'outlasted' | 'condemned' | 'signed';

/** What the food chain did in a place while the hero was elsewhere. */
export type News =
  | { what: 'regrew'; as: string }
  | { what: 'raided'; by: string; camp: string }
  | { what: 'larder-gone'; lord: string; species: string }
  | { what: 'bred' | 'starved' | 'eaten'; species: string; count: number };

type Fact =
  | { type: 'blow'; move: string; name: string; verb: string; cells: Cell[]; victims: Subject[] }
  | { type: 'moved'; from: Cell; gait: Gait }
  | { type: 'collided'; into: Subject }
  | { type: 'harmed'; amount: number; cause: Cause }
  | { type: 'healed'; amount: number }
  | { type: 'died'; cause: Cause; bounty: number }
  | { type: 'status'; status: Status }
  | { type: 'appeared'; how: 'summoned' | 'rose' | 'arrived' }
  | { type: 'relic-worked'; relic: string }
  | { type: 'found' | 'stole'; find: Find }
  | { type: 'tried'; colour: string; kind: string }
  | { type: 'spent' | 'restored' | 'sapped'; mp: number }
  | { type: 'gained'; stock: 'seeds' | 'burns' | 'armour'; amount: number }
  | { type: 'chose'; relic: string }
  | { type: 'cleared'; camp: string }
  | { type: 'phase'; cry: string }
  | { type: 'horn' | 'flight'; count: number }
  | { type: 'hunters'; count: number; party: string }
  | { type: 'hastened'; rounds: number }
  | { type: 'set-out'; place: string }
  | { type: 'sowed' | 'ate'; crop: string }
  | { type: 'season'; season: Season }
  | { type: 'siege-ended'; how: SiegeEnd; crops: number }
  | { type: 'harvested'; crops: readonly string[] }
  | { type: 'news'; place: string; news: News }
  | { type: 'achieved'; achievement: string }
  | { type: 'ground-changed'; from: string; to: string }
  | {
      type:
        | 'defended'
        | 'drank'
        | 'no-turn'
        | 'repaired'
        | 'armour-broke'
        | 'lit'
        | 'alarm'
        | 'heard'
        | 'gave-up'
        | 'fled'
        | 'fizzled'
        | 'bones-scattered'
        | 'key-won'
        | 'dragon-slain'
        | 'dragon-comes'
        | 'harder-company'
        | 'came-home'
        | 'siege-began';
    };

export type GameEvent = Subject & Fact;
export type EventOf<T extends GameEvent['type']> = GameEvent & { type: T };

export function subjectOf({ id, species, cell }: Actor): Subject {
  return { who: id, species: species.id, cell };
}

export function tell(
  { events }: { events: GameEvent[] },
  { id, species, cell }: Actor,
  fact: Fact & { cell?: Cell },
): void {
  events.push({ who: id, species: species.id, cell, ...fact });
}

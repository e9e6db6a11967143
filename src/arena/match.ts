import { Dice } from '../core/dice';
import { quoted } from '../core/words';
import type { ArenaAction } from '../rules/arena/actions';
import { apply } from '../rules/arena/apply';
import { due } from '../rules/arena/clock';
import { decide } from '../rules/arena/decide';
import { decideOrder, type Order, type OrderRefusal } from '../rules/arena/orders';
import type { Outcome, Player } from '../rules/arena/schema';
import { playerIn, type Arena } from '../rules/arena/state';
import { Rejection, STATUS, type Answer } from './answer';
import type { Ledger } from './ledger';
import { LIMITS } from './limits';
import { cleanName, nameKey } from './names';
import type { EventView, Leaderboard } from './protocol';
import { viewEvent, viewLeaderboard } from './views';
import { explain, tell } from './wording';

/**
 * The rules, joined to a clock, dice and a ledger. Nothing here waits, so each action sees all of
 * the one before: that is why simultaneous requests cannot spend a coin twice.
 */
export class Match {
  private readonly named = new Map<string, Player>();
  private readonly controlled = new Map<string, Player>();

  /** Each roll has its own stream, so a restart has no generator to restore. */
  private readonly dice = {
    chance: (percent: number): boolean =>
      Dice.seeded(this.seed, `event ${this.ledger.count}`).chance(percent),
  };

  constructor(
    readonly arena: Arena,
    readonly ledger: Ledger,
    readonly seed: string,
    private readonly clock: () => number = Date.now,
  ) {
    for (const player of arena.players.values()) this.index(player);
  }

  /** Starts or ends the match if it is time to, and returns the time. */
  tick(): number {
    const now = this.clock();
    for (let outcome; (outcome = due(this.arena, now));) this.record(outcome);
    return now;
  }

  hasName(name: string): boolean {
    return this.named.has(nameKey(name));
  }

  /** An id comes first, so that nobody can draw another's fire by being called "p2". */
  find(idOrName: string): Player | undefined {
    return this.arena.players.get(idOrName) ?? this.named.get(nameKey(idOrName));
  }

  playerOf(controller: string): Player | undefined {
    return this.controlled.get(controller);
  }

  register(wanted: string, people: readonly string[], controller: string): Player {
    const name = cleanName(wanted, 'The name', LIMITS.nameLength);
    if (people.length > LIMITS.members) {
      throw new Rejection(
        STATUS.malformed,
        `The team has ${people.length} members; list at most ${LIMITS.members}.`,
      );
    }
    const members = people.map((member) =>
      cleanName(member, "A member's name", LIMITS.memberNameLength),
    );
    this.tick();
    const bar = this.barTo(name);
    if (bar) throw new Rejection(STATUS.forbidden, bar);

    const id = `p${this.arena.players.size + 1}`;
    this.record({ type: 'registered', player: id, name, members, controller });
    return this.index(playerIn(this.arena, id));
  }

  act(player: Player, action: ArenaAction): Answer {
    const verdict = decide(this.arena, player, action, this.tick(), this.dice);
    if ('refused' in verdict) return explain(verdict);
    this.record(verdict);
    return { status: STATUS.ok, message: tell(this.arena, verdict) };
  }

  /** Carries out an order of the host's, or returns why not. */
  obey(order: Order): OrderRefusal | undefined {
    const verdict = decideOrder(this.arena, order, this.tick());
    if ('refused' in verdict) return verdict.refused;
    if (order.type === 'reissue') {
      this.controlled.delete(order.subject.controller);
      this.controlled.set(order.controller, order.subject);
    }
    this.record(verdict);
    return undefined;
  }

  leaderboard(): Leaderboard {
    return viewLeaderboard(this.arena, this.tick());
  }

  /** Oldest first. Without `after`, they are the latest. */
  events(limit: number, after?: number): EventView[] {
    this.tick();
    const skipped = after ?? Math.max(0, this.ledger.count - limit);
    return this.ledger
      .read(skipped, limit)
      .map((outcome, index) => viewEvent(this.arena, outcome, skipped + index + 1));
  }

  private barTo(name: string): string | undefined {
    if (this.arena.phase === 'over') return explain({ refused: 'over' }).message;
    if (this.hasName(name)) return `The name ${quoted(name)} is taken; choose another.`;
    if (this.arena.players.size < LIMITS.players) return undefined;
    return `The arena is full, with ${LIMITS.players} players; ask the host for a new match.`;
  }

  private index(player: Player): Player {
    this.named.set(nameKey(player.name), player);
    this.controlled.set(player.controller, player);
    return player;
  }

  private record(outcome: Outcome): void {
    apply(this.arena, outcome);
    this.ledger.append(outcome);
  }
}

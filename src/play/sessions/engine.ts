// What scripts, bots, batches and replays need of the rules. Rules 1 and 2 have one engine, and rules 3 another.
import type { Status } from '../../game/game';
import type { Summary as TacticsSummary } from '../../game/tactics/report';
import type { Summary } from '../../game/view/report';
import type { Content } from '../../rules/tables/tables';
import type { Content as TacticsContent } from '../../rules/tactics/model/tables';
import type { AnySave } from '../../storage/any-save';
import type { Order } from '../errands/orders';
import type { Happening as TacticsHappening } from '../tactics/happenings';
import type { Order as TacticsOrder } from '../tactics/orders';
import type { TacticsSession } from '../tactics/session';
import type { Happening } from './happenings';
import type { Session } from './session';

export type AnyContent = Content | TacticsContent;
export type AnyOrder = Order | TacticsOrder;
export type OrderOf<C extends AnyContent> = C extends TacticsContent ? TacticsOrder : Order;
export type AnyView = AnySession['view'];
export type AnySummary = Summary | TacticsSummary;
export type AnyHappening = Happening | TacticsHappening;
type AnyGame = AnySession['game'];

/** A method, so that a bot of either engine is one. It must be given the views of its own. */
export type BundledBot = { choose(view: AnyView): AnyOrder }['choose'];

/** Each member takes only the games, sessions and saves of its own rules. */
export interface Engine {
  parseOrder(word: string, content: AnyContent): AnyOrder;
  formatOrder(order: AnyOrder): string;
  /** Pauses after each step of an errand. */
  carryOut(session: AnySession, order: AnyOrder): Generator<void, unknown>;
  /** Whether a run lists it among what was refused. */
  isRefusal(happening: AnyHappening, game: AnyGame): boolean;
  /** As programs get it. */
  reported(happening: AnyHappening, session: AnySession): { text: string | null };
  botNamed(name: string, mode?: string): BundledBot;
  /** Whether a bot that began after `since` commands has nothing left to do, in a game that would never end. */
  isIdle?(session: AnySession, since: number): boolean;
  observe(session: AnySession): object;

  statusOf(game: AnyGame): Status;
  hashOf(game: AnyGame): string;
  summaryOf(game: AnyGame): AnySummary;
  reportOf(game: AnyGame): AnySummary;
  /** Its lifeforms, if it has any, are then ready to choose. */
  wake(session: AnySession): Promise<unknown>;

  /** As it would have been saved before its first command. */
  rewound(save: AnySave): AnySave;
  /** Plays an entry of a recording. Returns why it was refused, if it was. */
  sendRecorded(session: AnySession, entry: string): string | undefined;
  /** Roughly how many organisms a copy of its state holds. */
  weightOf(save: AnySave): number;
  inFight(game: AnyGame): boolean;
  /** What it calls one. */
  fight: string;
}

export type AnySession = Session | TacticsSession;

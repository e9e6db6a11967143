import type { FastifyRequest } from 'fastify';
import { counted } from '../../core/words';
import type { Player } from '../../rules/arena/schema';
import { Rejection, STATUS } from '../answer';
import { roughly } from '../durations';
import { LIMITS } from '../limits';
import type { Match } from '../match';
import { hashOf } from '../tokens';
import { RateLimiter } from './rate-limiter';

const BEARER = /^bearer +(\S+)$/i;

function spend(
  limiter: RateLimiter | undefined,
  caller: string,
  what: string,
  whose: string,
): void {
  const waitMs = limiter?.take(caller, performance.now());
  if (!waitMs) return;
  throw new Rejection(
    STATUS.tooFast,
    `Too fast: the limit is ${counted(limiter!.perSecond, what)} a second ${whose}; try again in ${roughly(waitMs)}.`,
    waitMs,
  );
}

export function tokenNeeded({ headers }: FastifyRequest): Rejection {
  const problem = BEARER.test(headers.authorization ?? '')
    ? 'That token belongs to nobody in this match; check it, or'
    : 'This needs the header "Authorization: Bearer TOKEN";';
  return new Rejection(STATUS.noToken, `${problem} POST /register to get a token.`);
}

/** Tells who is asking, and turns away whoever asks too often. */
export class Gate {
  private readonly players?: RateLimiter;
  private readonly addresses?: RateLimiter;
  private readonly registrations?: RateLimiter;

  /** A rate of 0 lifts every limit on speed. */
  constructor(
    private readonly match: Match,
    rate: number,
  ) {
    if (rate === 0) return;
    const { burstSeconds, playersPerAddress, registrations } = LIMITS;
    const shared = rate * playersPerAddress;
    this.players = new RateLimiter(rate, rate * burstSeconds);
    this.addresses = new RateLimiter(shared, shared * burstSeconds);
    this.registrations = new RateLimiter(registrations.perSecond, registrations.burst);
  }

  /** A valid token is charged to its player alone, so a neighbour's flood cannot shut it out. */
  admit(request: FastifyRequest): Player | null {
    const token = BEARER.exec(request.headers.authorization ?? '')?.[1];
    const player = token === undefined ? undefined : this.match.playerOf(hashOf(token));
    if (player) spend(this.players, player.id, 'request', 'for each player');
    else spend(this.addresses, request.ip, 'request', 'without a token for each address');
    return player ?? null;
  }

  admitRegistration(request: FastifyRequest): void {
    spend(this.registrations, request.ip, 'registration', 'for each address');
  }
}

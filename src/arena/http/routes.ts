// The protocol, a row a route. The server, the OpenAPI document and both guides read this table.
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { ArenaAction } from '../../rules/arena/actions';
import type { Player } from '../../rules/arena/schema';
import { contestants, isContestant } from '../../rules/arena/state';
import { ITEM_NAMES, MISSILES } from '../../rules/items/items';
import { Rejection, STATUS, type Answer } from '../answer';
import { LIMITS } from '../limits';
import type { Match } from '../match';
import * as shapes from '../protocol';
import { hashOf, newToken } from '../tokens';
import { viewPlayer, viewPrices, viewRules } from '../views';
import { explain } from '../wording';
import type { Gate } from './gate';
import { originOf, parameter, readCount, readRegistration, readTarget } from './requests';

export interface Venue {
  match: Match;
  gate: Gate;
  joinHash?: string;
}

interface Signature {
  method: 'GET' | 'POST';
  url: string;
  summary: string;
  query?: z.ZodType;
  body?: z.ZodType;
  answer: z.ZodType;
  /** The statuses that it can give besides 200, 429, and 401 where it needs a token. */
  errors?: number[];
}

/** An open route gives the body of a 200. */
interface OpenRoute extends Signature {
  open(venue: Venue, request: FastifyRequest): unknown;
}

/** A route that needs a token. */
interface OwnRoute extends Signature {
  own(venue: Venue, request: FastifyRequest, player: Player): Answer | shapes.PlayerView;
}

export type Route = OpenRoute | OwnRoute;

function register({ match, gate, joinHash }: Venue, request: FastifyRequest): unknown {
  gate.admitRegistration(request);
  const wish = readRegistration(request);
  const code = wish.joinCode ?? parameter(request, 'joinCode') ?? '';
  if (joinHash !== undefined && hashOf(code) !== joinHash) {
    throw new Rejection(
      STATUS.forbidden,
      'The join code is missing or wrong; ask the host for it, and send it as "joinCode" beside your name.',
    );
  }
  const token = newToken();
  match.register(wish.name, wish.members?.map(({ name }) => name) ?? [], hashOf(token));
  return { token, linkToDocs: `${originOf(request)}/spec` };
}

function action(
  method: Signature['method'],
  url: string,
  summary: string,
  read: (request: FastifyRequest, match: Match) => ArenaAction,
): OwnRoute {
  return {
    method,
    url,
    summary,
    answer: shapes.sentence,
    errors: [STATUS.forbidden, STATUS.notFound],
    own: ({ match }, request, player) => match.act(player, read(request, match)),
  };
}

function events(url: string, summary: string): OpenRoute {
  const most = LIMITS.eventsPerPage;
  return {
    method: 'GET',
    url,
    summary,
    query: z.object({
      after: z.string().optional().describe('The id of the last event you have; 0 for the first'),
      limit: z.int().min(1).optional().describe(`How many; ${most} by default, and at most`),
    }),
    answer: z.array(shapes.eventView),
    errors: [STATUS.malformed],
    open: ({ match }, request) =>
      match.events(
        Math.min(most, readCount(request, 'limit', 1) ?? most),
        readCount(request, 'after', 0),
      ),
  };
}

function reading<Shape extends z.ZodType>(
  url: string,
  summary: string,
  answer: Shape,
  read: (match: Match) => z.infer<Shape>,
): OpenRoute {
  return { method: 'GET', url, summary, answer, open: ({ match }) => read(match) };
}

export const ROUTES: Route[] = [
  {
    method: 'POST',
    url: '/register',
    summary: 'Get a token',
    body: shapes.registration,
    answer: shapes.ticket,
    errors: [STATUS.malformed, STATUS.forbidden, STATUS.tooLarge],
    open: register,
  },
  {
    ...action('POST', '/players', 'Join the game; needed before any action', () => ({
      type: 'join',
    })),
    errors: [STATUS.forbidden],
  },
  action('GET', '/coins', 'Ask for coins', () => ({ type: 'coins' })),
  ...ITEM_NAMES.map((item) =>
    action('GET', `/${item}`, `Buy a ${item}`, () => ({ type: 'buy', item })),
  ),
  ...MISSILES.map((item) => ({
    ...action('POST', `/${item}`, `Throw a ${item}`, (request, match) => ({
      type: 'throw',
      item,
      target: readTarget(request, match),
    })),
    query: z.object({
      target: z
        .string()
        .describe('The id of a living player, such as p2, or their name in any case'),
    }),
    errors: [STATUS.malformed, STATUS.forbidden, STATUS.notFound],
  })),
  action('POST', '/mushroom', 'Eat a mushroom', () => ({ type: 'mushroom' })),
  action('POST', '/oneup', 'Come back from the dead', () => ({ type: 'oneup' })),
  {
    method: 'GET',
    url: '/stats',
    summary: 'Your own player',
    answer: shapes.playerView,
    errors: [STATUS.forbidden, STATUS.notFound],
    own: (_venue, _request, player) =>
      isContestant(player)
        ? viewPlayer(player)
        : explain({ refused: player.kicked ? 'kicked' : 'not-joined' }),
  },
  reading('/players', 'Everyone who has joined', z.array(shapes.playerView), ({ arena }) =>
    contestants(arena).map(viewPlayer),
  ),
  reading('/leaderboard', 'The ranking, the clock and the winner', shapes.leaderboard, (match) =>
    match.leaderboard(),
  ),
  events('/events', 'The latest events, oldest first'),
  events('/wariozone', 'The same as /events'),
  reading('/prices', 'What each item costs', shapes.prices, ({ arena }) => viewPrices(arena.table)),
  reading('/rules', 'The rules and their numbers', shapes.rulesView, ({ arena }) =>
    viewRules(arena.table),
  ),
];

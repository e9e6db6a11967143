import cors from '@fastify/cors';
import swagger from '@fastify/swagger';
import Fastify, { type FastifyError, type FastifyInstance, type FastifyReply } from 'fastify';
import type { Player } from '../../rules/arena/schema';
import { STATUS } from '../answer';
import { LIMITS } from '../limits';
import type { Match } from '../match';
import { Gate, tokenNeeded } from './gate';
import { guide } from './guide';
import { openApiOptions, schemaOf } from './openapi';
import { answerTo, refuseConnection, sendAnswer, sendJson, sendNoRoute } from './replies';
import { originOf, parseBody } from './requests';
import { ROUTES, type Route, type Venue } from './routes';
import { specPage, type OpenApi } from './spec-page';

declare module 'fastify' {
  interface FastifyRequest {
    player: Player | null;
  }
}

export interface ServerOptions {
  /** Requests a second for each player; 0 for no limit. */
  rate: number;
  /** The hash of the code that registering needs. */
  joinHash?: string;
  /** Hears of an error that is not a client's doing. */
  onError(error: Error): void;
}

const API_PREFIX = /^\/api(?:\/|$|(?=\?))/;
const REQUEST_TIMEOUT_MS = 30_000;
const HIDDEN = { schema: { hide: true } };

/** Nothing is told, even to an onlooker, until it is on disk: a crash can take nothing back. */
function whenKept({ ledger }: Match, reply: FastifyReply, send: () => void): void {
  ledger.kept().then(send, () =>
    sendAnswer(reply, {
      status: STATUS.unavailable,
      message: 'The server cannot write to its disk, and is stopping; tell the host.',
    }),
  );
}

function addRoute(app: FastifyInstance, venue: Venue, route: Route): void {
  app.route({
    method: route.method,
    url: route.url,
    schema: schemaOf(route),
    // HEAD would run the handler, and a GET with a token may spend coins.
    exposeHeadRoute: 'open' in route,
    handler(request, reply) {
      if ('open' in route) {
        const body = route.open(venue, request);
        return whenKept(venue.match, reply, () => sendJson(reply, body));
      }
      if (!request.player) throw tokenNeeded(request);
      const result = route.own(venue, request, request.player);
      whenKept(venue.match, reply, () =>
        'message' in result ? sendAnswer(reply, result) : sendJson(reply, result),
      );
    },
  });
}

function addPages(app: FastifyInstance, venue: Venue): void {
  app.get('/', HIDDEN, async (request) => guide(venue, originOf(request)));
  app.get('/openapi.json', HIDDEN, async () => app.swagger());
  app.get('/spec', HIDDEN, async (request, reply) => {
    reply.type('text/html; charset=utf-8');
    const document = app.swagger() as unknown as OpenApi;
    return specPage(document, originOf(request), venue.joinHash !== undefined);
  });
}

export async function buildServer(match: Match, options: ServerOptions): Promise<FastifyInstance> {
  const venue: Venue = { match, gate: new Gate(match, options.rate), joinHash: options.joinHash };
  const sendError = (error: FastifyError, _request: unknown, reply: FastifyReply): void => {
    const answer = answerTo(error);
    if (!answer) options.onError(error);
    const message = 'The server could not answer that; tell the host, whose terminal says why.';
    whenKept(match, reply, () => sendAnswer(reply, answer ?? { status: STATUS.bug, message }));
  };
  const app = Fastify({
    bodyLimit: LIMITS.bodyBytes,
    requestTimeout: REQUEST_TIMEOUT_MS,
    forceCloseConnections: true,
    return503OnClosing: false,
    routerOptions: { ignoreTrailingSlash: true },
    rewriteUrl: ({ url = '/' }) => url.replace(API_PREFIX, '/'),
    frameworkErrors: sendError,
    clientErrorHandler: refuseConnection,
    // Routes check their own input, to say in a sentence what is wrong with it.
    schemaController: {
      compilersFactory: {
        buildValidator: (() => () => () => true) as never,
        buildSerializer: () => () => JSON.stringify,
      },
    },
  });
  app.setErrorHandler(sendError);
  app.setNotFoundHandler(({ method, url }, reply) => sendNoRoute(reply, method, url));
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'buffer' }, async (_: unknown, bytes: Buffer) =>
    parseBody(bytes),
  );

  await app.register(cors, { exposedHeaders: 'Retry-After', maxAge: 3600, strictPreflight: false });
  await app.register(swagger, openApiOptions(match.arena.table));
  app.decorateRequest('player', null);
  app.addHook('onRequest', (request, reply, done) => {
    reply.header('cache-control', 'no-store').header('x-content-type-options', 'nosniff');
    // Fastify would refuse a Content-Type that it cannot parse, even with no body.
    if (request.method === 'POST') request.raw.headers['content-type'] = 'application/json';
    request.player = venue.gate.admit(request);
    done();
  });

  for (const route of ROUTES) addRoute(app, venue, route);
  addPages(app, venue);
  return app;
}

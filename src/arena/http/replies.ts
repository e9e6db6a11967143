// Every answer is JSON, and every error a bare JSON string, whichever layer it comes from.
import type { FastifyError, FastifyReply } from 'fastify';
import { STATUS_CODES } from 'node:http';
import type { Socket } from 'node:net';
import { listed, nearestWord, quoted } from '../../core/words';
import { Rejection, STATUS, type Answer } from '../answer';
import { wholeSeconds } from '../durations';
import { LIMITS } from '../limits';
import { ROUTES } from './routes';

const JSON_TYPE = 'application/json; charset=utf-8';
const PAGES = ['/', '/spec', '/openapi.json'];

/** The newline keeps the prompt of a curl user on its own line. */
const encoded = (body: unknown): string => `${JSON.stringify(body)}\n`;

export function sendJson(reply: FastifyReply, body: unknown): void {
  void reply.type(JSON_TYPE).send(encoded(body));
}

export function sendAnswer(reply: FastifyReply, { status, message, waitMs }: Answer): void {
  if (waitMs !== undefined) reply.header('retry-after', wholeSeconds(waitMs));
  if (status === STATUS.noToken) reply.header('www-authenticate', 'Bearer');
  sendJson(reply.code(status), message);
}

/** Null for an error that is not the client's doing. */
export function answerTo(error: FastifyError | Rejection): Answer | null {
  if (error instanceof Rejection) return error;
  if (error.statusCode === STATUS.tooLarge) {
    const message = `The body is too large; send at most ${LIMITS.bodyBytes / 1024} KB.`;
    return { status: STATUS.tooLarge, message };
  }
  if ((error.statusCode ?? STATUS.bug) >= STATUS.bug) return null;
  const message = 'The request is malformed; check its URL and headers against GET /.';
  return { status: STATUS.malformed, message };
}

export function sendNoRoute(reply: FastifyReply, method: string, url: string): void {
  const path = url.replace(/\?.*/s, '').replace(/(.)\/$/, '$1');
  const allowed = PAGES.includes(path)
    ? ['GET']
    : ROUTES.filter((route) => route.url === path).map((route) => route.method);
  if (allowed.length > 0) {
    const message = `${path} does not take ${method}; use ${listed(allowed, 'or')} (with curl, -X ${allowed[0]}).`;
    sendAnswer(reply.header('allow', allowed.join(', ')), { status: STATUS.wrongMethod, message });
  } else {
    const nearest = nearestWord(path, [...ROUTES.map((route) => route.url), ...PAGES.slice(1)]);
    const message = `There is no route ${quoted(path)}; the nearest is ${nearest}, and GET / lists them all.`;
    sendAnswer(reply, { status: STATUS.notFound, message });
  }
}

/** For what never became a request: not HTTP, too long, or too slow. */
export function refuseConnection(_error: Error, socket: Socket): void {
  if (!socket.writable) return void socket.destroy();
  const body = encoded(
    'The request is not plain HTTP, or is too long or too slow; check its URL and headers.',
  );
  const head = [
    `HTTP/1.1 ${STATUS.malformed} ${STATUS_CODES[STATUS.malformed]}`,
    `Content-Type: ${JSON_TYPE}`,
    `Content-Length: ${body.length}`,
    'Connection: close',
  ];
  socket.end(`${head.join('\r\n')}\r\n\r\n${body}`, () => socket.destroy());
}

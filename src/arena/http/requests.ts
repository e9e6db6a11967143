// Reading what a client sent. Each fault says what would have worked.
import type { FastifyRequest } from 'fastify';
import type { z } from 'zod';
import { printable, quoted } from '../../core/words';
import { isContestant } from '../../rules/arena/state';
import { Rejection, STATUS } from '../answer';
import type { Match } from '../match';
import { registration } from '../protocol';
import { urlOf } from './addresses';

const EXAMPLE = '{"name": "Ada"}';
const HOST = /^[\w.:[\]-]{1,255}$/;

const malformed = (message: string): Rejection => new Rejection(STATUS.malformed, message);

/** JSON whatever its Content-Type, since curl labels it a form unless told otherwise. */
export function parseBody(bytes: Buffer): unknown {
  const text = new TextDecoder().decode(bytes);
  try {
    return text.trim() === '' ? undefined : JSON.parse(text);
  } catch {
    throw malformed(
      `The body is not valid JSON; /register takes one like ${EXAMPLE}, and no other route needs one.`,
    );
  }
}

export function readRegistration({ body }: FastifyRequest): z.infer<typeof registration> {
  const { data, error } = registration.safeParse(body);
  if (data) return data;
  const { path, message } = error.issues[0]!;
  const where = path.length === 0 ? 'The body' : `The field ${path.join('.')}`;
  const problem = printable(
    message.replace(/^Invalid input: /, '').replace('undefined', 'nothing'),
  );
  throw malformed(
    `${where} is wrong (${problem}); send JSON like {"name": "Ada", "members": [{"name": "Ada"}]}.`,
  );
}

export function parameter({ query }: FastifyRequest, name: string): string | undefined {
  const value = (query as Record<string, string | string[] | undefined>)[name];
  if (Array.isArray(value)) throw malformed(`?${name}= is given more than once; give it once.`);
  return value;
}

/** The id of whoever is meant. Text that means nobody is left as it came, for the rules to refuse. */
export function readTarget(request: FastifyRequest, match: Match): string {
  const target = parameter(request, 'target');
  if (target) {
    const meant = match.find(target);
    return meant && isContestant(meant) ? meant.id : target;
  }
  throw malformed(
    'A throw needs a target; add ?target=ID, with an id or a name from GET /players.',
  );
}

export function readCount(request: FastifyRequest, name: string, low: number): number | undefined {
  const text = parameter(request, name);
  if (text === undefined) return undefined;
  if (/^\d{1,15}$/.test(text) && Number(text) >= low) return Number(text);
  throw malformed(`?${name}= cannot be ${quoted(text)}; give a whole number from ${low} up.`);
}

/** The server's address as this client knows it, fit to be pasted into a shell. */
export function originOf({ host, headers, socket }: FastifyRequest): string {
  if (!HOST.test(host)) return urlOf(socket.localAddress ?? 'localhost', socket.localPort ?? 80);
  return `${headers['x-forwarded-proto'] === 'https' ? 'https' : 'http'}://${host}`;
}

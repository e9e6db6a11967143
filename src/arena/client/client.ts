import { z } from 'zod';
import { BadInput } from '../../core/bad-input';
import { printable, quoted } from '../../core/words';
import type { ArenaAction } from '../../rules/arena/actions';
import { errorCode } from '../../storage/file-errors';
import { STATUS, type Answer } from '../answer';
import type { Link } from '../link';
import * as shapes from '../protocol';

const PATIENCE_MS = 5000;
const LONGEST_MESSAGE = 300;

const CAUSES: Record<string, string> = {
  ECONNREFUSED: 'nothing is listening there',
  ENOTFOUND: 'there is no such host',
  EAI_AGAIN: 'there is no such host',
};

/** The base of every request, from what a person would type: "10.0.0.5:8080" will do. */
export function serverUrl(text: string): string {
  const url = URL.parse(text.includes('://') ? text : `http://${text}`);
  if (url && ['http:', 'https:'].includes(url.protocol) && !url.username) {
    return url.origin + url.pathname.replace(/\/+$/, '');
  }
  throw new BadInput(
    `${quoted(text)} is not the address of a server; give one like http://127.0.0.1:8080.`,
  );
}

function routeOf(action: ArenaAction): [method: string, path: string] {
  switch (action.type) {
    case 'join':
      return ['POST', '/players'];
    case 'coins':
      return ['GET', '/coins'];
    case 'buy':
      return ['GET', `/${action.item}`];
    case 'throw':
      return ['POST', `/${action.item}?target=${encodeURIComponent(action.target)}`];
    default:
      return ['POST', `/${action.type}`];
  }
}

interface Reply {
  status: number;
  text: string;
}

/** A match on a server. Nothing that the server sends is trusted. */
export class Client implements Link {
  private readonly closing = new AbortController();

  constructor(
    readonly url: string,
    public token?: string,
  ) {}

  leaderboard(): Promise<shapes.Leaderboard> {
    return this.read('/leaderboard', shapes.leaderboard);
  }

  latestEvents(limit: number): Promise<shapes.EventView[]> {
    return this.read(`/events?limit=${limit}`, z.array(shapes.eventView));
  }

  async stats(): Promise<shapes.PlayerView> {
    return this.success(await this.send('GET', '/stats', this.token), shapes.playerView);
  }

  prices(): Promise<shapes.Prices> {
    return this.read('/prices', shapes.prices);
  }

  async act(action: ArenaAction): Promise<Answer> {
    return this.answerIn(await this.send(...routeOf(action), this.token));
  }

  /** Returns the new token, and uses it from now on. */
  async register(name: string, joinCode?: string): Promise<string> {
    const reply = await this.send('POST', '/register', undefined, { name, joinCode });
    return (this.token = this.success(reply, shapes.ticket).token);
  }

  /** Gives up on requests still in flight, so that the process can end at once. */
  close(): void {
    this.closing.abort();
  }

  /** Looking is charged to the address while it can be, to leave the player's rate for acting. */
  private async read<T>(path: string, shape: z.ZodType<T>): Promise<T> {
    let reply = await this.send('GET', path);
    if (reply.status === STATUS.tooFast) reply = await this.send('GET', path, this.token);
    return this.success(reply, shape);
  }

  private success<T>(reply: Reply, shape: z.ZodType<T>): T {
    if (reply.status !== STATUS.ok) throw new BadInput(this.answerIn(reply).message);
    return this.decode(reply, shape);
  }

  private answerIn(reply: Reply): Answer {
    const message = printable(this.decode(reply, shapes.sentence).slice(0, LONGEST_MESSAGE));
    return { status: reply.status, message };
  }

  private decode<T>({ text }: Reply, shape: z.ZodType<T>): T {
    try {
      return shape.parse(JSON.parse(text));
    } catch {
      throw new BadInput(`The server at ${this.url} is not an arena; check the address and port.`);
    }
  }

  private async send(method: string, path: string, token?: string, body?: object): Promise<Reply> {
    const request = new AbortController();
    const giveUp = (): void => request.abort();
    const timer = setTimeout(giveUp, PATIENCE_MS);
    this.closing.signal.addEventListener('abort', giveUp);
    try {
      const response = await fetch(this.url + path, {
        method,
        headers: {
          ...(token && { authorization: `Bearer ${token}` }),
          ...(body && { 'content-type': 'application/json' }),
        },
        body: body && JSON.stringify(body),
        redirect: 'manual',
        signal: request.signal,
      });
      return { status: response.status, text: await response.text() };
    } catch (error) {
      const cause = request.signal.aborted
        ? 'it does not answer'
        : (CAUSES[errorCode((error as Error).cause) ?? ''] ?? 'the connection failed');
      throw new BadInput(
        `Cannot reach ${this.url}: ${cause}; check the address, and that "worldgame arena serve" is running.`,
      );
    } finally {
      clearTimeout(timer);
      this.closing.signal.removeEventListener('abort', giveUp);
    }
  }
}

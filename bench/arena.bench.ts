// Durable actions beside a bare Fastify route, then restarts of a short and a long match.
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import autocannon from 'autocannon';
import { Client } from '../src/arena/client/client';
import { openMatch } from '../src/arena/store/stored-match';
import { ARENA } from '../src/content/arena';
import type { ArenaAction } from '../src/rules/arena/actions';
import { median } from './support/statistics';

const PLAYERS = 500;
const CONNECTIONS = 64;
const SECONDS = 2;
const WARM_UP = 2;
const ROUNDS = 9;
const SHELLS_TO_FALL = ARENA.health / ARENA.items.shell.damage;
const RESTARTS = 5;
/** Half a volume over, so that a restart has an average share of the journal to read. */
const LENGTHS = [105_000, 1_005_000];

const ROOT = path.join(__dirname, '..');
const BARE = `require('fastify')().get('/', (_, reply) => void reply.send({ ok: true }))
  .listen({ host: '127.0.0.1', port: 0 }).then(console.log)`;
/** Loaded into a server, so that it can be asked how much memory it holds. */
const METER = `data:text/javascript,process.on('message', () => {
  gc(); process.send(process.memoryUsage()); })`;

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'worldgame-bench-'));
const running = new Set<ChildProcess>();

const whole = (value: number): string => Math.round(value).toLocaleString('en');

async function start(...args: string[]): Promise<{ child: ChildProcess; url: string }> {
  const child = spawn(process.execPath, args, {
    cwd: ROOT,
    stdio: [null, 'pipe', 'inherit', 'ipc'],
  });
  running.add(child);
  const [banner] = await once(child.stdout!, 'data');
  return { child, url: /http:\S+/.exec(String(banner))![0] };
}

async function kill(child: ChildProcess): Promise<void> {
  child.kill('SIGKILL');
  await once(child, 'exit');
  running.delete(child);
}

/** The limiter runs, at a rate that it never has to enforce. */
const serve = (data: string): ReturnType<typeof start> =>
  start(
    ...['--expose-gc', '--import', METER, 'bin/worldgame.js', 'arena', 'serve'],
    ...['--port', '0', '--rate', '100000', '--data', data],
  );

async function eventCount(url: string): Promise<number> {
  return Number((await new Client(url).latestEvents(1))[0]!.id);
}

/**
 * Each connection has a ring of players. One gets a coin, buys a shell and throws it until the next
 * falls; that one comes back and does the same. So nearly every request is an action to be written.
 */
function scripts(tokens: string[]): autocannon.Request[][] {
  const as = (seat: number, method: 'GET' | 'POST', path: string): autocannon.Request => ({
    method,
    path,
    headers: { authorization: `Bearer ${tokens[seat]}` },
  });
  return Array.from({ length: CONNECTIONS }, (_, connection) => {
    const ring = [...tokens.keys()].filter((seat) => seat % CONNECTIONS === connection);
    return ring.flatMap((seat, index) => {
      const next = ring[(index + 1) % ring.length]!;
      const attack = () => [
        as(seat, 'GET', '/coins'),
        as(seat, 'GET', '/shell'),
        as(seat, 'POST', `/shell?target=p${next + 1}`),
      ];
      return [...Array.from({ length: SHELLS_TO_FALL }, attack).flat(), as(next, 'POST', '/oneup')];
    });
  });
}

/** Only 200s count. The clock starts once autocannon has built its requests. */
async function load(options: autocannon.Options): Promise<{ done: number; rate: number }> {
  const run = autocannon({ ...options, connections: CONNECTIONS, duration: SECONDS });
  const began = performance.now();
  const { '2xx': done, errors } = await run;
  if (errors > 0) throw new Error(`${errors} requests failed.`);
  return { done, rate: (1000 * done) / (performance.now() - began) };
}

async function throughput(): Promise<void> {
  const bare = await start('-e', BARE);
  const arena = await serve(path.join(scratch, 'load'));
  const tokens: string[] = [];
  for (let seat = 0; seat < PLAYERS; seat++) {
    const client = new Client(arena.url);
    tokens.push(await client.register(`Player ${seat}`));
    await client.act({ type: 'join' });
    // Only an empty purse is refilled without a wait.
    await client.act({ type: 'coins' });
    for (let coin = 0; coin < ARENA.firstCoins; coin++)
      await client.act({ type: 'buy', item: 'mushroom' });
  }

  const rounds: { bareRate: number; rate: number }[] = [];
  for (let round = 0; round < WARM_UP + ROUNDS; round++) {
    const baseline = await load({ url: bare.url });
    const before = await eventCount(arena.url);
    const unused = scripts(tokens);
    const played = await load({
      url: arena.url,
      setupClient: (client) => client.setRequests(unused.pop()!),
    });
    if ((await eventCount(arena.url)) - before < played.done) {
      throw new Error('An action was acknowledged, and is not in the journal.');
    }
    if (round >= WARM_UP) rounds.push({ bareRate: baseline.rate, rate: played.rate });
  }
  const shares = rounds.map(({ bareRate, rate }) => (100 * rate) / bareRate);
  console.log(`bare route: ${whole(median(rounds.map(({ bareRate }) => bareRate)))} a second`);
  console.log(`durable actions: ${whole(median(rounds.map(({ rate }) => rate)))} a second`);
  console.log(
    `share: ${whole(median(shares))}% (target 40%); by round ${shares.map(whole).join(' ')}`,
  );
  await Promise.all([kill(bare.child), kill(arena.child)]);
}

async function writeMatch(data: string, events: number): Promise<void> {
  const { match, journal, establish } = openMatch(data, { seed: 'bench' });
  establish();
  const players = Array.from({ length: PLAYERS }, (_, seat) =>
    match.register(`Player ${seat}`, [], `seat ${seat}`),
  );
  for (let turn = 0; journal.count < events; turn++) {
    const actions: ArenaAction[] = [
      { type: 'join' },
      { type: 'oneup' },
      { type: 'coins' },
      { type: 'buy', item: 'shell' },
      { type: 'throw', item: 'shell', target: players[(turn + 1) % PLAYERS]!.id },
    ];
    for (const action of actions) {
      if (journal.count < events) match.act(players[turn % PLAYERS]!, action);
    }
    if (turn % 1000 === 0) await journal.kept();
  }
  await journal.close();
}

async function restarts(): Promise<void> {
  const matches = LENGTHS.map((events) => ({
    events,
    data: path.join(scratch, String(events)),
    runs: [] as { ms: number; heapUsed: number; rss: number }[],
  }));
  for (const { data, events } of matches) await writeMatch(data, events);
  for (let run = 0; run < RESTARTS; run++) {
    for (const { data, events, runs } of matches) {
      const began = performance.now();
      const { child, url } = await serve(data);
      const ms = performance.now() - began;
      if ((await eventCount(url)) !== events) throw new Error('The restart lost events.');
      child.send('memory');
      const [memory] = await once(child, 'message');
      runs.push({ ms, ...memory });
      await kill(child);
    }
  }
  for (const { events, runs } of matches) {
    const [ms, heap, rss] = (['ms', 'heapUsed', 'rss'] as const).map((key) =>
      median(runs.map((run) => run[key])),
    ) as [number, number, number];
    console.log(
      `${whole(events)} events: restart ${whole(ms)} ms, heap ${(heap / 1e6).toFixed(1)} MB, resident ${whole(rss / 1e6)} MB`,
    );
  }
}

throughput()
  .then(restarts)
  .finally(() => {
    for (const child of running) child.kill('SIGKILL');
    fs.rmSync(scratch, { recursive: true, force: true });
  });

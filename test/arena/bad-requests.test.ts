import fs from 'node:fs';
import path from 'node:path';
import { Gate } from '../../src/arena/http/gate';
import { RateLimiter } from '../../src/arena/http/rate-limiter';
import { scratch } from '../support/shell';
import { served, times } from './support';

test('each bad request gets its status and a sentence, and changes nothing', async () => {
  const { call, get, enter } = await served();
  const ada = await enter('Ada');
  const { token } = ada;
  await ada.does('GET /coins', 'GET /shell');
  const outsider = (await call('POST /register', { body: { name: 'Outsider' } })).body.token;
  const before = [await get('/events'), await get('/players')];
  const register = (body) => ['POST /register', { body }];
  const crowd = times(21, () => ({ name: 'x' }));

  for (const [line, options, status, words] of [
    [...register('{"name": '), 400, /not valid JSON/],
    [...register(undefined), 400, /send JSON like/],
    [...register('null'), 400, /expected object/],
    [...register({ name: 7 }), 400, /field name is wrong/],
    [...register({ name: 'B', members: [{}] }), 400, /members.0.name/],
    [...register({ name: 'B', members: crowd }), 400, /at most 20/],
    [...register({ name: ' \u200b ' }), 400, /blank/],
    [...register({ name: 'x'.repeat(10_000) }), 400, /10000 characters; use at most 40/],
    [...register({ name: 'x'.repeat(20_000) }), 413, /at most 16 KB/],
    [...register({ name: 'Ada' }), 403, /taken/],
    [...register({ name: ' ａ\u200bDA' }), 403, /taken/],
    ['GET /shell', {}, 401, /Authorization: Bearer/],
    ['GET /shell', { token: 'wrong' }, 401, /belongs to nobody/],
    ['GET /coins', { token: outsider }, 404, /POST \/players first/],
    ['GET /coins', { token }, 429, /next coin comes in/],
    ['POST /shell', { token }, 400, /\?target=ID/],
    ['POST /shell?target=p1&target=p2', { token }, 400, /more than once/],
    ['POST /shell?target=__proto__', { token }, 404, /No player has the id/],
    ['POST /shell?target=p2', { token }, 404, /No player has the id/],
    ['POST /shell?target=p1', { token }, 403, /yourself/],
    ['POST /mushroom', { token }, 403, /no mushroom; buy one/],
    ['POST /oneup', { token, body: '{' }, 400, /not valid JSON/],
    ['GET /events?limit=0', {}, 400, /from 1 up/],
    ['GET /events?after=-1', {}, 400, /from 0 up/],
    ['GET /oneup', { token }, 405, /use POST/],
    ['GET /coinz', {}, 404, /nearest is \/coins/],
    ['GET /%zz', {}, 400, /malformed/],
    [`GET /${'x'.repeat(20_000)}`, {}, 400, /too long/],
  ]) {
    const answer = await call(line, options);
    expect([answer.status, answer.body]).toEqual([status, expect.stringMatching(words)]);
  }
  expect([await get('/events'), await get('/players')]).toEqual(before);
});

test('a name stays text', async () => {
  const { get, enter } = await served();
  const player = await enter('\x1b[2J{red-fg}<script>\u202e\ud800');
  expect((await player.stats()).name).toBe('\uFFFD[2J{red-fg}<script>\uFFFD\uFFFD');
  expect((await get('/')) + (await get('/spec'))).not.toContain('<script>');
});

test('a join code is needed to register, and is never shown', async () => {
  const { call, get } = await served({ joinCode: 'sesame' });
  const statusOf = async (query, body) => (await call(`POST /register${query}`, { body })).status;
  expect(await statusOf('', { name: 'A' })).toBe(403);
  expect(await statusOf('', { name: 'A', joinCode: 'barley' })).toBe(403);
  expect(await statusOf('', { name: 'A', joinCode: 'sesame' })).toBe(200);
  expect(await statusOf('?joinCode=sesame', { name: 'B' })).toBe(200);
  expect((await get('/')) + (await get('/spec'))).not.toContain('sesame');
});

test('a join code outlasts a restart, until it is replaced or dropped, or the match is', async () => {
  const data = scratch();
  let count = 0;
  const codesTaken = async (options) => {
    const { call, close } = await served({ data, ...options });
    const taken = [];
    for (const joinCode of ['sesame', 'barley', undefined]) {
      const { status } = await call('POST /register', { body: { name: `P${count++}`, joinCode } });
      if (status === 200) taken.push(joinCode ?? 'none');
    }
    await close();
    return taken.join(' ');
  };
  const ANY = 'sesame barley none';
  for (const [options, taken] of [
    [{ joinCode: 'sesame' }, 'sesame'],
    [{}, 'sesame'],
    [{ joinCode: 'barley' }, 'barley'],
    [{}, 'barley'],
    [{ joinCode: false }, ANY],
    [{}, ANY],
    [{ joinCode: 'sesame' }, 'sesame'],
    [{ fresh: true }, ANY],
  ])
    expect([options, await codesTaken(options)]).toEqual([options, taken]);
  expect(fs.readFileSync(path.join(data, 'match-1/join-code.json'), 'utf8')).not.toContain(
    'sesame',
  );
});

test('a damaged join code stops a restart, unless another is given', async () => {
  const { data, close } = await served({ joinCode: 'sesame' });
  await close();
  fs.writeFileSync(path.join(data, 'match/join-code.json'), '{}');
  await expect(served({ data })).rejects.toThrow('join-code.json');
  expect(await served({ data, joinCode: 'barley' })).toMatchObject({
    resumed: true,
    needsCode: true,
  });
});

test('a flood slows its sender alone, and says how long to wait', async () => {
  const { enter } = await served({ rate: 1 });
  const [ada, bob] = [await enter('Ada'), await enter('Bob')];
  const flood = await Promise.all(times(30, () => ada.call('GET /stats')));
  const refused = flood.find(({ status }) => status === 429);
  expect(refused.body).toMatch(/Too fast: the limit is 1 request a second for each player;/);
  expect(refused.headers.get('retry-after')).toBe('1');
  await bob.does('GET /coins');
});

test('a rate limiter gives its burst, then its rate', () => {
  const limiter = new RateLimiter(10, 50);
  const granted = (now) => times(100, () => limiter.take('a', now)).filter((wait) => !wait).length;
  expect([granted(0), limiter.take('a', 40), granted(1000), granted(60_000)]).toEqual([
    50, 60, 10, 50,
  ]);
});

test('one address may register a workshop twice over, but not for ever', async () => {
  const { match } = await served();
  const gate = new Gate(match, 10);
  const register = () => gate.admitRegistration({ ip: 'the room' });
  expect(() => times(1000, register)).not.toThrow();
  expect(() => times(1000, register)).toThrow(/5 registrations a second/);
  times(5000, (seat) => match.register(`Player ${seat}`, [], `seat ${seat}`));
  expect(() => match.register('One more', [], 'late')).toThrow(/full, with 5000 players/);
});

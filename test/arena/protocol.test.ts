import fs from 'node:fs';
import path from 'node:path';
import { served, times } from './support';
const shells = (count, { id }) =>
  times(count, () => ['GET /shell', `POST /shell?target=${id}`]).flat();

test('a whole match, from registration to a frozen ranking', async () => {
  const { match, call, get, enter } = await served({ startInMs: 600_000, durationMs: 60_000 });
  const [ada, bob] = [await enter('Ada'), await enter('Bob')];
  expect(await ada.call('GET /coins')).toMatchObject({
    status: 403,
    body: expect.stringMatching(/starts in 10m/),
  });
  expect(await get('/leaderboard')).toMatchObject({ status: 'waiting', winners: [] });

  match.arena.schedule.startsAt = Date.now();
  await bob.does('GET /coins', 'GET /mushroom', 'GET /boomerang');
  await ada.does('GET /coins', ...shells(10, bob));
  expect(await bob.stats()).toEqual({
    id: 'p2',
    name: 'Bob',
    members: [],
    health: 0,
    coins: 4,
    shells: 0,
    boomerangs: 1,
    mushroom: 1,
    star: 0,
    kills: 0,
    deaths: 1,
    dead: true,
  });
  await bob.does('POST /oneup', ...shells(2, ada));
  await ada.does('GET /mushroom', 'POST /mushroom', 'GET /star');
  expect(await ada.stats()).toMatchObject({ health: 95, coins: 1, star: 1, kills: 1 });

  match.arena.schedule.endsAt = Date.now();
  const final = await get('/leaderboard');
  expect(final).toMatchObject({ status: 'over', secondsLeft: null, winners: ['p1'] });
  expect(final.ranking.map(({ rank, name }) => rank + name)).toEqual(['1Ada', '2Bob']);
  expect((await bob.call('GET /shell')).status).toBe(403);
  expect((await call('POST /register', { body: { name: 'Late' } })).status).toBe(403);
  expect(await get('/leaderboard')).toEqual(final);

  const events = await get('/wariozone');
  expect(events.at(-1)).toMatchObject({ type: 'end', message: 'Time is up. Ada wins!' });
  expect(events.find(({ type }) => type === 'elimination')).toEqual({
    id: '29',
    type: 'elimination',
    source: 'p1',
    target: 'p2',
    message: 'Ada eliminates Bob with a shell, and takes 3 coins!',
  });
  expect(await get('/events?after=3&limit=2')).toEqual(events.slice(3, 5));
  expect(await get('/events?limit=2')).toEqual(events.slice(-2));
  expect(await get('/events?after=999')).toEqual([]);
});

test('prices and rules, at the root and under /api', async () => {
  const { get } = await served();
  expect(await get('/api/prices')).toEqual({ shell: 1, boomerang: 2, mushroom: 1, star: 1 });
  expect(await get('/rules/')).toEqual({
    description: expect.stringContaining('King of the hill'),
    initialHealth: 100,
    initialCoins: 10,
    starProtection: 0.75,
    shellDamage: 10,
    boomerangDamage: 35,
    boomerangRisk: 50,
  });
  expect(await get('/api')).toBe(await get('/'));
});

test('a team is shown by its names; its token, emails and phones are never stored', async () => {
  const { url, data, call, get, as } = await served();
  const members = [{ name: 'Ada', email: 'ada@example.com', phone: '555-0100' }];
  const { body } = await call('POST /api/register', { body: { name: 'Team', members } });
  expect(body).toEqual({ token: expect.stringMatching(/^\w{32}$/), linkToDocs: `${url}/spec` });
  expect([(await as(body.token).call('GET /stats')).status, await get('/players')]).toEqual([
    404,
    [],
  ]);
  await as(body.token).does('POST /api/players', 'POST /players');
  expect(await get('/players')).toMatchObject([{ name: 'Team', members: [{ id: 'Ada' }] }]);
  const stored = fs.readFileSync(path.join(data, 'match/events-000000.jsonl'), 'utf8');
  expect(stored).toContain('Team');
  expect(stored).not.toMatch(new RegExp(`${body.token}|example.com|555-0100`));
});

test('HEAD never acts, nothing is cached, and browsers are let in', async () => {
  const { call, enter } = await served();
  const ada = await enter('Ada');
  expect((await ada.call('HEAD /coins')).status).toBe(405);
  expect((await ada.stats()).coins).toBe(0);
  const { headers } = await ada.call('GET /coins');
  expect(headers.get('cache-control')).toBe('no-store');
  expect(headers.get('access-control-allow-origin')).toBe('*');
  const asked = { origin: 'null', 'access-control-request-headers': 'authorization' };
  const preflight = await call('OPTIONS /api/shell', { headers: asked });
  expect(preflight.headers.get('access-control-allow-headers')).toBe('authorization');
});

test('a POST with no body works whatever its Content-Type', async () => {
  const { call, enter } = await served();
  const { token } = await enter('Ada');
  for (const type of ['application/json', 'application/x-www-form-urlencoded', 'nonsense', '']) {
    const answer = await call('POST /players', { token, headers: { 'content-type': type } });
    expect(answer.status).toBe(200);
  }
});

test('simultaneous requests spend a coin once and score an elimination once', async () => {
  const { match, get, enter } = await served();
  const [victim, ...gang] = await Promise.all(times(6, (seat) => enter(`Player ${seat}`)));
  const successes = async (calls) =>
    (await Promise.all(calls)).filter(({ status }) => status === 200).length;
  expect(await successes(times(10, () => victim.call('GET /coins')))).toBe(1);
  expect(await successes(times(30, () => victim.call('GET /mushroom')))).toBe(10);

  for (const one of gang) await one.does('GET /coins', 'GET /shell');
  match.arena.players.get(victim.id).health = 10;
  expect(await successes(gang.map((one) => one.call(`POST /shell?target=${victim.id}`)))).toBe(1);
  expect((await get('/leaderboard')).ranking.map(({ kills }) => kills)).toEqual([1, 0, 0, 0, 0, 0]);
});

test('the OpenAPI document matches the answers, and /spec loads nothing', async () => {
  const { get, enter } = await served();
  const { token } = await enter('Ada');
  const { paths } = await get('/openapi.json');
  for (const route of ['/stats', '/players', '/events', '/leaderboard', '/prices', '/rules']) {
    const { schema } = paths[route].get.responses[200].content['application/json'];
    const [answer] = [await get(route, token)].flat();
    expect(Object.keys(answer)).toEqual((schema.items ?? schema).required);
  }
  expect(paths['/shell'].post).toMatchObject({
    security: [{ token: [] }],
    parameters: [{ name: 'target', required: true }],
  });
  const page = await get('/spec');
  expect(page.match(/<section/g)).toHaveLength(18);
  expect(page).not.toMatch(/<script|<link|src=|href="http/);
});

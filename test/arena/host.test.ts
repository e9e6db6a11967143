import fs from 'node:fs';
import path from 'node:path';
import { openMatch } from '../../src/arena/store/stored-match';
import { VOLUME_SIZE } from '../../src/arena/store/volumes';
import { hostCommand } from '../../src/cli/actions/arena/host-commands';
import { expectRefusal, scratch, shell } from '../support/shell';
import { served, times, until } from './support';

const HOUR = 3_600_000;
const tokenIn = (reply) => /\b[0-9a-f]{32}\b/.exec(reply)[0];

async function hosted(options) {
  const server = await served(options);
  return { ...server, type: (line) => hostCommand(server.match, line) };
}

test('starting early keeps the length of the match, and extending adds to it', async () => {
  const { type, match, get } = await hosted({ startInMs: HOUR, durationMs: HOUR });
  expect(type('extend 30m')).toMatch(/^Added 30m to the match, which will last 1h30m\./);
  expect((await get('/leaderboard')).status).toBe('waiting');
  expect(type('  START now ')).toBe('Started.\n');
  expect(type('start')).toMatch('already begun');
  type('extend 30m');
  const { startsAt, endsAt } = match.arena.schedule;
  expect([startsAt <= Date.now(), endsAt - startsAt]).toEqual([true, 2 * HOUR]);
  expect((await get('/events')).map(({ type }) => type)).toEqual(['extend', 'start', 'extend']);

  match.arena.schedule.endsAt = Date.now();
  expect(type('extend 5m')).toMatch('The match is over');
});

test('a kicked player cannot act, be hit or be named, and comes back whole', async () => {
  const { type, get, call, enter } = await hosted();
  const [ada, rude] = [await enter('Ada'), await enter('Rude Name')];
  await rude.does('GET /coins', 'GET /shell', 'POST /shell?target=p1');
  await ada.does('GET /coins', 'GET /shell');
  const before = await rude.stats();
  expect(type('kick "rude name"')).toMatch('Rude Name (p2) is out');
  for (const line of ['GET /coins', 'POST /players', 'GET /stats']) {
    expect(await rude.call(line)).toMatchObject({
      status: 403,
      body: expect.stringMatching(/host/),
    });
  }
  expect((await ada.call('POST /shell?target=p2')).status).toBe(404);
  expect((await call('POST /register', { body: { name: 'Rude Name' } })).status).toBe(403);
  const seen = [await get('/players'), await get('/leaderboard'), await get('/events')];
  expect(JSON.stringify(seen)).not.toContain('Rude');
  expect(seen[2].at(-1)).toMatchObject({ type: 'kick', source: '', target: 'p2' });
  expect(type('players')).toMatch(/p2 +kicked +Rude Name/);
  type('readmit p2');
  expect(await rude.stats()).toEqual(before);
});

test('a new token replaces the old, and is neither stored nor published', async () => {
  const { type, get, as, enter, data } = await hosted();
  const ada = await enter('Ada');
  const token = tokenIn(type('token ada'));
  expect((await ada.call('GET /stats')).status).toBe(401);
  expect(await as(token).stats()).toMatchObject({ id: 'p1' });
  const journal = fs.readFileSync(path.join(data, 'match/events-000000.jsonl'), 'utf8');
  expect(journal + JSON.stringify(await get('/events'))).not.toContain(token);
});

test('a mistake is explained, and changes nothing', async () => {
  const { type, match } = await hosted({ startInMs: HOUR, bots: 1 });
  const { count } = match.ledger;
  for (const [line, words] of [
    ['strat', 'did you mean "start"?'],
    ['constructor', 'There is no command'],
    ['start 5m', 'takes nothing after it'],
    ['extend', 'needs a time'],
    ['extend -5m', 'cannot be "-5m"'],
    ['extend 5m', 'no time limit'],
    ['kick', 'needs an id or a name'],
    ['kick \x1b[2J', 'id or name "\uFFFD[2J"'],
    ['readmit p1', 'has not been kicked'],
    ['token p1', "server's own bots"],
  ]) {
    expect(type(line)).toContain(words);
  }
  expect([type(' '), match.ledger.count]).toEqual(['', count]);
});

test('what the host did is in the snapshot as well as the journal', async () => {
  const { type, match, enter, close, data } = await hosted({ startInMs: HOUR, durationMs: HOUR });
  for (const name of ['Ada', 'Bob']) await enter(name);
  for (const line of ['start', 'kick Bob', 'token Ada']) type(line);
  while (match.ledger.count < VOLUME_SIZE + 1) match.obey({ type: 'extend', byMs: 1 });
  await close();
  expect(openMatch(data, {}).match.arena).toEqual(match.arena);
  fs.rmSync(path.join(data, 'match/snapshot.json'));
  expect(openMatch(data, {}).match.arena).toEqual(match.arena);
});

test('a bot that is kicked says so, and stops', async () => {
  const { type, url, get, enter } = await hosted();
  await enter('Sitter');
  const playing = shell().worldgame(`arena bot ${url} --name Robo --pace 10ms`);
  await until(async () => (await get('/players'))[1]?.coins > 0);
  type('kick Robo');
  expect(await playing).toMatchObject({
    status: 2,
    err: expect.stringMatching(/host has removed/),
  });
});

test('?target= takes a name, but an id comes first', async () => {
  const { get, enter } = await served();
  const ada = await enter('Ada');
  for (const name of ['Żółw & Co', 'p2']) await enter(name);
  await ada.does('GET /coins');
  for (const target of ['żółw & co', 'p2']) {
    await ada.does('GET /shell', `POST /shell?target=${encodeURIComponent(target)}`);
  }
  expect((await get('/players')).map(({ health }) => health)).toEqual([100, 80, 100]);
  expect((await ada.call('POST /shell?target=ADA')).body).toMatch('yourself');
  expect((await ada.call('POST /shell?target=Zed')).body).toMatch('id or name "Zed"');
});

describe('arena results', () => {
  const { worldgame, json } = shell();
  const HEADER = 'rank,id,name,members,kills,deaths,health,coins,winner,status\n';

  test('reads a match while it is served, after its time, and once it is set aside', async () => {
    const { data, url, match, enter, get, close } = await served({ durationMs: HOUR });
    expect((await worldgame('arena results --csv --data', data)).out).toBe(HEADER);
    const odd = await enter('=1+1,"x"');
    await enter('Bob');
    await odd.does(
      'GET /coins',
      ...times(10, () => ['GET /shell', 'POST /shell?target=Bob']).flat(),
    );
    const { ranking } = await get('/leaderboard');
    expect(await json('arena results --data', data)).toMatchObject({ status: 'playing', ranking });
    expect((await worldgame('arena results', url)).out).toMatch(/is on.*\n.*\n +2\. Bob: 0 elim/);
    await close();
    await (await served({ data, fresh: true })).close();

    const clock = jest.spyOn(Date, 'now').mockReturnValue(match.arena.schedule.endsAt);
    const { out } = await worldgame('arena results --csv --data', path.join(data, 'match-1'));
    clock.mockRestore();
    expect(out).toBe(
      `${HEADER}1,p1,"'=1+1,""x""",,1,0,100,0,true,over\n2,p2,Bob,,0,1,0,0,false,over\n`,
    );
  });

  test("reads the first release's data, and leaves even an unfinished write alone", async () => {
    const data = scratch();
    const frozen = path.join(__dirname, '../frozen/release-1');
    fs.cpSync(path.join(frozen, 'home/arena'), data, { recursive: true });
    const journal = path.join(data, 'match/events-000000.jsonl');
    fs.appendFileSync(journal, '{"n":18,"ty');
    const before = fs.readFileSync(journal, 'utf8');
    const { ranking } = await json('arena results --data', data);
    for (const { stats } of JSON.parse(fs.readFileSync(path.join(frozen, 'arena-players.json')))) {
      expect(ranking.find(({ id }) => id === stats.id)).toMatchObject(stats);
    }
    expect(fs.readFileSync(journal, 'utf8')).toBe(before);
  });

  test.each([
    ['', 'There is no match in'],
    ['--csv --json', 'contradict'],
    ['127.0.0.1:1 --data here', 'contradict'],
  ])('%s is refused', async (flags, words) =>
    expectRefusal(await worldgame(`arena results ${flags}`), words),
  );
});

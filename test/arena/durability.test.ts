import fs from 'node:fs';
import path from 'node:path';
import { openMatch } from '../../src/arena/store/stored-match';
import { scratch } from '../support/shell';
import { served, times, until } from './support';

const fileIn = (data, name = 'events-000000.jsonl') => path.join(data, 'match', name);

test('no answer comes before the sync, even to an onlooker', async () => {
  const { get, enter } = await served();
  const ada = await enter('Ada');
  const sync = jest.spyOn(fs, 'fdatasync').mockImplementationOnce(() => {});
  const answered = jest.fn();
  const asking = ada.call('GET /coins').then(answered);
  await until(() => sync.mock.calls.length > 0);
  const looking = get('/players').then(answered);
  await get('/');
  await get('/');
  const early = answered.mock.calls.length;
  sync.mock.calls[0][1](null);
  sync.mockRestore();
  await Promise.all([asking, looking]);
  expect(early).toBe(0);
});

/** A closed match of two players who have made it at least so long. */
async function played(events, data = scratch()) {
  const { match, journal, establish } = openMatch(data, { seed: '1' });
  establish();
  const players = ['Ada', 'Żółw'].map((name) => match.register(name, [], name));
  for (let turn = 0; journal.count < events; turn++) {
    const target = players[(turn + 1) % 2].id;
    for (const action of [
      ...['join', 'oneup', 'coins'].map((type) => ({ type })),
      ...['buy', 'throw'].flatMap((type) =>
        ['boomerang', 'shell'].map((item) => ({ type, item, target })),
      ),
    ]) {
      if (journal.count < events) match.act(players[turn % 2], action);
    }
  }
  await journal.close();
  return { data, match };
}

test('a last write torn at any byte is set aside, and the journal goes on', async () => {
  const { data } = await played(3);
  const whole = fs.readFileSync(fileIn(data));
  const lastLine = whole.lastIndexOf('\n', -2) + 1;
  for (let length = lastLine + 1; length < whole.length; length++) {
    fs.writeFileSync(fileIn(data), whole.subarray(0, length));
    const { journal, tornFile } = openMatch(data, {});
    expect([journal.count, fs.statSync(fileIn(data)).size]).toEqual([2, lastLine]);
    expect(fs.existsSync(tornFile)).toBe(true);
  }
  const { match, journal } = openMatch(data, {});
  match.register('Bob', [], 'Bob');
  await journal.close();
  expect(openMatch(data, {}).match.events(1)).toMatchObject([
    { id: '3', message: 'Bob registers.' },
  ]);
});

test('damage before the end is refused, and left as it is', async () => {
  const { data } = await played(20);
  const damaged = fs.readFileSync(fileIn(data), 'utf8').replace('{"n":5,', '{"n:5,');
  fs.writeFileSync(fileIn(data), damaged);
  await expect(served({ data })).rejects.toThrow(/is damaged at line 5; .* --new/);
  expect(fs.readFileSync(fileIn(data), 'utf8')).toBe(damaged);
  fs.writeFileSync(fileIn(data, 'match.json'), '{"format": 2}');
  await expect(served({ data })).rejects.toThrow(/newer worldgame/);
});

test.each([10_000, 10_040])(
  'a match of %i events resumes, with or without its snapshot',
  async (events) => {
    const { data, match } = await played(events);
    const expectSame = () => {
      const resumed = openMatch(data, {}).match;
      expect(resumed.arena).toEqual(match.arena);
      expect(resumed.events(100)).toEqual(match.events(100));
      expect(resumed.events(3, 7)).toEqual(match.events(3, 7));
      expect(resumed.events(100).map(({ id }) => id)).toEqual(
        times(100, (n) => `${events - 99 + n}`),
      );
    };
    expectSame();
    fs.renameSync(fileIn(data), fileIn(data, 'away'));
    expect(openMatch(data, {}).match.arena).toEqual(match.arena);
    fs.renameSync(fileIn(data, 'away'), fileIn(data));
    fs.writeFileSync(fileIn(data, 'snapshot.json'), '{"format":');
    expectSame();
  },
);

test('a seed fixes the boomerangs', async () => {
  const story = async () => (await played(200)).match.events(200).map(({ type }) => type);
  const types = await story();
  expect(types).toEqual(expect.arrayContaining(['boomerang', 'backfire']));
  expect(await story()).toEqual(types);
});

test('bots come back after a restart, and play', async () => {
  const first = await served({ bots: 14, startInMs: 60_000 });
  await first.close();
  const { match, get, bots } = await served({ data: first.data });
  expect([bots, (await get('/players')).at(-1).name]).toEqual([14, 'Wolf bot 2']);
  match.arena.schedule.startsAt = Date.now();
  await until(async () => (await get('/players')).some(({ health }) => health < 100));
});

test('--new keeps the old match, and other flags cannot alter one', async () => {
  const { data } = await played(20);
  await expect(served({ data, durationMs: 5000 })).rejects.toThrow(/not made with this --duration/);
  const { port } = (await served()).address;
  await expect(served({ data, port, fresh: true })).rejects.toThrow(/in use/);
  expect(fs.readdirSync(data)).toEqual(['match']);
  const { get, setAside } = await served({ data, fresh: true });
  expect(await get('/players')).toEqual([]);
  expect(fs.readdirSync(setAside)).toEqual(['events-000000.jsonl', 'match.json']);
});

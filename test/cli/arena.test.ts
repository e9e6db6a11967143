import { once } from 'node:events';
import http from 'node:http';
import { duration } from '../../src/arena/durations';
import { served } from '../arena/support';
import { expectRefusal, fileWith, shell } from '../support/shell';

test('times are read in any unit', () => {
  const texts = ['90', '1.5s', '500ms', '1H30m', '0'];
  expect(texts.map(duration('--start-in'))).toEqual([90_000, 1500, 500, 5_400_000, 0]);
});

test.each([
  ['--duration soon', /--duration cannot be "soon"; give a time/],
  ['--duration 0', /from 1ms/],
  ['--start-in -5s', /--start-in cannot be/],
  ['--throw-gap 99d', /to 20d/],
  ['--port 70000', /from 0 to 65535/],
  ['--bots many', /whole number/],
  ['--join-code=', /--join-code cannot be ""/],
])('serve %s is refused', async (flags, words) => {
  expectRefusal(await shell().worldgame(`arena serve --port 0 ${flags}`), words);
});

test('a port in use, or a file where the folder should be, is explained', async () => {
  const { worldgame } = shell();
  const { port } = (await served()).address;
  expectRefusal(
    await worldgame(`arena serve --port ${port}`),
    /in use; choose another with --port/,
  );
  expectRefusal(await worldgame('arena serve --port 0 --data', fileWith('')), /is a file, not a/);
});

test('a bot plays, and is the same player next time', async () => {
  const { worldgame } = shell();
  const { url, get, enter } = await served();
  await enter('Sitter');
  const bot = (actions) => worldgame(`arena bot ${url} --name Robo --pace 0 --actions ${actions}`);
  expect(await bot(11)).toMatchObject({
    status: 0,
    out: expect.stringMatching(/They have 50 health/),
  });
  expect(await bot(10)).toMatchObject({
    status: 0,
    out: expect.stringMatching(/1\. Robo: 1 elimination, 0 deaths/),
  });
  expect(await get('/players')).toHaveLength(2);
  expectRefusal(await shell().worldgame(`arena bot ${url} --name Robo`), /"Robo" is taken/);
  expectRefusal(await worldgame(`arena bot ${url} --token wrong`), /belongs to nobody/);
  expectRefusal(await worldgame(`arena bot ${url} --strategy huntr`), /did you mean "hunter"/);
  expectRefusal(await worldgame(`arena join ${url}`), /needs a terminal/);
});

test('a bot does not spend a tight rate on looking', async () => {
  const { url, enter } = await served({ rate: 1 });
  await enter('Sitter');
  const { out, err } = await shell().worldgame(`arena bot ${url} --pace 0 --actions 3`);
  expect(out).toContain('Your shell hits Sitter');
  expect(err).not.toContain('Too fast');
});

test('a server that is not an arena, or is not there, is explained', async () => {
  const { worldgame } = shell();
  const other = http.createServer((_, response) =>
    response.setHeader('connection', 'close').end('<html>'),
  );
  await once(other.listen(0, '127.0.0.1'), 'listening');
  const address = `127.0.0.1:${other.address().port}`;
  const mistaken = await worldgame(`arena bot ${address}`);
  await once(other.close(), 'close');
  expectRefusal(mistaken, /is not an arena/);
  for (const command of ['bot', 'watch', 'join']) {
    expectRefusal(await worldgame(`arena ${command} ${address}`), /nothing is listening there/);
  }
  expectRefusal(await worldgame('arena watch http://'), /not the address of a server/);
});

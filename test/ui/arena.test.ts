import { Client } from '../../src/arena/client/client';
import { Keyring } from '../../src/arena/client/keyring';
import { takeSeat } from '../../src/arena/client/seating';
import { openLocalMatch } from '../../src/ui/screens/arena/local';
import { PlayScreen } from '../../src/ui/screens/arena/play';
import { ProjectorScreen } from '../../src/ui/screens/arena/projector';
import { Pager } from '../../src/ui/screens/pager';
import { served, until } from '../arena/support';
import { scratch } from '../support/shell';
import { onScreen } from '../support/terminal';

const shows = (screen, words) =>
  until(async () => (await screen.settle(), screen.text().includes(words)));

afterEach(() => jest.restoreAllMocks());

test('the projector shows names as text, the winner, and a lost server', async () => {
  const { url, match, enter, close } = await served({ durationMs: 600_000 });
  const [odd, bob] = [await enter('{red-fg}\x1b[2J<b>'), await enter('Bob')];
  match.arena.players.get(bob.id).health = 10;
  await odd.does('GET /coins', 'GET /shell', `POST /shell?target=${bob.id}`);
  const screen = await onScreen((app) => app.push(new ProjectorScreen(app, new Client(url), url)));
  await shows(screen, '{red-fg}\uFFFD[2J<b> eliminates Bob with a shell!');
  expect(screen.text()).toMatch(/2 +p2 +Bob +·+ +out +0 +1 /);
  match.arena.schedule.endsAt = Date.now();
  await shows(screen, '<b> wins!');
  await close();
  await shows(screen, 'Retrying. Cannot reach');
  expect(screen.text()).toContain('Bob');
});

test('a kick takes a name off the projector, feed and all, and tells its player', async () => {
  const { url, match } = await served();
  const seat = await takeSeat(new Client(url), new Keyring(scratch(), url), { name: 'Rude' });
  const wall = await onScreen((app) => app.push(new ProjectorScreen(app, new Client(url), url)));
  await shows(wall, 'Rude enters the arena.');
  match.obey({ type: 'kick', subject: match.find('Rude') });
  await until(async () => (await wall.settle(), !wall.text().includes('Rude')));
  await shows(wall, 'The host removes Player p1.');
  const desk = await onScreen((app) => app.push(new PlayScreen(app, seat, { place: url })));
  await shows(desk, 'the host has removed you');
});

test('a player aims, buys and throws by keys and by mouse', async () => {
  const { url, get, enter } = await served();
  for (const name of ['Bob', 'Cy']) await enter(name);
  const seat = await takeSeat(new Client(url), new Keyring(scratch(), url), { name: 'Ada' });
  const screen = await onScreen((app) => app.push(new PlayScreen(app, seat, { place: url })));
  await shows(screen, 'Press c for coins');
  await screen.press('s');
  await shows(screen, 'A shell costs 1 coin and you have 0');
  await screen.press('down', 'c', 's', 's');
  await shows(screen, 'hits Cy for 10. They have 80 health.');
  await screen.click(screen.find('Bob'));
  await screen.click(screen.find('Shell'));
  await shows(screen, 'hits Bob for 10');
  expect((await get('/players')).map(({ health }) => health)).toEqual([90, 80, 100]);
});

test('a seat is remembered without a name, and taken afresh in a new match', async () => {
  const first = await served();
  const keyring = new Keyring(scratch(), 'one server');
  const sit = ({ url }, name) => takeSeat(new Client(url), keyring, { name, usual: true });
  await expect(sit(first)).rejects.toThrow(/give yourself a --name/);
  await first.enter('Bob');
  expect([(await sit(first, 'Ada')).id, (await sit(first)).id]).toEqual(['p2', 'p2']);
  const second = await served();
  await sit(second);
  expect(await second.get('/players')).toMatchObject([{ id: 'p1', name: 'Ada' }]);
});

test('a local match counts down, is played, ends, starts again and is left', async () => {
  const clock = jest.spyOn(Date, 'now').mockReturnValue(0);
  const screen = await onScreen((app) => {
    app.push(new Pager(app, 'The screen below', () => []));
    openLocalMatch(app);
  });
  await shows(screen, 'Starts in 0:03');
  clock.mockReturnValue(3000);
  await screen.press('c', 's');
  await shows(screen, 'Player hits Goblin bot with a shell for 10.');
  await shows(screen, 'bot hits');
  clock.mockReturnValue(183_000);
  await shows(screen, 'You finish in place');
  await screen.press('enter');
  await shows(screen, 'Starts in 0:03');
  await screen.press('escape');
  expect(screen.text()).toContain('The screen below');
});

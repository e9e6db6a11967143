import { BIN, scratch } from '../support/shell';
import { describeInTmux, eventually, realTerminal } from '../support/tmux';
import { caller, until } from '../arena/support';
import { spawned } from '../support/servers';
const tokenIn = (reply) => /\b[0-9a-f]{32}\b/.exec(reply)[0];

test('commands from a pipe survive kill -9, and its end does not stop the server', async () => {
  const [data, flags] = [scratch(), ['--start-in', '1h', '--duration', '1h', '--bots', '2']];
  const first = await spawned(data, [...flags, '--console']);
  const ada = await first.enter('Ada');
  first.child.stdin.end('start\nextend 2h\nkick p1\ntoken Ada');
  await until(() => first.output.err.includes('Input has closed'));
  expect(await first.get('/players')).toHaveLength(2);
  const { out, err } = await first.kill();
  expect(out).not.toContain(tokenIn(err));

  const second = await spawned(data, flags);
  expect(second.output.out).toMatch(/Bots in the match: 1\.\nThe match is on, for (2h5|3h)/);
  expect((await second.get('/players')).map(({ id }) => id)).toEqual(['p2', 'p3']);
  expect((await second.as(ada.token).call('GET /stats')).status).toBe(401);
  expect(await second.as(tokenIn(err)).stats()).toMatchObject({ name: 'Ada' });
});

describeInTmux('at a terminal', () => {
  test('a server takes commands in the foreground, and goes on serving behind a shell', async () => {
    const { keys, shows, tmux } = realTerminal();
    const typed = async (line, expected) => (keys(line, 'Enter'), shows(expected));
    const screen = () => tmux('capture-pane', '-p', '-J', '-S', '-');
    await typed(
      `${process.execPath} ${BIN} arena serve --port 0 --start-in 1h &`,
      /play starts in/,
    );
    const { get, enter } = caller(/http:\S+/.exec(screen())[0]);
    // The second line waits at the terminal, where a careless server would read it and be stopped.
    const behindShell = async (mark) => {
      keys('sleep 0.3', 'Enter');
      await typed(`echo ${mark}$((1 + 1))`, `${mark}2`);
      await enter(mark);
    };
    await behindShell('Ada');
    await typed('fg', /Type here to run it/);
    await typed('start', /Started\./);
    keys('C-z');
    await shows(/Stopped/);
    keys('bg', 'Enter');
    await behindShell('Bob');
    keys('fg', 'Enter');
    await eventually(() => expect(screen().match(/Type here to run it/g)).toHaveLength(2));
    await typed('kick Bob', /Bob \(p2\) is out/);
    keys('C-d');
    await shows(/Input has closed/);
    expect(await get('/leaderboard')).toMatchObject({ status: 'playing', ranking: [{ id: 'p1' }] });
    keys('C-c');
    await shows(/Stopped\. Serve the same folder/);
  });
});

test('serve tells the host how to begin, keeps the clock, and names the result', async () => {
  const { url, output } = await spawned(scratch(), ['--start-in', '1s', '--duration', '300ms']);
  expect(output.out).toContain(`curl -s ${url}/register -d '{"name": "Ada"}'`);
  expect(output.out).toContain('add --host 0.0.0.0');
  await until(() => output.out.includes('Time is up. Nobody scored, so nobody wins.'));
});

import fs from 'node:fs';
import { sum } from '../../src/core/arithmetic';
import { testOnPosix } from '../support/posix';
import { scratch } from '../support/shell';
import { testWith } from '../support/tools';
import { served, times, until } from '../arena/support';
import { spawned } from '../support/servers';

/** Asks for coins and buys mushrooms until the server fails, and counts the purchases. */
async function shop(player, tally) {
  for (let round = 0; round < 2000; round++) {
    const { status } = await player.call('GET /mushroom').catch(() => ({}));
    if (status === 200) tally.bought++;
    else if (status === 403) await player.call('GET /coins').catch(() => {});
    else return;
  }
}

testOnPosix('every acknowledged action survives kill -9, and the match goes on', async () => {
  const data = scratch();
  const flags = ['--rate', '0', '--duration', '1h'];
  const first = await spawned(data, flags);
  const players = await Promise.all(times(8, (seat) => first.enter(`Player ${seat}`)));
  await expect(served({ data })).rejects.toThrow(/Another arena server \(process \d+\)/);
  const tallies = players.map(() => ({ bought: 0 }));
  const shopping = players.map((player, seat) => shop(player, tallies[seat]));
  await until(() => sum(tallies.map(({ bought }) => bought)) > 150);
  await first.kill();
  await Promise.all(shopping);

  const second = await spawned(data, flags);
  expect(second.output.out).toMatch(/Resumed the match of 8 players.*is on, for (59m|1h)/s);
  for (const [seat, { token }] of players.entries()) {
    // One purchase may have been written and never answered.
    expect([0, 1]).toContain((await second.as(token).stats()).mushroom - tallies[seat].bought);
  }
  expect((await second.enter('Latecomer')).id).toBe('p9');
  expect(await second.kill('SIGTERM')).toMatchObject({
    status: 0,
    err: expect.stringMatching(/^Stopped/),
  });
  expect(fs.readdirSync(data)).toEqual(['match']);
});

testWith('bash')(
  'a server that cannot write stops, having acknowledged only what it kept',
  async () => {
    const data = scratch();
    const server = await spawned(data, ['--rate', '0'], 'ulimit -f 2');
    const ada = await server.enter('Ada');
    const tally = { bought: 0 };
    await shop(ada, tally);
    expect(await server.ended).toMatchObject({
      status: 2,
      err: expect.stringMatching(/^Cannot write the journal .*limit/),
    });
    expect(tally.bought).toBeGreaterThan(10);
    expect((await (await served({ data })).as(ada.token).stats()).mushroom).toBe(tally.bought);
  },
);

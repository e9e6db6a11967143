import fs from 'node:fs';
import { botNamed } from '../../src/bots';
import { hashOf } from '../../src/game/snapshots/snapshot';
import { run } from '../../src/play/scripts/run';
import { engineOf } from '../../src/play/sessions/engines';
import { Replay } from '../../src/play/sessions/replay';
import { Session } from '../../src/play/sessions/session';
import { TacticsSession } from '../../src/play/tactics/session';
import { openReplay } from '../../src/ui/screens/replay';
import { classic } from '../support/games';
import { fileWith, shell } from '../support/shell';
import { onScreen, playing } from '../support/terminal';

const session = Session.begin({ seed: '2', width: 24, height: 16 });
const hashes = [hashOf(session.game)];
session.listen(() => hashes.push(hashOf(session.game)));
run(session, { script: [], bot: botNamed('careful'), maxRounds: 180 });
const save = session.toSave();

test('any jump, forward or back, lands on the state that was played', () => {
  const replay = new Replay(save);
  for (const position of [120, 3, 49, 50, 51, replay.length, 99, 100, 0]) {
    replay.seek(position);
    expect(hashOf(replay.session.game)).toBe(hashes[position]);
  }
});

test('the screen steps, jumps to a round and to a duel, and hands over a new game', async () => {
  const screen = await onScreen((app) => openReplay(app, new Replay(save)));
  await screen.press('right', 'right', 'left');
  expect(screen.text()).toContain('Replay: round 1 of');
  await screen.press('d');
  expect(screen.text()).toContain('Duel in the');
  // On a busy machine, it would have played on before it was read.
  jest.spyOn(screen.app, 'later').mockReturnValue(() => {});
  await screen.press('g', '7', 'enter', '+', ' ');
  expect(screen.text()).toMatch(/round 7 of \d+, 16 a second/);
  await screen.press('t', '.');
  expect(screen.text()).toMatch(/round \d+ .*\? help/s);
});

test('--verify passes a true recording and fails a doctored one', async () => {
  const { worldgame } = shell();
  const verify = (changes) =>
    worldgame('replay --verify', fileWith(JSON.stringify({ ...save, ...changes }), 'a.json'));
  expect(await verify({})).toMatchObject({
    status: 0,
    out: expect.stringContaining(hashes.at(-1)),
  });
  expect(await verify({ commands: save.commands.slice(0, -1) })).toMatchObject({
    status: 1,
    err: expect.stringContaining('lead to hash'),
  });
  expect(await verify({ commands: ['light'] })).toMatchObject({
    status: 1,
    err: expect.stringContaining('command 1, "light", is refused'),
  });
  expect(await verify({ commands: ['dance'] })).toMatchObject({
    status: 1,
    err: expect.stringContaining('cannot be read'),
  });
});

test('a finished game leaves a score, a morgue file and a save, and the lists show them', async () => {
  const screen = await playing(classic('@w', { seed: 'a b' }));
  await screen.press('.', 's');
  expect(screen.text()).toMatch(/Scores.*1\. +1 +Human +killed by a wolf/s);
  const { json, worldgame } = shell(screen.home);
  expect(await json('scores')).toMatchObject([
    { mode: 'classic', seed: 'a b', status: 'lost', score: 1, oneUp: false },
  ]);
  const [saved] = await json('saves');
  expect(saved).toMatchObject({ mode: 'classic', round: 1, status: 'lost', example: false });
  expect((await worldgame('saves')).out).toContain(`${saved.name}  Classic: round 1, lost`);
  expect(fs.readFileSync(`${screen.home}/morgue/${saved.name}.txt`, 'utf8')).toMatch(
    /Killed by a wolf in round 1.*--seed 'a b'/s,
  );
});

test('species lists the registry, and --daily is the seed of the day', async () => {
  const { json } = shell();
  expect(await json('species')).toContainEqual(
    expect.objectContaining({ id: 'turtle', letter: 't', power: 2 }),
  );
  expect((await json('run --daily')).seed).toMatch(/^daily-\d{4}-\d\d-\d\d$/);
});

test('a recording of rules 3 is wound to any point, and taken over there', async () => {
  const session = TacticsSession.begin({ seed: '1', mode: 'duel', enemy: 'goblin' });
  const { hashOf: hashNow } = engineOf(session);
  const hashes = [hashNow(session.game)];
  for (let round = 0; round < 3; round++) {
    session.send({ type: 'wait' });
    hashes.push(hashNow(session.game));
  }
  const replay = new Replay(session.toSave());
  for (const position of [3, 1, 2, 0]) {
    replay.seek(position);
    expect(hashNow(replay.session.game)).toBe(hashes[position]);
  }
  const screen = await onScreen((app) => openReplay(app, replay));
  await screen.press('right');
  expect(screen.text()).toMatch(/Replay: round 1 of 3[^]*next fight/);
  await screen.press('t');
  expect(screen.text()).toMatch(/round 1[^]*1 Light/);
});

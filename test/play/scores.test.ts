import fs from 'node:fs';
import path from 'node:path';
import { botNamed } from '../../src/bots';
import { Agent } from '../../src/play/agents/agent';
import { marksOf } from '../../src/play/records/marks';
import { Autosave } from '../../src/play/saving/autosave';
import { commandLineFor } from '../../src/play/scripts/command-line';
import { startingFlags } from '../../src/play/scripts/starting-flags';
import { Replay } from '../../src/play/sessions/replay';
import { Session } from '../../src/play/sessions/session';
import { findFolders } from '../../src/storage/folders';
import { readSave } from '../../src/storage/save-file';
import { GameController } from '../../src/ui/controller/game-controller';
import { until } from '../arena/support';
import { fileWith, scratch, shell } from '../support/shell';
import { onScreen } from '../support/terminal';

const MAP = fileWith('@kkk>D', "it's a map.txt");
const MOD = fileWith('{"format":1,"species":{"dragon":{"hp":1}}}', 'mod.json');
const example = (name) => path.join(__dirname, `../../saves/example-${name}.json`);

async function saved(...flags) {
  const file = path.join(scratch(), 'game.json');
  await shell().json('run --save', file, ...flags);
  return Session.load(file);
}

/** As the first release wrote it. */
const inFormat1 = (session) =>
  Session.resume({ ...session.toSave(), format: 1, startedWith: undefined });

test.each([
  [['--daily'], []],
  [['--difficulty', 'hard', '--do', 'wait'], []],
  [['--mode', 'duel'], []],
  [['--mod', MOD], ['mod']],
  [['--map', MAP], ['map']],
  [['--lifeform', 'grazer'], ['lifeform']],
  [['--bot', 'careful', '--max-rounds', '1'], ['bot']],
  [['--bot', 'careful', '--max-rounds', '0'], []],
  [['--load', 'example-dragon'], ['take-over']],
  [['--load', 'example-start'], []],
])('marks go with a game through its save: %#', async (flags, marks) => {
  const session = await saved(...flags);
  expect([marksOf(session), marksOf(inFormat1(session))]).toEqual([marks, marks]);
});

test('an agent is a bot, and so is one on the screen', async () => {
  const [piped, shown] = [1, 2].map(() => Session.begin({ seed: '1', mode: 'duel' }));
  new Agent(piped).answer('light');
  const { app } = await onScreen((app) => app.showTitle());
  new GameController(app, shown).handTo(botNamed('careful'));
  await until(() => shown.commands.length > 0);
  expect([piped, shown].map(marksOf)).toEqual([['bot'], ['bot']]);
});

test('a victory that was taken over is ranked apart from one that was earned', async () => {
  const { home, json, worldgame } = shell();
  const folders = findFolders({ WORLDGAME_HOME: home });
  const save = readSave(example('victory'));
  const replay = new Replay(save);
  replay.seek(replay.length - 1);
  const taken = replay.takeOver();
  const earned = Session.begin({ seed: '1', mode: 'duel' });
  const autosaves = [taken, earned].map((session) => new Autosave(session, folders));
  taken.sendRecorded(save.commands.at(-1));
  while (earned.view.status === 'playing') earned.send({ type: 'light' });
  autosaves.forEach((autosave) => autosave.finish());

  expect(taken.view.score).toBeGreaterThan(earned.view.score);
  expect((await json('scores')).map(({ marks }) => marks)).toEqual([[], ['take-over']]);
  expect((await worldgame('scores')).out).toMatch(
    /^Campaign \(ranked apart\)\n +1\. .*\(take-over, round .*\n\nDuel\n +1\. /,
  );
  expect(fs.readFileSync(autosaves[0].morgue, 'utf8')).toContain('Ranked apart, for a take-over.');
});

test('the ending tells the marks and the command, and a second go keeps only those of the world', async () => {
  const session = await saved('--seed', 'daily-2025-12-25', '--map', MAP, '--mod', MOD);
  session.help.add('bot');
  const screen = await onScreen((app) => app.play(session));
  for (let step = 0; step < 5; step++) session.send({ type: 'move', direction: 'right' });
  await screen.press('.');
  while (session.view.status === 'playing')
    await screen.press(screen.text().includes('Enter fight') ? 'enter' : '1');
  expect(screen.text()).toMatch(/Ranked apart, for a mod, a map and a bot\..*--mod.*quit/s);
  expect(marksOf(session.again())).toEqual(['mod', 'map']);
  expect(commandLineFor(session.again())).toBe(commandLineFor(session));
});

test('the command pins any edition but 1, and says FILE where an old save has no name', async () => {
  const lines = [
    await saved('--mode', 'duel', '--seed', '1', '--rules', '1'),
    await saved('--mode', 'duel', '--seed', '1', '--rules', '2'),
    inFormat1(await saved('--seed', '1', '--mod', MOD)),
  ].map(commandLineFor);
  expect(lines).toEqual([
    'worldgame --mode duel --seed 1 --hero knight',
    'worldgame --mode duel --rules 2 --seed 1 --hero knight',
    'worldgame --seed 1 --hero knight --mod FILE',
  ]);
});

test('an option that is new becomes its flag unaided', () => {
  const options = { seed: '1', charms: ['a', 'b'], oaths: [], headStart: 3, iron: true, no: false };
  const { game } = Session.begin({ seed: '1', mode: 'duel' });
  expect(commandLineFor(new Session(game, undefined, startingFlags(options)))).toBe(
    'worldgame --mode duel --seed 1 --hero knight --charm a --charm b --head-start 3 --iron',
  );
});

import { Terminal as Xterm } from '@xterm/headless';
import fs from 'node:fs';
import path from 'node:path';
import { botNamed } from '../../src/bots';
import { run } from '../../src/play/scripts/run';
import { Session } from '../../src/play/sessions/session';
import { testOnPosix } from '../support/posix';
import { expectRefusal, fileWith, jsonLines, scratch, shell } from '../support/shell';

function played(options: Parameters<typeof Session.begin>[0], maxRounds: number): Session {
  const session = Session.begin(options);
  const bot = botNamed(options.mode === 'saga' ? 'novice' : 'careful');
  run(session, { script: [], bot, maxRounds });
  return session;
}

const duel = played({ seed: '1', mode: 'duel', rules: 2, hero: 'knight' }, 200);
const saga = played({ seed: '42', mode: 'saga', hero: 'wizard' }, 20);
const saved = (session: Session, changes: object = {}): string =>
  fileWith(JSON.stringify({ ...session.toSave(), ...changes }), 'game.json');

/** What a viewer sees after each event. */
async function screensOf(cast: string): Promise<string[]> {
  const [{ width, height }, ...events] = jsonLines(cast);
  const xterm = new Xterm({ cols: width, rows: height, allowProposedApi: true });
  const screens: string[] = [];
  for (const [, , output] of events) {
    await new Promise<void>((done) => xterm.write(output, done));
    const line = (y: number): string => xterm.buffer.active.getLine(y)!.translateToString();
    screens.push(Array.from({ length: height }, (_, y) => line(y)).join('\n'));
  }
  expect(xterm.modes).toMatchObject({ mouseTrackingMode: 'none', bracketedPasteMode: false });
  return screens;
}

test('a cast plays to the ending, in order, and nothing else is written', async () => {
  const { worldgame, home } = shell();
  const file = path.join(scratch(), 'run.cast');
  expect(await worldgame('replay', saved(duel), '--cast', file)).toMatchObject({
    status: 0,
    err: '',
  });
  const cast = fs.readFileSync(file, 'utf8');
  const [header, ...events] = jsonLines(cast);
  expect(header).toMatchObject({
    version: 2,
    width: 100,
    height: 30,
    title: 'worldgame: duel, Knight, seed 1',
  });
  const times = events.map(([time]) => time);
  expect(times).toEqual(times.toSorted((a, b) => a - b));
  expect(times.at(-1) - times.at(-2)).toBeGreaterThanOrEqual(5);
  const screens = await screensOf(cast);
  expect(screens[1]).toContain('Practice duel');
  expect(screens.at(-1)).toMatch(new RegExp(`Victory\\. .* in round ${duel.view.round}\\.`));
  expect(screens.join()).not.toMatch(/take over|next duel|Title menu/);
  expect(fs.readdirSync(home)).toEqual([]);
  expect(fs.readdirSync(path.dirname(file))).toEqual(['run.cast']);
});

test("an unfinished game ends on its last round, in full colour whatever the user's settings", async () => {
  const { worldgame, home } = shell();
  fs.writeFileSync(path.join(home, 'settings.json'), '{ "theme": "no-colour", "glyphs": "ascii" }');
  const { out } = await worldgame('replay --cast - --size 80x24', saved(saga));
  expect(out).toContain('48;2;');
  const screens = await screensOf(out);
  expect(screens[1]).toContain('The saga begins');
  expect(screens[1]).not.toContain('Enter');
  expect(screens.at(-1)).toMatch(/│ @ Wizard.*Round 20 of 20.*saga, Wizard, seed 42/s);
});

test('it honours --ascii and --theme', async () => {
  const { out } = await shell().worldgame('replay --cast - --ascii --theme no-colour', saved(saga));
  expect(out).toMatch(/^[ -~\n]+$/);
  expect(out).not.toMatch(/[34]8;[25];/);
});

testOnPosix('it never replaces the save, under any name', async () => {
  const save = saved(duel);
  const before = fs.readFileSync(save, 'utf8');
  fs.symlinkSync(save, `${save}.link`);
  for (const name of [save, `${save}.link`])
    expectRefusal(await shell().worldgame('replay', save, '--cast', name), 'is the save itself');
  expect(fs.readFileSync(save, 'utf8')).toBe(before);
});

test.each([
  [['--cast', '-', '--verify'], '--cast and --verify contradict'],
  [['--cast', '-', '--size', '79x24'], 'give one from 80x24 to 300x100'],
  [['--cast', '-', '--size', 'big'], 'give a width and a height'],
  [['--size', '80x24'], 'add --cast'],
  [['--cast', ''], '--cast needs a file'],
  [['--cast', 'casts/'], 'is a folder'],
  [['--cast', scratch()], 'Cannot write the cast'],
  [['--cast', path.join(fileWith(''), 'run.cast')], 'Cannot write the cast'],
])('%j is refused', async (flags, words) =>
  expectRefusal(await shell().worldgame('replay', saved(duel), ...flags), words),
);

test('a damaged recording makes no cast', async () => {
  const file = path.join(scratch(), 'run.cast');
  const { worldgame } = shell();
  expect(await worldgame('replay', saved(duel, { commands: ['dance'] }), '--cast', file)).toEqual({
    status: 1,
    out: '',
    err: expect.stringContaining('no cast was made: command 1, "dance", cannot be read'),
  });
  expectRefusal(await worldgame('replay', fileWith('{', 'a.json'), '--cast', file), 'a.json');
  expect(fs.existsSync(file)).toBe(false);
});

test('a cast of rules 3 shows the fight and its ending', async () => {
  const { worldgame, json } = shell();
  const file = path.join(scratch(), 'run.cast');
  const { round, cause } = await json(
    'run --mode duel --rules 3 --seed 1 --bot masher --save fight',
  );
  expect(await worldgame('replay fight --cast', file)).toMatchObject({ status: 0, err: '' });
  const screens = await screensOf(fs.readFileSync(file, 'utf8'));
  expect(screens.join()).toContain(`Round 0 of ${round}`);
  expect(screens.join()).toContain(`Round ${round} of ${round}`);
  expect(screens.at(-1)!.toLowerCase()).toContain(cause);
});

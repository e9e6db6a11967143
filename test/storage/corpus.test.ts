// What each release did and stored, held still. Later ones may add fields, and nothing else.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { readCorpus } from '../../scripts/record-corpus';
import { findFolders } from '../../src/storage/folders';
import { readSettings } from '../../src/storage/settings';
import { INTENTS, Keymap } from '../../src/ui/keymap';
import { served } from '../arena/support';
import { jsonLines, scratch, shell } from '../support/shell';
import { CORRECTIONS } from './corrections';

function release(number) {
  const folder = path.join(__dirname, `../frozen/release-${number}`);
  return {
    number,
    folder,
    read: (name) => fs.readFileSync(path.join(folder, name), 'utf8'),
    corpus: readCorpus(folder).map((run) => [[...run.world, ...run.play].join(' '), run]),
    storedHome() {
      const home = scratch();
      fs.cpSync(path.join(folder, 'home'), home, { recursive: true });
      return home;
    },
  };
}

const RELEASES = [1, 2].map(release);
const [FIRST, SECOND] = RELEASES;

function commandTypes({ corpus }) {
  const words = corpus.flatMap(([, { commands }]) => commands.map((text) => /^\w+/.exec(text)[0]));
  return new Set(words.map((word) => word.replace(/^(up|down|left|right)$/, 'move')));
}

test('the corpus has every command of each edition, and every correction is to one of its runs', () => {
  expect(commandTypes(FIRST).size).toBe(21);
  expect([...commandTypes(SECOND)].filter((type) => !commandTypes(FIRST).has(type)).sort()).toEqual(
    ['build', 'choose', 'circle', 'drop', 'gather', 'pass', 'sign'],
  );
  expect(RELEASES.flatMap(({ corpus }) => corpus.map(([name]) => name))).toEqual(
    expect.arrayContaining(Object.keys(CORRECTIONS)),
  );
});

describe.each(RELEASES)('release $number', ({ folder, read, corpus, storedHome }) => {
  const located = (flags) =>
    flags.map((flag) => (flag.startsWith('inputs/') ? path.join(folder, flag) : flag));

  test.each(corpus)(
    'run %s',
    async (name, { world, play, startHash, commands, events, report }) => {
      const { json, worldgame } = shell();
      const played = async (...flags) =>
        jsonLines((await worldgame('run --events --json', ...located(world), ...flags)).out);
      expect((await json('run', ...located(world))).hash).toBe(startHash);

      const now = await played(...play);
      if (!(name in CORRECTIONS)) return expect(now).toMatchObject([...events, report]);
      expect(now.at(-1).hash).toBe(CORRECTIONS[name].hash);
      // A bot or an errand now chooses better, but the commands that it chose then still lead there.
      expect((await played('--do', commands.join(' '))).at(-1).hash).toBe(report.hash);
    },
  );

  test('its scores are listed as they were', async () => {
    expect(await shell(storedHome()).json('scores')).toMatchObject(
      JSON.parse(read('scores-listed.json')),
    );
  });

  test('its settings hold, rebound keys included', () => {
    const { settings, fault } = readSettings(
      findFolders({ WORLDGAME_HOME: storedHome() }),
      INTENTS,
    );
    const { format, ...stored } = JSON.parse(read('home/settings.json'));
    expect([format, fault, settings]).toMatchObject([1, undefined, stored]);
    const keys = new Keymap(settings.keys);
    expect([...'zwec'].map((key) => keys.intentOf(key))).toEqual(['shout', 'up', 'look', 'burn']);
  });

  test('a program written against its library sees what it saw', () => {
    const args = [path.join(folder, 'program.js'), path.join(__dirname, '../..')];
    const output = execFileSync(process.execPath, args, { encoding: 'utf8' });
    expect(jsonLines(output)).toMatchObject(jsonLines(read('program.jsonl')));
  });
});

test("the first release's arena match resumes, and its tokens work", async () => {
  const server = await served({ data: path.join(FIRST.storedHome(), 'arena') });
  for (const { token, stats } of JSON.parse(FIRST.read('arena-players.json'))) {
    expect(await server.as(token).stats()).toMatchObject(stats);
    await server.as(token).does('GET /mushroom');
  }
});

test("the second release's arena match resumes as its host left it", async () => {
  const { players, replacedToken, kickedToken, events } = JSON.parse(
    SECOND.read('arena-seen.json'),
  );
  // The match has an end, so the clock goes back to while it was on.
  const { createdAt } = JSON.parse(SECOND.read('home/arena/match/match.json'));
  const clock = jest.spyOn(Date, 'now').mockReturnValue(createdAt + 60_000);
  try {
    const server = await served({ data: path.join(SECOND.storedHome(), 'arena') });
    expect(await server.get('/events')).toMatchObject(events);
    for (const { token, stats } of players) {
      expect(await server.as(token).stats()).toMatchObject(stats);
      await server.as(token).does('GET /mushroom');
    }
    expect((await server.as(replacedToken).call('GET /stats')).status).toBe(401);
    expect((await server.as(kickedToken).call('GET /stats')).status).toBe(403);
  } finally {
    clock.mockRestore();
  }
});

test("the second release's chronicle is told as it was", async () => {
  expect(await shell(SECOND.storedHome()).json('chronicle')).toMatchObject(
    JSON.parse(SECOND.read('chronicle-listed.json')),
  );
});

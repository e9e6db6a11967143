// What the first release did and stored, held still. Later ones may add fields, and nothing else.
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

const FOLDER = path.join(__dirname, '../frozen/release-1');
const read = (name) => fs.readFileSync(path.join(FOLDER, name), 'utf8');
const located = (flags) =>
  flags.map((flag) => (flag.startsWith('inputs/') ? path.join(FOLDER, flag) : flag));
const corpus = readCorpus(FOLDER).map((run) => [[...run.world, ...run.play].join(' '), run]);

function storedHome() {
  const home = scratch();
  fs.cpSync(path.join(FOLDER, 'home'), home, { recursive: true });
  return home;
}

test('the corpus has every command of rules 1, and every correction is to one of its runs', () => {
  const words = corpus.flatMap(([, { commands }]) => commands.map((text) => /^\w+/.exec(text)[0]));
  const types = new Set(words.map((word) => word.replace(/^(up|down|left|right)$/, 'move')));
  expect(types.size).toBe(21);
  expect(corpus.map(([name]) => name)).toEqual(expect.arrayContaining(Object.keys(CORRECTIONS)));
});

test.each(corpus)('run %s', async (name, { world, play, startHash, commands, events, report }) => {
  const { json, worldgame } = shell();
  const played = async (...flags) =>
    jsonLines((await worldgame('run --events --json', ...located(world), ...flags)).out);
  expect((await json('run', ...located(world))).hash).toBe(startHash);

  const now = await played(...play);
  if (!(name in CORRECTIONS)) return expect(now).toMatchObject([...events, report]);
  expect(now.at(-1).hash).toBe(CORRECTIONS[name].hash);
  // A bot or an errand now chooses better, but the commands that it chose then still lead there.
  expect((await played('--do', commands.join(' '))).at(-1).hash).toBe(report.hash);
});

test('its scores are listed as they were', async () => {
  expect(await shell(storedHome()).json('scores')).toMatchObject(
    JSON.parse(read('scores-listed.json')),
  );
});

test('its settings hold, rebound keys included', () => {
  const { settings, fault } = readSettings(findFolders({ WORLDGAME_HOME: storedHome() }), INTENTS);
  const { format, ...stored } = JSON.parse(read('home/settings.json'));
  expect([format, fault, settings]).toMatchObject([1, undefined, stored]);
  const keys = new Keymap(settings.keys);
  expect([...'zwec'].map((key) => keys.intentOf(key))).toEqual(['shout', 'up', 'look', 'burn']);
});

test('its arena match resumes, and its tokens work', async () => {
  const server = await served({ data: path.join(storedHome(), 'arena') });
  for (const { token, stats } of JSON.parse(read('arena-players.json'))) {
    expect(await server.as(token).stats()).toMatchObject(stats);
    await server.as(token).does('GET /mushroom');
  }
});

test('a program written against its library sees what it saw', () => {
  const args = [path.join(FOLDER, 'program.js'), path.join(__dirname, '../..')];
  const output = execFileSync(process.execPath, args, { encoding: 'utf8' });
  expect(jsonLines(output)).toMatchObject(jsonLines(read('program.jsonl')));
});

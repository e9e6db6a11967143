// What each release did and stored, held still. Later ones may add fields, and nothing else.
// Bots and errands may choose otherwise, so the commands that they chose then are played in their place.
import path from 'node:path';
import { legalCommands, formatCommand, newGame, observe, play, report } from '../../src/index';
import { isErrand } from '../../src/play/errands/orders';
import { findFolders } from '../../src/storage/folders';
import { readSettings } from '../../src/storage/settings';
import { INTENTS, Keymap } from '../../src/ui/keys/keymap';
import { served } from '../arena/support';
import { FIRST, RELEASES, SECOND } from '../support/releases';
import { jsonLines, shell } from '../support/shell';

const isChosen = ([flag, script]) =>
  flag !== '--do' || script.split(',').some((word) => isErrand({ type: /^[\w-]+/.exec(word)[0] }));

/** A recording holds neither an errand's stops nor a refused command. */
const ofTheRules = (events) => events.filter(({ type }) => !['stopped', 'refused'].includes(type));

function commandTypes({ corpus }) {
  const words = corpus.flatMap(([, { commands }]) => commands.map((text) => /^\w+/.exec(text)[0]));
  return new Set(words.map((word) => word.replace(/^(up|down|left|right)$/, 'move')));
}

test('the corpus has every command of each edition', () => {
  expect(commandTypes(FIRST).size).toBe(21);
  expect([...commandTypes(SECOND)].filter((type) => !commandTypes(FIRST).has(type)).sort()).toEqual(
    ['build', 'choose', 'circle', 'drop', 'gather', 'pass', 'sign'],
  );
});

describe.each(RELEASES)('release $number', ({ folder, read, corpus, storedHome }) => {
  /** With the changelog's upgrade step: a saga pins rules 2. */
  const located = (flags) =>
    flags.flatMap((flag) => {
      if (flag === 'saga') return [flag, '--rules', '2'];
      return flag.startsWith('inputs/') ? path.join(folder, flag) : flag;
    });

  test.each(corpus)(
    'run %s',
    async (_name, { world, play: orders, startHash, commands, events, report: end }) => {
      const { json, worldgame } = shell();
      const played = async (...flags) =>
        jsonLines((await worldgame('run --events --json', ...located(world), ...flags)).out);
      expect((await json('run', ...located(world))).hash).toBe(startHash);

      if (!isChosen(orders)) return expect(await played(...orders)).toMatchObject([...events, end]);
      // What follows a command in a recording is the lifeforms' choices, which they make again.
      const script = commands.map((entry) => entry.split(' ')[0]).join(' ');
      expect(await played('--do', script)).toMatchObject([
        ...ofTheRules(events),
        { ...end, refused: [] },
      ]);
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
});

describe("the commands that were chosen in a release's program lead to what it saw", () => {
  const asJson = (value) => JSON.parse(JSON.stringify(value));

  test('in the first library', () => {
    const map = { name: 'yard', text: 'H@..g&\n=.k..>' };
    const yard = newGame({ seed: 'yard', hero: 'wizard', difficulty: 'hard', map });
    play(yard, FIRST.chose.masher);
    expect(asJson(observe(yard))).toMatchObject(FIRST.seen.copy);
  });

  test('in the second library', () => {
    const { seen, chose } = SECOND;
    const saga = newGame({ mode: 'saga', rules: 2, seed: 2, hero: 'assassin', ordeal: 1 });
    const played = play(saga, chose.played);
    expect(
      asJson([played, legalCommands(saga).map(formatCommand), observe(saga), report(saga)]),
    ).toMatchObject([seen.played, seen.legal, seen.observation, seen.report]);
  });

  test('in a CSV', async () => {
    const { out } = await shell().worldgame(
      'run --mode saga --rules 2 --seed 2 --csv --do',
      SECOND.chose.tend,
    );
    const rows = out.trimEnd().split('\n');
    expect(rows.map((row) => ({ ...row.split(',') }))).toMatchObject(SECOND.seen.csv);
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

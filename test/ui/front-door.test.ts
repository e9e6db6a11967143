// From the title into a game.
import { TACTICS_CONTENT } from '../../src/content/tactics/tactics';
import { aboutRow } from '../../src/game/tactics/wording/names';
import { LEAST_VALLEY, USUAL_VALLEY } from '../../src/game/tactics/worlds/valley';
import { dailySeed } from '../../src/play/seeds/seeds';
import { entryOf } from '../../src/play/tactics/chronicle-entry';
import { TacticsSession } from '../../src/play/tactics/session';
import { writeEntry } from '../../src/storage/chronicle';
import { findFolders } from '../../src/storage/folders';
import { expectRefusal, scratch, shell } from '../support/shell';
import { onScreen } from '../support/terminal';

const { heroes, ordeals } = TACTICS_CONTENT;

/** `begun` gets the first state of each game that the screens start. */
async function title(wishes, options) {
  const screen = await onScreen((app) => app.showTitle(wishes), options);
  const begun = [];
  screen.app.play = ({ start, content }) => begun.push({ ...start, rules: content.edition ?? 1 });
  return { ...screen, begun };
}

function homeWithWin(change) {
  const home = scratch();
  const entry = entryOf(
    TacticsSession.begin({ mode: 'saga', seed: '1' }),
    new Date().toISOString(),
  );
  writeEntry(findFolders({ WORLDGAME_HOME: home }), 'won', {
    ...entry,
    status: 'won',
    cause: 'won',
    ...change,
  });
  return home;
}

test('the title has seven lines', async () => {
  const { home, worldgame } = shell();
  await worldgame('run --mode duel --save earlier');
  const { lines } = await title({}, { home });
  expect(lines().flatMap((line) => /^ +>? [a-z] (\w+( \w+)?)/.exec(line)?.[1] ?? [])).toEqual([
    ...['Continue', 'New saga', 'Daily', 'Load', 'More games', 'Records', 'Settings'],
  ]);
});

test('Enter, twice, begins the usual saga', async () => {
  const { press, begun } = await title();
  await press('enter', 'enter');
  expect(begun).toMatchObject([
    { rules: 3, mode: 'saga', difficulty: 'normal', hero: { class: 'knight', ordeals: 0 } },
  ]);
  expect(begun[0].ground).toHaveLength(USUAL_VALLEY.height);
});

test('one screen sets the hero, the difficulty, the seed, the size and an ordeal that a win has opened', async () => {
  const { press, begun, text } = await title({}, { home: homeWithWin({ ordeal: 1 }) });
  await press(
    'n',
    'right',
    'down',
    'right',
    'down',
    ...'quirks',
    'backspace',
    'down',
    'left',
    'down',
    'left',
  );
  expect(text()).toContain(`2 ${ordeals[1].name}`);
  await press('enter');
  expect(begun).toMatchObject([
    { seed: 'quirk', difficulty: 'hard', hero: { class: heroes[1].id, ordeals: 2 } },
  ]);
  expect(begun[0].ground).toHaveLength(LEAST_VALLEY.height);
});

test.each([
  ['20', 'too small'],
  ['big', 'Give the size'],
])('a size of %s is refused on the spot', async (size, words) => {
  const { press, begun, text } = await title();
  await press('n', 'up', 'up', ...size, 'enter');
  expect([text().includes(words), begun]).toEqual([true, []]);
});

test("every hero's words fit the smallest screen", async () => {
  const { press, lines, find } = await title();
  await press('n');
  for (const { special } of heroes) {
    const page = lines().map((line) => line.slice(find(`${special.name}:`).x));
    expect(page.join(' ').replace(/ +/g, ' ')).toContain(aboutRow(special));
    await press('right');
  }
});

test('what the command line filled in reaches the saga, and the other games', async () => {
  const { home, worldgame } = shell();
  await worldgame('run --mode duel --save earlier');
  const { press, begun, text } = await title({ seed: '42', width: 90, height: 70 }, { home });
  expect(text()).toMatch(/> n New saga +seed 42 · 90x70/);
  await press('enter', 'enter', 'escape', 'm', 's');
  expect(text()).toContain('Short campaign, rules 1, seed 42');
  await press('enter');
  expect(begun).toMatchObject([
    { rules: 3, seed: '42' },
    { rules: 1, mode: 'campaign', seed: '42' },
  ]);
  expect([begun[0].ground.length, begun[1].terrain.length]).toEqual([70, 70]);
});

test.each([
  ['--difficulty esy', /did you mean "easy"/],
  ['--ordeal 99', /no ordeal 99/],
  ['--seed=', /0 characters/],
])('%s is refused before the title opens', async (line, words) =>
  expectRefusal(await shell().worldgame(line), words),
);

test('in the daily saga only the hero is chosen, and the title says how it went', async () => {
  const { press, begun, text, settle } = await title(
    { daily: true },
    { home: homeWithWin({ seed: dailySeed(), score: 7 }) },
  );
  await new Promise((done) => setTimeout(done, 0));
  await settle();
  expect(text()).toMatch(/> d Daily +Played today: won, score 7/);
  await press('enter', 'down', 'right', 'enter');
  expect(begun).toMatchObject([
    { rules: 3, seed: dailySeed(), difficulty: 'normal', hero: { class: heroes[1].id } },
  ]);
});

test('after a death, one key starts the next run on the same terms', async () => {
  const session = TacticsSession.begin({
    mode: 'saga',
    seed: '1',
    hero: 'wizard',
    difficulty: 'hard',
    ordeal: 1,
  });
  session.game.state.fall = { how: 'fire', name: 'fire' };
  // With tips, a first saga opens with its lessons.
  const screen = await onScreen((app) => app.play(session), { settings: { tips: false } });
  const play = jest.spyOn(screen.app, 'play');
  await screen.press('enter', 'n');
  const [[{ start }]] = play.mock.calls;
  expect(start).toMatchObject({
    round: 0,
    difficulty: 'hard',
    hero: { class: 'wizard', ordeals: 1 },
  });
  expect(start.seed).not.toBe('1');
});

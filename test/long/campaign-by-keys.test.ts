import fs from 'node:fs';
import { botNamed } from '../../src/bots';
import { newGame } from '../../src/game/setup/new-game';
import { run } from '../../src/play/scripts/run';
import { Session } from '../../src/play/sessions/session';
import { readAnySave, readSave } from '../../src/storage/save-file';
import { latestSave, listSaves } from '../../src/storage/save-folder';
import { TitleScreen } from '../../src/ui/screens/title';
import { campaign, classic, duel, hero, seeds } from '../support/games';
import { keysFor } from '../support/keys';
import { onScreen, playing } from '../support/terminal';

const title = (options = {}) => onScreen((app) => app.push(new TitleScreen(app)), options);

test('a whole campaign is won by key presses', async () => {
  const bot = botNamed('careful');
  const seed = seeds(20, 42).find((candidate) => {
    const trial = Session.begin({ seed: candidate });
    run(trial, { script: [], bot });
    return trial.view.status === 'won';
  });
  const screen = await playing(newGame({ seed }));
  const { session } = screen;
  while (session.view.status === 'playing') {
    while (/Not yet|Enter (go on|fight)/.test(screen.text())) await screen.press('escape');
    const played = session.commands.length;
    await keysFor(screen, bot(session.view));
    expect(session.commands).toHaveLength(played + 1);
  }
  expect(screen.text()).toContain('Victory. Slew the Dragon');
  expect(screen.text()).toContain(`worldgame --seed ${seed} --hero knight`);
}, 120_000);

test.each([
  ['the short campaign within three keys', ['m', 's'], [], /round 1 .*@ Knight/],
  [
    'the saga, past its lessons and its sowing',
    ['enter'],
    ['escape', 'enter', 'escape'],
    /Dark Forest · spring.*Knight/,
  ],
])('a newcomer is playing %s, and can quit and continue', async (_, choice, prologue, heading) => {
  const screen = await title();
  await screen.press(...choice);
  for (const name of ['Assassin', 'Knight', 'Wizard']) expect(screen.text()).toContain(name);
  await screen.press('enter');
  expect(screen.text().includes('On the road, 1 of 3')).toBe(prologue.length > 0);
  await screen.press(...prologue, '.');
  expect(screen.text()).toMatch(heading);
  await screen.press('q');
  expect((await screen.app.closed).farewells).toEqual([expect.stringContaining('--continue')]);
  expect(readAnySave(latestSave(screen.app.folders.saves).file).state.round).toBe(1);

  const again = await title({ home: screen.home });
  await again.press('enter');
  // The offer that he put off comes back, and takes the heading if a monster is in view.
  if (again.text().includes('Choose a relic')) await again.press('escape');
  expect(again.text()).toMatch(heading);
});

test('the game saves itself every 20 rounds, each game in its own slot', async () => {
  const first = await playing(campaign('@'));
  const second = await playing(campaign('.@'), { home: first.home });
  for (const screen of [first, second]) await screen.press(...'.'.repeat(21));
  const saves = listSaves(first.app.folders.saves).filter(({ example }) => !example);
  expect(saves.map(({ file }) => readSave(file).state.round >= 20)).toEqual([true, true]);
});

test('save as, and load, from the menu', async () => {
  const screen = await playing(campaign('@..'));
  await screen.press('right', 'escape', 's', ...'żółw', 'enter');
  expect(screen.text()).toContain('Saved as żółw.');
  await screen.press('right', 'escape', 'l');
  await screen.click(screen.find('żółw'));
  expect(screen.text()).toContain('round 1 ');
});

test('a damaged save is explained, and the game goes on', async () => {
  const screen = await playing(campaign('@..'));
  await screen.press('ctrl-s');
  fs.writeFileSync(latestSave(screen.app.folders.saves).file, '{"format": 1, "rul');
  await screen.press('escape', 'l', 'enter');
  expect(screen.text()).toMatch(/Not loaded.*cut[\s│]+short/s);
});

test('the duel menu shows each effect, or why it is unavailable', async () => {
  const screen = await playing(duel('knight', 'skeleton'));
  await screen.press('5', '1', '1');
  expect(screen.text()).toMatch(/1 Light attack +17 +Charged Strike!/);
  expect(screen.text()).toMatch(/5 Mighty Strike +24 +needs 30 MP/);
  expect(screen.text()).toMatch(/Next: hits for \d+/);
  await screen.click(screen.find('Flask'));
  expect(hero(screen.session.game).flask).toBe(2);
});

test('defeat has its screen', async () => {
  const screen = await playing(duel('wizard', 'dragon'));
  await screen.press(...'1'.repeat(12));
  expect(screen.text()).toMatch(/Defeat. Killed by the Dragon/s);
});

test('classic mode is whole at 80x24, adds by click and by keyboard, and logs the round', async () => {
  const whole = await playing(newGame({ mode: 'classic', seed: '1' }));
  expect(whole.lines().filter((line) => /^ {6}(\S[ ^!•]){20}/.test(line))).toHaveLength(16);

  const screen = await playing(classic('@#..'));
  const { x, y } = screen.find('@ ▲');
  await screen.click({ x: x + 4, y });
  await screen.press('w', 'a', 'right', 'right', 'right', 'enter', 's');
  expect(screen.text()).toContain('@ ▲ w!s');
  expect(screen.text()).toContain('New Wolf on the board');
  await screen.press('.');
  expect(screen.text()).toContain('Wolf killed Sheep');
  expect(screen.text()).not.toContain('New Wolf');
});

test('a classic world can be watched on after the human dies', async () => {
  const screen = await playing(classic('@w'));
  await screen.press('.', 'w', '.', '.');
  expect(screen.text()).toContain('round 3');
  expect(screen.session.view.round).toBe(1);
});

test('the screen follows a resize', async () => {
  const screen = await playing(newGame({ seed: '1' }));
  await screen.resize(160, 50);
  expect(screen.find('@ Knight').x).toBeGreaterThan(120);
  expect(screen.find('? help').y).toBe(49);
  await screen.resize(20, 5);
  expect(screen.text().replace(/\s+/g, ' ')).toContain('Enlarge to 80x24');
  await screen.resize(80, 24);
  expect(screen.find('? help').y).toBe(23);
});

test('a seed stays text', async () => {
  const screen = await playing(campaign('@', { seed: '{a,b}\x1b[2J😀日本' }));
  expect(screen.lines()[0]).toMatch(/seed \{a,b\}\?\[2J\?日本 · round 0 │/);
});

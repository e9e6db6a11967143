import fs from 'node:fs';
import path from 'node:path';
import { newGame } from '../../src/game/setup/new-game';
import { ONE_UP_IN_BRIEF } from '../../src/game/wording/costs';
import { INK } from '../../src/ui/drawing/palette';
import { campaign, drawing, first, hero, sheet, stop, unlucky, vitals } from '../support/games';
import { scratch } from '../support/shell';
import { onScreen, playing } from '../support/terminal';

const words = (screen) => screen.text().replace(/[\s│]+/g, ' ');
const saga = (map, options = {}) =>
  newGame({ seed: 'test', mode: 'saga', map: drawing(map), ...options });

function homeWith(keys) {
  const home = scratch();
  fs.writeFileSync(path.join(home, 'settings.json'), JSON.stringify({ format: 1, keys }));
  return home;
}

/** A walk home that a goblin interrupts, from the far side of a river. */
async function interrupted(options = {}) {
  const game = unlucky(
    campaign(`@${'.'.repeat(24)}H/${'.'.repeat(26)}/${'.'.repeat(14)}g${'.'.repeat(11)}`),
  );
  const screen = await playing(game, options);
  await screen.press('t', '1');
  expect(screen.text()).toContain('You stop: a goblin is near.');
  return screen;
}

describe('going on', () => {
  test('Enter resumes a journey, and is offered only while there is one', async () => {
    const screen = await interrupted();
    expect(screen.text()).toContain('Enter goes on toward home.');
    expect(screen.lines().at(-1)).toContain('Enter go on');
    screen.session.game.world.board.remove(first(screen.session.game, 'goblin'));
    await screen.press('.');
    expect(screen.text()).not.toContain('goes on');
    await screen.press('enter');
    expect(screen.session.view.homestead.beside).toBe(true);
    expect(screen.text()).not.toContain('Enter go');
    await screen.press('enter');
    expect(screen.text()).toContain('Enter does nothing here.');
  });

  test('help and quit keep their places in the narrowest hint bar', async () => {
    const screen = await interrupted();
    expect(screen.lines().at(-1)).toMatch(/Enter go on.*\? help {2}q quit/);
    const opening = await playing(saga('@..'));
    await opening.press('enter');
    expect(opening.lines().at(-1)).toMatch(/move.*\? help {2}q quit/);
  });

  test('a player who has bound Enter keeps it', async () => {
    const screen = await interrupted({ home: homeWith({ wait: ['enter'] }) });
    expect(screen.text()).not.toMatch(/goe?s? on/);
    await screen.press('enter');
    expect(screen.session.commands.at(-1)).toBe('wait');
  });

  test('the travel menu opens on the advised place, or on the interrupted one', async () => {
    const game = newGame({ seed: '3' });
    sheet(game).seeds = 0;
    const screen = await playing(game, { settings: { animation: true } });
    await screen.press('t');
    const advised = /haunt the (\w+ \w+)/.exec(screen.text())?.[1] ?? '(?!Homestead)';
    expect(screen.text()).toMatch(new RegExp(`> \\d ${advised}`));
    await screen.press(/(\d) Dragon's Lair/.exec(screen.text())[1] + 'x');
    await screen.press('t');
    expect(screen.text()).toMatch(/> \d Dragon's Lair/);
  });

  test('the screen stops for a wolf just where a script does', async () => {
    const valley = () => {
      const game = campaign(
        `@${'.'.repeat(20)}H/${'.'.repeat(22)}/${'.'.repeat(10)}w${'.'.repeat(11)}`,
      );
      first(game, 'wolf').life.energy = 60;
      return game;
    };
    const scripted = stop(valley(), 'travel:home');
    expect(scripted).toMatchObject({ why: 'threat', species: 'wolf' });
    const screen = await playing(valley());
    await screen.press('t', '1');
    expect(screen.session.view.round).toBe(scripted.round);
    expect(words(screen)).toContain(scripted.reason);
  });
});

describe('questions', () => {
  test('the key that shouts never says yes', async () => {
    const screen = await playing(campaign('@.&'));
    await screen.press('right', 'y', 'ctrl-g', 'y');
    expect(screen.text()).toContain('e Do it anyway');
    expect(screen.session.commands).toEqual([]);
    await screen.press('e');
    expect(screen.session.commands).toEqual(['right']);
  });

  test('y says yes for a player who shouts with another key', async () => {
    const screen = await playing(campaign('@.&'), { home: homeWith({ shout: ['z'] }) });
    await screen.press('right', 'y');
    expect(screen.session.commands).toEqual(['right']);
  });

  test('the one-up shows all of its cost', async () => {
    const game = campaign('H@%');
    vitals(game).hp = 1;
    const screen = await playing(game);
    await screen.press('right', 'e');
    expect(screen.text()).toContain(ONE_UP_IN_BRIEF);
  });

  test('a tree for the Dragon is questioned before it is paid for', async () => {
    const screen = await playing(campaign('.@>D'));
    const { seeds } = hero(screen.session.game);
    await screen.press('p', '3');
    expect(screen.text()).toContain('The Dragon is proof against trees');
    await screen.press('enter');
    expect([screen.text().includes('Really?'), hero(screen.session.game).seeds]).toEqual([
      true,
      seeds,
    ]);
  });

  test('the build menu says all of each line, and the question what is left', async () => {
    const game = saga('H@');
    sheet(game).coins = 30;
    const screen = await playing(game);
    await screen.press('escape');
    if (screen.text().includes('Return to the game')) await screen.press('escape');
    await screen.press('left');
    for (const { about } of game.world.content.buildings) {
      expect(words(screen)).toContain(about);
      await screen.press('down');
    }
    await screen.press('1');
    expect(words(screen)).toContain('It leaves you 19 coins.');
  });
});

test('the pack offers to mend only a damaged cottage that is at hand', async () => {
  const screen = await playing(campaign('H@'));
  await screen.press('i');
  expect(screen.text()).not.toContain('Mend');
  screen.session.game.world.homestead.hp = 50;
  await screen.press('escape', '.', 'i');
  expect(screen.text()).toContain('Mend the cottage');
});

describe('a key that does nothing', () => {
  test.each(['z', '7', '%'])('%s says so, on the map and in a menu', async (key) => {
    const screen = await playing(campaign('@..'));
    for (const keys of [[key], ['i', key]]) {
      await screen.press(...keys);
      expect(screen.lines().at(-1)).toContain(`"${key}" does nothing here.`);
    }
  });

  test('is not a movement at the end of a list, nor two keys that undo each other', async () => {
    const screen = await playing(campaign('@..'));
    await screen.send('mm');
    expect(screen.text()).not.toContain('does nothing');
    await screen.press('?');
    for (const key of ['up', 'k', '8']) {
      await screen.press(key);
      expect(screen.text()).not.toContain('does nothing');
    }
  });

  test('is not one that changes only a colour', async () => {
    let ink = INK.text;
    const screen = await onScreen((app) =>
      app.push({ draw: (pane) => pane.text(0, 0, 'word', ink), press: () => (ink = INK.danger) }),
    );
    await screen.press('z');
    expect(screen.text()).not.toContain('does nothing');
    await screen.press('z');
    expect(screen.text()).toContain('does nothing');
  });
});

import { makeOffer, rowOfChoice } from '../../src/rules/old-saga/offers';
import { editionOf } from '../../src/rules/tables/registry';
import { TitleScreen } from '../../src/ui/screens/title';
import { sheet } from '../support/games';
import { onScreen, playing } from '../support/terminal';
import { beforeLord, changed, FIVE_RELICS, pair, RULES, saga, stage, tameValley } from './support';

async function setOut(game) {
  const screen = await playing(game);
  expect(screen.text()).toContain('The saga begins');
  await screen.press('enter');
  return screen;
}

/** Wins the duel on the right, and stands before its offer. */
async function atOffer(game) {
  const screen = await setOut(game);
  await screen.press('right');
  const isLord = screen.text().includes('Enter fight');
  await screen.press(...(isLord ? ['enter', '1', 'enter'] : ['1']));
  const rows = screen.session.view.saga.offer.choices.map((choice) => rowOfChoice(RULES, choice));
  return { screen, rows };
}

test("a duel's hints keep help and quit on the narrowest screen", async () => {
  const screen = await setOut(pair());
  await screen.resize(80, 24);
  await screen.press('right');
  expect(screen.lines().at(-1)).toMatch(/1-9 act.*its moves.*help.*quit/);
});

test('the help keeps every name apart from what it says of it', async () => {
  const long = 'Goblin of the very longest name';
  const screen = await setOut(saga('@..', { content: changed(RULES, 'goblin', { name: long }) }));
  await screen.resize(80, 300);
  await screen.press('?');
  expect(screen.text()).toMatch(/Goblin shieldbearer +Lives/);
  expect(screen.text()).toMatch(new RegExp(`${long} *\n`));
});

describe('the offer', () => {
  test('shows three cards, and takes one only when it has been pointed at', async () => {
    const game = pair();
    const { screen, rows } = await atOffer(game);
    expect(screen.text()).toContain('Time to learn a talent');
    rows.forEach(({ name }, index) => expect(screen.text()).toContain(`${index + 1} ${name}`));
    await screen.press('enter', '1', '3', 'right', 'right');
    expect([sheet(game).talents ?? [], screen.text()]).toEqual([
      [],
      expect.stringContaining(`> 2 ${rows[1].name}`),
    ]);
    await screen.press('enter');
    expect([sheet(game).talents, game.world.round]).toEqual([[rows[1].id], 2]);
    expect(screen.text()).not.toContain('learn a talent');
  });

  test('can be put off and called back, and asks before it is passed', async () => {
    const { screen } = await atOffer(pair());
    await screen.press('escape', '.');
    expect(screen.text()).not.toContain('take nothing');
    await screen.press('c', 'n', 'n');
    expect(screen.text()).toContain('take nothing');
    await screen.press('n', 'e');
    expect(screen.session.commands).toEqual(['right', 'light', 'wait', 'pass']);
  });

  test('that was put off comes back when another waits behind it', async () => {
    const game = pair();
    const { screen } = await atOffer(game);
    await screen.press('escape');
    makeOffer(game.world, null);
    await screen.press('.');
    expect(screen.text()).toMatch(/learn a talent.*1 more to come/);
    await screen.press('escape', '.');
    expect(screen.text()).not.toContain('take nothing');
  });

  test('with no room, asks which relic to leave behind', async () => {
    const game = beforeLord({ relics: FIVE_RELICS });
    const { screen, rows } = await atOffer(game);
    expect(screen.text()).toMatch(/The spoils of the Goblin King.*Relics, 5 of 5/s);
    await screen.press('3', 'enter');
    expect(screen.text()).toContain('No room.');
    await screen.press('escape');
    expect(sheet(game).relics).toEqual(FIVE_RELICS);
    await screen.press('enter', '1');
    expect(sheet(game).relics).toEqual([...FIVE_RELICS.slice(1), rows[2].id]);
  });
});

describe('the build', () => {
  const built = () => stage({ relics: ['millstone', 'sling'], talents: ['riposte'] }).game;

  test('describes each part, and drops a relic but not a talent', async () => {
    const game = built();
    const screen = await setOut(game);
    await screen.press('c');
    expect(screen.text()).toMatch(/relics 2 of 5.*Millstone.*Sling.*Riposte/s);
    expect(screen.text()).toContain('+9');
    await screen.press('down', 'down', 'd');
    expect(screen.text()).toContain('cuts deep');
    expect(screen.text()).not.toContain('Drop it?');
    await screen.press('up', 'd', 'n');
    expect(sheet(game).relics).toEqual(['millstone', 'sling']);
    await screen.press('d', 'e');
    expect(sheet(game).relics).toEqual(['millstone']);
    expect(screen.text()).toContain('relics 1 of 5');
    await screen.press('escape', 'left');
    expect(game.world.round).toBe(1);
  });

  test('can be read in a duel, but nothing can be dropped', async () => {
    const screen = await setOut(built());
    await screen.press('right', 'c', 'd');
    expect(screen.text()).toContain('Dropping must wait');
  });
});

test('the menu of a duel circles, and gives both sides of the exchange', async () => {
  const screen = await setOut(stage({ on: ':::/@1:/:#:' }).game);
  await screen.press('right', '0');
  expect(screen.text()).toMatch(/1 Circle up +its back to the rock · take 10/);
  await screen.press('1');
  expect(screen.session.commands).toEqual(['right', 'circle:up']);
  expect(screen.text()).toMatch(/Heavy.* 30 \+ 16 rock .*take 10/);
});

test('the plan lists the sites that are left, and sets off for the chosen one', async () => {
  const game = tameValley();
  const [done] = game.world.saga.sites;
  done.clearedIn = 0;
  const screen = await setOut(game);
  await screen.resize(80, 40);
  const { view } = screen.session;
  await screen.press('t');
  const listed = ({ row }) => screen.lines().some((line) => line.slice(0, 22).includes(row.name));
  const sites = view.saga.sites();
  expect(sites.map(listed)).toEqual(sites.map(({ id }) => id !== done.id));
  await screen.press('down');
  const line = screen.lines().find((text) => /^\s*>/.test(text));
  const chosen = sites.find(({ row }) => line.includes(row.name));
  expect(screen.text()).toContain(chosen.row.about.slice(0, 30));
  await screen.press('escape');
  expect(game.world.round).toBe(0);
  const away = () => view.map.grid.steps(game.world.hero.body.cell, chosen.centre);
  const before = away();
  await screen.press('t', 'down', 'enter');
  expect(away()).toBeLessThan(before);
});

test.each([
  ['p', ['enter', 'enter'], 'duel', 3],
  ['o', ['enter'], 'saga', 2],
  ['s', ['enter'], 'campaign', 1],
  ['h', ['enter'], 'homestead', 2],
  ['d', ['enter', 'enter', 'enter'], 'duel', 2],
])('%s under More games, then %s, starts %s mode under rules %d', async (key, keys, ...game) => {
  const screen = await onScreen((app) => app.push(new TitleScreen(app)));
  const play = jest.spyOn(screen.app, 'play');
  await screen.press('m', key, ...keys);
  const [[{ view, content }]] = play.mock.calls;
  expect([view.mode, editionOf(content)]).toEqual(game);
});

test('Tab does not throw a light attack into a guard', async () => {
  const screen = await setOut(stage({ foe: 'goblin-shieldbearer' }).game);
  await screen.press('right', 'tab');
  expect(screen.text()).toContain('You hold back: Door up punishes');
  expect(screen.session.commands).toEqual(['right']);
});

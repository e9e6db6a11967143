import { newGame } from '../../src/game/setup/new-game';
import { keysOf } from '../../src/rules/quest/keys';
import { SpillGuard } from '../../src/ui/keys/spill-guard';
import {
  board,
  campaign,
  classic,
  hero,
  play,
  sheet,
  STILL,
  unlucky,
  vitals,
} from '../support/games';
import { playing } from '../support/terminal';

const words = (screen) => screen.text().replace(/[\s│]+/g, ' ');

describe('warnings', () => {
  test('a step into known death asks first, and Enter says no', async () => {
    const screen = await playing(classic('@%'));
    await screen.press('right');
    expect(screen.text()).toContain('The berries would kill you.');
    await screen.press('enter');
    expect(screen.session.view.round).toBe(0);
    await screen.press('right', 'e');
    expect(screen.text()).toContain('Defeat. Poisoned');
  });

  test('so does heavy harm, with the figure', async () => {
    const screen = await playing(campaign('@.&'));
    expect(screen.text()).toContain('@ ·^&');
    await screen.press('right');
    expect(screen.text()).toContain('The borsch would hurt you for 20.');
  });

  test('the goal line warns of a beast within a bite', async () => {
    expect((await playing(classic('@.w'))).text()).toContain(
      'A wolf could kill you. Keep away, or burn. [s]',
    );
  });

  test('the gate asks before the duel that cannot be fled', async () => {
    const screen = await playing(campaign('@kkk>D'));
    await screen.press('right', 'enter', 'right', 'enter', 'right');
    expect(screen.text()).toContain('The lair is open');
    await screen.press('g');
    expect(screen.text()).toContain('Enter the lair?');
    await screen.press('ctrl-g', 'e');
    await screen.press('enter');
    expect(screen.text()).toContain('Fire Breath');
  });
});

describe('keys that were meant for the map', () => {
  test('a held numpad key does not become a duel action', async () => {
    const screen = await playing(campaign('@/g'));
    await screen.press('2', '2', '2');
    expect(screen.session.commands).toEqual(['down']);
    await screen.press('1', '2');
    expect(screen.session.commands).toEqual(['down', 'light', 'heavy']);
  });

  test('nor does typing ahead, or pasted text', async () => {
    const screen = await playing(campaign('@g'));
    await screen.send('l115');
    await screen.send('\x1b[200~111\r\x1b[201~');
    expect(screen.session.commands).toEqual(['right']);
  });

  test('nor do they answer a question', async () => {
    const screen = await playing(classic('@%'));
    await screen.send('ly');
    expect(screen.text()).toContain('Certain death');
  });

  test('the same key counts again once it has been let go', () => {
    const guard = new SpillGuard();
    const passes = (at) => [...guard.filter([{ kind: 'key', key: '2' }], at)].length;
    passes(0);
    guard.raise();
    expect([500, 530, 1000, 2000, 2030].map(passes)).toEqual([0, 0, 0, 1, 1]);
  });
});

describe('looking', () => {
  test('says who would win, as the rules then play it', async () => {
    const game = unlucky(campaign('@V'));
    const screen = await playing(game);
    await screen.press('x');
    const [, blow, turns, hp] =
      /hit you for (\d+)\. At worst it defeats you in \d+ turns\. Light attacks alone win in (\d+), with (\d+) HP/
        .exec(words(screen))
        .map(Number);
    sheet(game).xp = -100;
    const happenings = play(game, 'right light*30');
    expect(happenings.find(({ species }) => species === 'human').amount).toBe(blow);
    expect([game.world.round - 1, hero(game).hp]).toEqual([turns, hp]);
  });

  test('works by click, and tells what an animal is doing', async () => {
    const screen = await playing(campaign('@~w'));
    const { x, y } = screen.find('@ ≈ w');
    await screen.click({ x: x + 4, y });
    expect(screen.text()).toMatch(/Wolf, power 9, \w+ing.*It would hit you for 18/s);
  });
});

describe('the homestead', () => {
  test('left and right clicks sow Chivalry and Health, walking there first', async () => {
    const screen = await playing(campaign('@..=/...='));
    const plot = screen.find('≡ ');
    await screen.click(plot);
    await screen.click({ x: plot.x, y: plot.y + 1 }, 2);
    expect(board(screen.session.game)).toBe('...m/..@h');
    expect(screen.text()).toMatch(/Chivalry seed.*Health seed|Health seed.*Chivalry seed/s);
  });

  test("a tree's reach is shown before it is planted", async () => {
    const screen = await playing(campaign('@......'));
    await screen.press('p', '3');
    expect(screen.text()).toContain('@+·<·+·+· ');
    await screen.press('enter');
    expect(board(screen.session.game)).toBe('@Y.....');
  });

  test('the sidebar and the goal line follow a wave', async () => {
    const screen = await playing(campaign('H@.i'));
    expect(screen.text()).toMatch(
      /Cottage ▇+ +100.*Wave 1: 1 to see off.*i Broker +■.*Shout! \[y\]/s,
    );
    await screen.press('y');
    expect(screen.text()).toMatch(/i\?.*GET OFF MY LAND/s);
  });

  test('a tip explains the first borsch, once', async () => {
    const screen = await playing(campaign('@...&'));
    expect(screen.text()).toContain('Tip: Borsch');
    await screen.press(...'.'.repeat(7));
    expect(screen.text()).not.toContain('Tip: Borsch');
    expect((await playing(campaign('@...&'), { home: screen.home })).text()).not.toContain(
      'Tip: Borsch',
    );
  });
});

test('the pedlar trades when walked into, and a shell is thrown from the pack', async () => {
  const game = campaign('P@~s');
  sheet(game).coins = 1;
  const screen = await playing(game);
  await screen.press('left', '1', '1');
  expect(screen.text()).toContain('That costs 1 coin; you have 0.');
  await screen.press('escape', 'i', '3', 'enter');
  expect(board(game)).toBe('P@~.');
});

test('shift runs until something is in the way, and a click walks', async () => {
  const screen = await playing(campaign('@"...%'));
  await screen.press('shift-right');
  expect(hero(screen.session.game).x).toBe(4);
  const { x, y } = screen.find('@ %');
  await screen.click({ x: x - 6, y });
  expect(hero(screen.session.game).x).toBe(1);
});

test('a fallen hero is offered his one-up', async () => {
  const game = campaign('H..@%');
  vitals(game).hp = 1;
  const screen = await playing(game);
  await screen.press('right', 'e', 'u');
  expect(screen.text()).toContain('One-up! You wake');
});

test.each([
  ['m', /The valley.*Dark Forest/s],
  ['M', /Messages.*You sow/s],
  [
    'b',
    new RegExp(
      `Bestiary.*${STILL.species
        .map(({ name }) => name)
        .slice(0, 20)
        .join('.*')}`,
      's',
    ),
  ],
  ['?', /Help.*Travel to a place/s],
  ['t', /Travel to.*Homestead.*Pedlar/s],
  ['i', /Pack.*Repair kit/s],
])('%s opens its screen, and Esc closes it', async (key, expected) => {
  const screen = await playing(newGame({ seed: '1' }));
  await screen.press('f');
  const before = screen.text();
  await screen.press(key);
  expect(screen.text()).toMatch(expected);
  await screen.press('escape');
  expect(screen.text()).toBe(before);
});

test('travel to the location that he stands in searches it, until a monster is found', async () => {
  const game = newGame({ seed: '1' });
  const {
    board,
    hero: { body },
    places,
  } = game.world;
  const forest = places.find(({ id }) => id === 'forest');
  board.move(
    body,
    board.grid.disc(forest.centre, 3).find((cell) => board.free(cell)),
  );
  const screen = await playing(game);
  await screen.press('t');
  expect(screen.text()).toContain('2 Search the Dark Forest');
  await screen.press('2');
  const found = /hunts you|Duel in the/;
  for (let left = 8; left > 0 && !found.test(screen.text()); left--)
    await screen.press('ctrl-g', 't', '2');
  expect(screen.text()).toMatch(found);
});

test('the travel menu opens on the advised place', async () => {
  const game = newGame({ seed: '1' });
  const selected = async (screen) => {
    await screen.press('t');
    return screen.lines().find((line) => /> \d /.test(line));
  };
  const { world } = game;
  const forest = world.places.find(({ id }) => id === 'forest');
  world.board.move(
    world.hero.body,
    world.board.grid.disc(forest.centre, 3).find((cell) => world.board.free(cell)),
  );
  world.hero.sheet.keys = [...keysOf(world)];
  world.hero.sheet.level = world.content.duel.topLevel;
  Object.assign(world.hero.body.vitals, { hp: 900, maxHp: 900, mp: 900, maxMp: 900 });
  const screen = await playing(game);
  await screen.press('n');
  expect(await selected(screen)).toMatch(/> \d .*lair/i);
});

test.each([
  ['campaign', /With\s+every\s+key/],
  ['classic', /Live as long as you can/],
  ['homestead', /Insurers come in waves/],
  ['duel', /One duel, for practice/],
])('help opens with the aim of the %s mode', async (mode, aim) => {
  const screen = await playing(newGame({ seed: '1', mode }));
  await screen.press('?');
  expect(screen.text()).toMatch(aim);
});

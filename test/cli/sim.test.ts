import { advance } from '../../src/game/game';
import { History } from '../../src/play/sim/history';
import { WatchScreen } from '../../src/ui/screens/watch';
import { classic } from '../support/games';
import { expectRefusal, fileWith, shell } from '../support/shell';
import { onScreen } from '../support/terminal';

test('runs classic mode with no hero', async () => {
  const report = await shell().json('sim --seed 1 --rounds 7');
  expect(report).toMatchObject({ mode: 'classic', width: 20, height: 16, round: 7, hero: null });
});

test('--csv has a column for each species and a row for each round; a drawn hero is ignored', async () => {
  const { out } = await shell().worldgame('sim --seed 1 --rounds 1 --csv --map', fileWith('ws#@'));
  expect(out).toBe(
    'round,wolf,sheep,fox,turtle,antelope,cyber-sheep,grass,sonchus,guarana,berries,borsch\n' +
      '0,1,1,0,0,0,0,0,0,0,0,0\n1,1,0,0,0,0,0,0,0,0,0,0\n',
  );
});

test('goes on from a save, without its hero', async () => {
  const { json } = shell();
  await json('run --seed 1 --do wait*3 --save start');
  expect(await json('sim --load start --rounds 2')).toMatchObject({
    mode: 'campaign',
    round: 5,
    hero: null,
  });
});

test('refuses what needs a hero', async () => {
  expectRefusal(await shell().worldgame('sim --mode duel'), 'A duel cannot run without a hero');
  expectRefusal(await shell().worldgame('sim --hero knight'), 'leave out --hero');
});

test('a person gets a census with a chart for each species', async () => {
  const { out } = await shell().worldgame('sim --seed 1 --rounds 2 --map', fileWith('ws'));
  expect(out).toMatch(/Species +Now +Low +High +Rounds 0 to 2\n/);
  expect(out).toMatch(/^w Wolf +1 +1 +1 {2}███\ns Sheep +0 +0 +1 {2}█\nf Fox +0 +0 +0\n/m);
});

test('the history of a long run stays small, and spans all of it', () => {
  const game = classic('s', { hero: null, ecology: 'living' });
  const history = new History(game.world);
  for (let round = 0; round < 5000; round++) {
    advance(game);
    history.record();
  }
  // The sheep starves in round 105, and a count is kept for every eighth round.
  const { samples } = history.trends[1];
  expect([samples.length, samples.indexOf(0)]).toEqual([626, 14]);
});

test('--without keeps a species from starting, sprouting and straying in', async () => {
  const line =
    'sim --ecology living --seed 1 --rounds 600 --csv --without Wolf,grass --without fox';
  const [header, ...rows] = (await shell().worldgame(line)).out.trim().split('\n');
  const seen = header.split(',').filter((_, at) => rows.some((row) => row.split(',')[at] !== '0'));
  expect(header.split(',').filter((id) => !seen.includes(id))).toEqual(['wolf', 'fox', 'grass']);
});

test('--without also clears a drawn map and a save', async () => {
  const { json } = shell();
  await json('run --seed 1 --save start');
  expect((await json('sim --load start --rounds 0 --without wolf')).census.wolf).toBe(0);
  expect((await json('sim --rounds 0 --without wolf --map', fileWith('ws'))).board).toEqual(['.s']);
});

test.each([
  ['sim --without wolff', 'no animal or plant called "wolff"; did you mean "wolf"?'],
  ['sim --watch --json', '--watch and --json contradict'],
  ['sim --watch', 'This needs a terminal'],
  ['sim --ascii', 'add --watch'],
])('%s is refused', async (line, message) => expectRefusal(await shell().worldgame(line), message));

describe('watching', () => {
  const watching = (map) =>
    onScreen((app) => app.push(new WatchScreen(app, classic(map, { hero: null }))));

  test('adds by keyboard and by click, steps, and counts', async () => {
    const screen = await watching('..#');
    await screen.press('a', 'enter', 'w');
    const { x, y } = screen.find('w ▲');
    await screen.click({ x, y });
    expect(screen.text()).toContain('That cell is not free.');
    await screen.click({ x: x - 2, y });
    await screen.press('s');
    expect(screen.text()).toMatch(/s Sheep +1 *\n/);
    await screen.press('.');
    expect(screen.text()).toMatch(/round 1.*s Sheep +0 *\n.*Wolf killed Sheep/s);
  });

  test('pans over a board that is wider than the screen', async () => {
    const screen = await watching(`${'.'.repeat(59)}w`);
    const wolfShown = () => screen.lines().some((line) => line.slice(0, 54).includes(' w '));
    expect(wolfShown()).toBe(false);
    await screen.press(...Array(5).fill('right'));
    expect(wolfShown()).toBe(true);
    await screen.press('left');
    expect(wolfShown()).toBe(false);
  });
});

import fs from 'node:fs';
import path from 'node:path';
import { USUAL_MATCH } from '../../src/content/lifeforms';
import { Design } from '../../src/play/life/design';
import { Match } from '../../src/play/life/match';
import { MatchScreen } from '../../src/ui/screens/life/match';
import { openDesigner, openLifeforms } from '../../src/ui/screens/life/menu';
import { script } from '../sandbox/scripts';
import { fileWith, scratch, shell } from '../support/shell';
import { onScreen } from '../support/terminal';

async function until(screen, words) {
  const deadline = Date.now() + 30_000;
  while (!screen.text().match(words) && Date.now() < deadline) await screen.settle();
  expect(screen.text()).toMatch(words);
}

async function watching(body, settings = {}, size = {}) {
  const match = await Match.open([script(body)], {
    ...USUAL_MATCH,
    seed: '1',
    founders: 1,
    ...settings,
  });
  return { match, ...(await onScreen((app) => app.push(new MatchScreen(app, match)), size)) };
}

test('steps, follows an individual, and draws (0,1) as up', async () => {
  const screen = await watching(`self.memory.n = 7; return 'Move(0,1)';`);
  const [individual] = screen.match.pasture.individuals;
  screen.match.pasture.move(individual, 4, 4);
  await screen.press('tab');
  const before = screen.find('T<');
  await screen.press('.');
  expect(screen.find('T<')).toEqual({ x: before.x, y: before.y - 2 });
  for (const words of ['step 1/500', 'Energy 5, age 1', 'Move(0,1)', 'Cell 4,5', '{"n":7}']) {
    expect(screen.text()).toContain(words);
  }
  await screen.press('down');
  expect(screen.text()).toContain('Cell 4,4: grass 50');
  await screen.click({ x: before.x, y: before.y - 2 });
  await screen.press('.');
  expect(screen.text()).toContain('Test-1 has died');
});

test('shows faults and the console, and skips to the end', async () => {
  const screen = await watching(`console.log('{red-fg}hi'); return 7;`, {
    width: 200,
    height: 200,
  });
  await screen.press('e');
  await until(screen, 'Nothing survives');
  expect(screen.text()).toContain('test.js:3: nextAction returned 7');
  await screen.press('c');
  expect(screen.text()).toContain('[Test, step 2] {red-fg}hi');
});

test('the menu starts a match of any pair, and Esc comes back', async () => {
  const screen = await onScreen(openLifeforms, { width: 160, height: 50 });
  await screen.press('p', '1', '5');
  await until(screen, /H Hare[^]*P Plant/);
  await screen.press('escape');
  expect(screen.text()).toContain('Design one');
});

test('a design is built from menus, tried, saved, and usable by name', async () => {
  const screen = await onScreen(openDesigner);
  await screen.press('r', '7');
  await until(screen, 'Trial alone, seed 1: Newt survives');
  await screen.press('a', '1', '1', 't', '3', 'enter', '7');
  expect(screen.text()).toContain('1 when energy > 3 defend');
  await until(screen, 'Nothing survives');
  await screen.press('enter', 'd', 'n', ...'Hare', 'enter');
  expect(screen.text()).toContain('already a species');
  await screen.press('enter', 'n', ...'Mud Pup', 'enter');
  const folder = path.join(screen.home, 'lifeforms');
  expect(fs.readdirSync(folder)).toEqual(['mud-pup.rules']);
  expect(fs.readFileSync(path.join(folder, 'mud-pup.rules'), 'utf8')).toMatch(
    /^name Mud Pup\nwhen energy > 69 reproduce\nwhen energy > 3 defend\n/,
  );
  const { species } = await shell(screen.home).json('life run mud-pup --steps 1');
  expect(species[0].name).toBe('Mud Pup');
});

test('a rule with no condition is added where it is reached, and a hidden one is marked', async () => {
  const screen = await onScreen(openDesigner);
  await screen.press('r', '7', 'a', '8', '3');
  expect(screen.text()).toMatch(/3 otherwise wander *\n.*4 otherwise graze *\n/);
  await screen.press('enter', 'd');
  expect(screen.text()).toMatch(/3 otherwise graze *\n.*4 otherwise wander +never reached/);
  screen.app.close();
});

test('a design keeps the comments of its file, through a change and a new name', () => {
  const folder = scratch();
  const file = fileWith('# Digs.\nname Mole\notherwise graze # for now\n', 'mole.rules');
  const design = Design.open(folder, { file });
  const comments = '# Digs.\n# otherwise graze # for now\n';
  design.change({ rules: [{ conditions: [], deed: 'defend' }] });
  expect(fs.readFileSync(file, 'utf8')).toBe(`${comments}name Mole\notherwise defend\n`);
  Design.open(folder, { file }).rename('Vole');
  expect(fs.readFileSync(path.join(folder, 'lifeforms/vole.rules'), 'utf8')).toBe(
    `${comments}name Vole\notherwise defend\n`,
  );
});

test('a design that cannot be saved is left in the shell', async () => {
  const home = scratch();
  fs.writeFileSync(path.join(home, 'lifeforms'), '');
  const screen = await onScreen(openDesigner, { home });
  await screen.press('enter', 'x');
  expect(screen.text()).toContain('Not saved');
  screen.app.close();
  expect((await screen.app.closed).farewells.join()).toContain('name Newt\nwhen grass < 6');
});

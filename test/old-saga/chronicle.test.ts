import fs from 'node:fs';
import path from 'node:path';
import { entryOf } from '../../src/play/old-saga/chronicle-entry';
import { Autosave } from '../../src/play/saving/autosave';
import { Session } from '../../src/play/sessions/session';
import { writeEntry } from '../../src/storage/chronicle';
import { findFolders } from '../../src/storage/folders';
import { PlainGame } from '../../src/ui/plain/plain-game';
import { first, sheet, vitals } from '../support/games';
import { scratch, shell } from '../support/shell';
import { onScreen } from '../support/terminal';
import { RULES, saga, SPARRING } from './support';

const DRAGON = RULES.species.find(({ role }) => role === 'dragon').id;
const foldersOf = (home) => findFolders({ WORLDGAME_HOME: home });
const fileOf = (home, name) => path.join(home, 'chronicle', name);
const timers = () => new Promise((done) => setTimeout(done, 0));

/** A saga one light attack from its end, which counts as if its valley had not been drawn. */
function nearlyOver({ lost, ...options } = {}) {
  const species = SPARRING.species.map((row) =>
    row.id === DRAGON ? { ...row, moves: undefined, phases: undefined } : row,
  );
  const game = saga(`H..@1/1 = ${DRAGON}`, { content: { ...SPARRING, species }, ...options });
  game.world.drawn = false;
  sheet(game).keys = [...game.world.quest.keys];
  (lost ? vitals(game) : first(game, DRAGON).vitals).hp = 1;
  const session = new Session(game);
  session.send({ type: 'move', direction: 'right' });
  return session;
}

const won = nearlyOver();
won.send({ type: 'light' });
const WIN = entryOf(won);

function homeWith(...changes) {
  const home = scratch();
  changes.forEach((change, n) =>
    writeEntry(foldersOf(home), `run-${n}`, {
      ...WIN,
      endedAt: `2020-01-${10 + n}T00:00:00.000Z`,
      ...change,
    }),
  );
  return home;
}

const earnedIn = ({ achievements }) => achievements.filter(({ firstRun }) => firstRun !== null);

test('two games at once both enter it, and one that ends again replaces its own entry', async () => {
  const { home, json } = shell();
  const sessions = [nearlyOver({ lost: true, seed: 'a' }), nearlyOver({ ordeal: 2, seed: 'b' })];
  const autosaves = sessions.map((session) => new Autosave(session, foldersOf(home)));
  sessions.forEach((session) => session.send({ type: 'light' }));
  autosaves.forEach((autosave) => autosave.finish());
  const [fallen] = sessions;
  fallen.send({ type: 'oneup' });
  fallen.game.world.hero.fall = { how: 'wildfire', by: null };
  fallen.game.world.round += 100;
  autosaves[0].finish();

  const chronicle = await json('chronicle');
  expect(chronicle).toMatchObject({ highestOrdeal: 2, openOrdeal: 3 });
  expect(chronicle.runs.toSorted((a, b) => a.ordeal - b.ordeal)).toMatchObject([
    { seed: 'a', status: 'lost', oneUp: true, marks: [] },
    { seed: 'b', status: 'won', ordeal: 2, hero: 'knight' },
  ]);
  expect((await json('scores')).map(({ ordeal }) => ordeal)).toEqual([2, undefined]);
});

test('an achievement belongs to the first run that counts, and an easy win opens no ordeal', async () => {
  const home = homeWith({ marks: ['bot'], ordeal: 5 }, { difficulty: 'easy' }, { status: 'lost' });
  const chronicle = await shell(home).json('chronicle');
  expect(chronicle).toMatchObject({ highestOrdeal: null, openOrdeal: 0 });
  expect(earnedIn(chronicle).map(({ firstRun }) => firstRun)).toEqual(
    WIN.achievements.map(() => 'run-1'),
  );
  expect((await shell(home).worldgame('chronicle')).out).toContain('Ranked apart, for a bot');
});

test('a win at the last ordeal opens no more', async () => {
  const top = RULES.ordeals.length;
  expect((await shell(homeWith({ ordeal: top })).json('chronicle')).openOrdeal).toBe(top);
});

test('a damaged entry is named and set aside, and one of a later format is left alone', async () => {
  const home = homeWith({}, { format: 2 });
  const { worldgame } = shell(home);
  for (const [text, aside] of [
    ['{"format": 1', 'bad.json.damaged'],
    ['null', 'bad.json.damaged-2'],
    ['\0', 'bad.json.damaged-3'],
  ]) {
    fs.writeFileSync(fileOf(home, 'bad.json'), text);
    const { status, out, err } = await worldgame('chronicle --json');
    expect([status, JSON.parse(out).runs.length]).toEqual([0, 1]);
    expect(err).toContain(`set aside as ${aside}.`);
    expect(err).toMatch(/run-1.json is of format 2; update/);
    expect(fs.readFileSync(fileOf(home, aside), 'utf8')).toBe(text);
  }
});

test('an entry reads the same however an editor has saved it', async () => {
  const home = homeWith({ seed: 'żółw' });
  const { json } = shell(home);
  const [before, file] = [await json('chronicle'), fileOf(home, 'run-0.json')];
  const text = JSON.stringify(JSON.parse(fs.readFileSync(file, 'utf8')), null, 2);
  for (const encoding of ['utf8', 'utf16le']) {
    fs.writeFileSync(file, `\uFEFF${text.replaceAll('\n', '\r\n')}`, encoding);
    expect(await json('chronicle')).toEqual(before);
  }
});

test("rows that today's tables lack still show, and text stays text", async () => {
  const strange = [{ id: 'odd', name: '{red-fg}Odd\x1b[2J' }];
  const home = homeWith({ relics: strange, achievements: strange });
  const { out } = await shell(home).worldgame('chronicle');
  expect(out.match(/\{red-fg\}Odd/g)).toHaveLength(3);
  expect(out).not.toContain('\x1b');
  fs.writeFileSync(fileOf(home, 'bad.json'), '{');
  const screen = await onScreen((app) => app.showTitle(), { home });
  await screen.press('r');
  expect(screen.text()).toContain('Left out of the chronicle');
  await screen.press('enter');
  expect(screen.text()).toMatch(/Relics +\{red-fg\}Odd/);
  await screen.press('right', 'up');
  expect(screen.text()).toMatch(/Odd.*First earned on 2020-01-10/s);
});

test('the ending names what is new, and leads to the chronicle', async () => {
  const home = homeWith({ status: 'lost', achievements: [{ id: 'first-blood', name: '' }] });
  const screen = await onScreen((app) => app.play(nearlyOver()), { home });
  while (!screen.text().includes('Title menu')) await screen.press('enter');
  await timers();
  await screen.settle();
  expect(screen.text()).toMatch(/New achievements: .*Dragonslayer.*Now open: Ordeal 1.*q quit/s);
  expect(screen.text()).not.toContain('First blood');
  await screen.press('c');
  expect(screen.text()).toContain('2 sagas, 1 won');
});

test('--plain tells the same news, and none for a run that is ranked apart', () => {
  const told = (session) => {
    const lines = [];
    Array.from(new PlainGame(session, foldersOf(scratch()), (line) => lines.push(line)).hear('1'));
    return lines.join('\n');
  };
  expect(told(nearlyOver())).toMatch(/New achievements.*Now open: Ordeal 1/s);
  const helped = nearlyOver();
  helped.help.add('bot');
  expect(told(helped)).not.toMatch(/New achievement|Now open/);
});

test('the hero screen offers the ordeals that wins have opened, whatever else is in the folder', async () => {
  const fresh = await onScreen((app) => app.showTitle());
  await fresh.press('m', 'o');
  expect(fresh.text()).not.toMatch(/ordeal/i);

  const home = homeWith({ ordeal: 1 });
  fs.writeFileSync(fileOf(home, 'bad.json'), '{');
  const screen = await onScreen((app) => app.showTitle(), { home });
  await screen.press('m', 'o', 'o', 'o', 'o');
  expect(screen.text()).toContain('ordeal: none');
  await screen.press('o', 'o');
  expect(screen.text()).toContain(RULES.ordeals[1].about);
  await screen.press('enter');
  expect(screen.text()).toContain(`Ordeal 2: ${RULES.ordeals[0].name}`);
});

test("each ordeal's rule fits the smallest hero screen", async () => {
  const home = homeWith({ ordeal: RULES.ordeals.length });
  const screen = await onScreen((app) => app.showTitle(), { home });
  await screen.press('m', 'o');
  for (const { about } of RULES.ordeals) {
    await screen.press('o');
    expect(screen.text()).toContain(about);
  }
});

import { TACTICS_CONTENT as CONTENT } from '../../../src/content/tactics/tactics';
import { TacticsSession } from '../../../src/play/tactics/session';
import { onScreen } from '../../support/terminal';

async function playing(options = {}, more = {}) {
  const session = TacticsSession.begin({ mode: 'saga', seed: '1', hero: 'knight', ...options });
  const screen = await onScreen((app) => app.play(session), { settings: { tips: false }, ...more });
  return { ...screen, session };
}
const drawn = (...rows) => playing({ map: { name: 'test', text: rows.join('\n') } });

test('a first saga begins with three lessons, which are no part of it, and come only once', async () => {
  const { press, text, session, home } = await playing({}, { settings: {} });
  expect(text()).toContain('On the road, 1 of 3');
  await press('up', 'enter', '2', 'enter', 'enter', 'right');
  expect(text()).toContain('The bruiser smashes the goblin');
  await press('enter');
  expect([text().includes('Set out for'), session.commands]).toEqual([true, []]);
  expect((await playing({}, { settings: {}, home })).text()).toContain('Set out for');
});

test('Esc skips the lessons', async () => {
  const { press, text } = await playing({}, { settings: {} });
  await press('escape');
  expect(text()).toContain('Set out for');
});

test('a rule is introduced in one game, and not again in the next', async () => {
  const setOut = async (more) => {
    const screen = await playing({}, more);
    await screen.press('1', 'escape');
    return screen;
  };
  const first = await setOut();
  expect(first.text()).toContain('The lord: He has');
  expect((await setOut({ home: first.home })).text()).not.toContain('The lord: He has');
});

test('he sows what he chooses, sets out, and is then offered a relic', async () => {
  const { press, text, session } = await playing();
  await press('right', 'right', '3');
  expect(session.commands).toEqual([...Array(5).fill('sow:health'), 'sow:chivalry', 'go:ruins']);
  expect(text()).toMatch(/Ancient Ruins · spring.*Choose a relic/s);
});

test('going home without a key asks first, and then tells of the harvest', async () => {
  const { press, text, session, app } = await playing();
  await press('1', 'escape', 'r');
  expect(text()).toContain('keeps his key');
  await press(app.keys.yes);
  expect(text()).toContain('You pack 3 Health and 3 Chivalry to eat on the road.');
  await press('enter');
  expect([session.view.known.year.season, text().includes('Set out for')]).toEqual([
    'summer',
    true,
  ]);
});

test('an action is shown, with the rest of its round, before it is done', async () => {
  const { press, text, session } = await drawn('.....', '.@gb.', '.....');
  await press('2');
  expect(text()).toMatch(/PREVIEW You shove the goblin \(\d+\) into the bruiser/);
  expect(session.commands).toEqual([]);
  await press('enter');
  expect(session.commands).toEqual(['heavy:right']);
});

test('a step that is worse than standing still is shown first, and any other is taken at once', async () => {
  const { press, text, session } = await drawn('..@1.', '1 = fire');
  await press('right');
  expect([text().includes('worse than standing still'), session.commands]).toEqual([true, []]);
  await press('escape', 'left');
  expect(session.commands).toEqual(['left']);
});

test('so is a step that would push him into something, though it costs less than staying', async () => {
  const { press, text, session } = await drawn('&@h', '...', '.#.');
  await press('down');
  expect([text().includes('More would hurt you'), session.commands]).toEqual([true, []]);
});

test('an arrow after an action that has no target is no step', async () => {
  const { press, text, session } = await drawn('@....1', '1 = sleeping goblin');
  await press('2', 'right', 'enter');
  expect([text().includes('Nobody is in reach'), session.commands]).toEqual([true, []]);
});

test('a click steps, and two on a foe aim and strike', async () => {
  const { click, find, session } = await drawn('@.1', '1 = sleeping bruiser');
  const { x, y } = find('@');
  await click({ x: x + 2, y });
  await click(find('2 Heavy'));
  await click({ x: x + 4, y });
  expect(session.commands).toEqual(['right', 'heavy:right']);
});

test('certain death asks once, and then the last rounds are shown again', async () => {
  const { press, text, session, app } = await drawn('@b');
  for (let left = 30; left > 0 && !text().includes('Certain death'); left--) await press('.');
  await press(app.keys.yes);
  expect(session.view.status).toBe('lost');
  await press('enter');
  expect(text()).toMatch(/The end again, 1 of 3.*Your move: wait/s);
  await press('escape');
  expect(text()).toContain("Killed by the bruiser's smash");
});

test('the bestiary draws the marks of those whom he has met, and starts a practice that leaves the game alone', async () => {
  const { press, text, session } = await drawn('@...1', '1 = sleeping bruiser');
  await press('b');
  const all = CONTENT.species.filter(({ role }) => ['common', 'lord', 'dragon'].includes(role));
  expect(text()).toContain(`1 of ${all.length} met`);
  expect(text()).toMatch(/Smash \d+.*b ·!/s);
  await press('enter', '.');
  expect(text()).toContain('Practice');
  await press('escape', 'escape');
  expect([text().includes('A drawn map'), session.commands]).toEqual([true, []]);
});

test('the insurers offer their policies, and he can sign one', async () => {
  const { press, text, session } = await playing({ mode: 'duel', enemy: 'siege' });
  const [first] = session.view.known.year.siege.policies;
  expect(text()).toContain(`Sign the ${CONTENT.policies.find(({ id }) => id === first).name}`);
  await press('2');
  expect(session.view.known.year.sieges).toEqual([{ rounds: 0, cropsSaved: 3, signed: first }]);
});

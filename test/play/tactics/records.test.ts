// What a saga of rules 3 leaves behind, beside what earlier rules have left.
import { TACTICS_CONTENT } from '../../../src/content/tactics/tactics';
import { USUAL_VALLEY } from '../../../src/game/tactics/worlds/valley';
import { Autosave } from '../../../src/play/saving/autosave';
import { todaysTry } from '../../../src/play/seeds/daily';
import { dailySeed } from '../../../src/play/seeds/seeds';
import { entryOf } from '../../../src/play/tactics/chronicle-entry';
import { TacticsSession } from '../../../src/play/tactics/session';
import { findFolders } from '../../../src/storage/folders';
import { SECOND } from '../../support/releases';
import { shell } from '../../support/shell';
import { onScreen } from '../../support/terminal';

const [FEAT] = TACTICS_CONTENT.achievements;
const [RELIC] = TACTICS_CONTENT.relics;

function won(options = {}) {
  const session = TacticsSession.begin({ mode: 'saga', seed: '1', ...options });
  session.send({ type: 'wait' });
  const { state } = session.game;
  const fight = {
    round: 0,
    rounds: 1,
    foes: ['goblin'],
    hpLost: 0,
    mpSpent: 0,
    kills: 1,
    indirectKills: 0,
  };
  Object.assign(state, {
    slew: true,
    fights: [fight],
    year: { ...state.year, achievements: [FEAT.id] },
  });
  state.hero.relics = [RELIC];
  return TacticsSession.resume(session.toSave());
}

/** Returns what was new. */
function record(session, home) {
  const autosave = new Autosave(session, findFolders({ WORLDGAME_HOME: home }));
  session.unrecorded = new Date().toISOString();
  expect(autosave.write()).toBeNull();
  return autosave.news();
}

test('a saga enters the chronicle and the scores, and a win opens the next ordeal', async () => {
  const { home, json } = shell();
  expect(record(won({ ordeal: 2 }), home)).toMatchObject({
    achievements: [{ id: FEAT.id }],
    ordeal: 3,
  });
  expect(record(won({ ordeal: 5, difficulty: 'easy' }), home)).toEqual({
    achievements: [],
    ordeal: null,
  });
  const chronicle = await json('chronicle');
  expect(chronicle).toMatchObject({ rules: 3, highestOrdeal: 2, openOrdeal: 3, met: ['goblin'] });
  expect(chronicle.runs[0]).toMatchObject({
    status: 'won',
    relics: [{ id: RELIC.id, name: RELIC.name }],
    command: 'worldgame --mode saga --rules 3 --seed 1 --hero knight --ordeal 2',
  });
  expect((await json('scores')).map(({ ordeal }) => ordeal).sort()).toEqual([2, 5]);
});

test("an earlier edition's chronicle stays whole beside it, and opens none of its ordeals", async () => {
  const { home, json, worldgame } = shell(SECOND.storedHome());
  const { format, runs, ...totals } = JSON.parse(SECOND.read('chronicle-listed.json'));
  expect(totals.openOrdeal).toBeGreaterThan(0);
  expect(record(won({ difficulty: 'easy' }), home).ordeal).toBeNull();
  const chronicle = await json('chronicle');
  expect(chronicle).toMatchObject({
    format,
    editions: [
      { rules: 3, openOrdeal: 0 },
      { rules: 2, ...totals },
    ],
  });
  expect(chronicle.runs.filter(({ rules }) => rules === 2)).toEqual(runs);
  expect((await worldgame('chronicle')).out).toMatch(
    /Sagas of rules 2\n.*2 sagas.*Sagas of rules 3\n.*1 saga,/s,
  );
  expect((await worldgame('scores')).out).toMatch(/Saga, rules 2\n.*Saga, rules 3\n/s);

  const screen = await onScreen((app) => app.showTitle(), { home });
  await screen.press('r');
  expect(screen.text()).toMatch(/Chronicle, rules 3.*1 saga,/s);
  await screen.press('e');
  expect(screen.text()).toMatch(/Chronicle, rules 2.*2 sagas/s);
  await screen.press('s');
  expect(screen.text()).toContain('Saga, rules 2');
});

test.each([
  [{}, true],
  [{ hero: 'wizard' }, true],
  [{ difficulty: 'easy' }, false],
  [{ ordeal: 1 }, false],
  [{ width: USUAL_VALLEY.width + 2 }, false],
  [{ height: USUAL_VALLEY.height + 2 }, false],
])("the daily saga with %j is the day's try: %s", (options, counts) => {
  const run = { ...entryOf(won({ seed: dailySeed(), ...options }), ''), game: 'a' };
  expect(todaysTry([{ ...run, rules: 2 }, run]) === run).toBe(counts);
});

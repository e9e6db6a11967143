// A saga of rules 3 that is saved anywhere goes on to the same hash.
import { botNamed } from '../../src/bots/tactics';
import { inFight } from '../../src/game/tactics/fights';
import { hashOf } from '../../src/game/tactics/snapshot';
import { loadSession } from '../../src/play/sessions/any-session';
import { verify } from '../../src/play/sessions/replay';
import { TacticsSession } from '../../src/play/tactics/session';
import { saveText } from '../../src/storage/save-file';
import { fileWith } from '../support/shell';

const ROUNDS_IN_WINTER = 120;

const MOMENTS = {
  'at home': ({ year }) => year.stage === 'home' && year.season !== 'spring',
  'in a fight': (state) => inFight(state) && state.actors.some(({ intent, met }) => intent && met),
  'in a siege': ({ year, round }) => year.stage === 'siege' && round > year.siege.began + 1,
  'in winter': ({ year }) => year.season === 'winter' && year.stage === 'away',
};

/** He turns for home at once in each season, and so lives to fight in winter however the fights are tuned. */
function nextCommand({ view }) {
  const { stage, season } = view.known.year;
  if (stage === 'away' && season !== 'winter') return { type: 'home' };
  const command = botNamed('novice')(view);
  return command.type === 'sign' ? { type: 'wait' } : command;
}

function playYear() {
  const session = TacticsSession.begin({ mode: 'saga', seed: '1', ordeal: 2 });
  const saves = new Map();
  for (let left = ROUNDS_IN_WINTER; left > 0 && session.view.status === 'playing';) {
    const { state } = session.game;
    if (state.year.season === 'winter') left--;
    for (const [name, holds] of Object.entries(MOMENTS))
      if (!saves.has(name) && holds(state)) saves.set(name, saveText(session.toSave()));
    const { refused } = session.send(nextCommand(session));
    if (refused) throw new Error(refused);
  }
  return { session, saves };
}

const { session: whole, saves } = playYear();

test.each(Object.keys(MOMENTS))('saved %s', (moment) => {
  const resumed = loadSession(fileWith(saves.get(moment), 'save.json'));
  const rest = whole.commands.slice(resumed.commands.length);
  expect(rest).not.toHaveLength(0);
  for (const command of rest) resumed.sendRecorded(command);
  expect([hashOf(resumed.game), resumed.story]).toEqual([hashOf(whole.game), whole.story]);
});

test('and the whole year verifies', () => expect(verify(whole.toSave())).toBeNull());

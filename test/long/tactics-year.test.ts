// A player's commands are first tried on what the hero knows, which a bot's and a script's are not.
import path from 'node:path';
import { parseCommand } from '../../src/game/tactics/command-text';
import { legalCommands } from '../../src/game/tactics/legal';
import { costOf } from '../../src/game/tactics/view';
import { TacticsSession } from '../../src/play/tactics/session';
import { readAnySave } from '../../src/storage/save-file';
import { GameScreen } from '../../src/ui/tactics/game-screen';
import { onScreen } from '../support/terminal';

const wonSaga = () => readAnySave(path.join(__dirname, '../../saves/example-saga.json'));

test('every legal command has a cost, at every moment of a won saga', () => {
  const save = wonSaga();
  const session = TacticsSession.resume(save).again();
  for (const entry of save.commands) {
    const { known } = session.view;
    expect(legalCommands(known).filter((command) => !costOf(known, command))).toEqual([]);
    session.sendRecorded(entry);
  }
  expect(session.view.status).toBe('won');
});

test.each(['1', '2'])(
  'keys take him from spring to winter, by choice %s at the siege',
  async (choice) => {
    const session = TacticsSession.begin({ mode: 'saga', seed: '1', hero: 'knight' });
    session.sendRecorded('pass');
    const { app, press, text } = await onScreen((shown) => shown.play(session), {
      settings: { tips: false },
    });
    const year = () => session.view.known.year;
    await press('1', 'r', app.keys.yes, 'enter', '1', 'r', app.keys.yes);
    expect(text()).toContain('See them off');
    await press(choice);
    for (let left = 10; left > 0 && year().stage === 'siege'; left--) await press('.');
    expect(year().sieges).toMatchObject([{ signed: choice === '1' ? null : expect.any(String) }]);
    await press('enter', '1', 'r', app.keys.yes, 'enter', '1');
    expect([year().season, year().stage]).toEqual(['winter', 'away']);
  },
);

test('the screen takes and draws every command of a won saga', async () => {
  const save = wonSaga();
  const session = TacticsSession.resume(save).again();
  const { app, press, text } = await onScreen((shown) => shown.play(session), {
    settings: { tips: false },
  });
  const { controller } = app.top;
  for (const entry of save.commands) {
    while (!(app.top instanceof GameScreen)) app.pop();
    controller.order(parseCommand(entry, session.content));
    // Any key has the screen drawn.
    await press('ż');
  }
  expect(session.commands).toEqual(save.commands);
  expect(text()).toContain('Victory');
});

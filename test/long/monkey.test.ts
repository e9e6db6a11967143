import { Dice } from '../../src/core/dice';
import { newGame } from '../../src/game/setup/new-game';
import { Replay } from '../../src/play/sessions/replay';
import { Session } from '../../src/play/sessions/session';
import { TacticsSession } from '../../src/play/tactics/session';
import { startGame } from '../../src/ui/screens/game/game';
import { openReplay } from '../../src/ui/screens/replay';
import { TitleScreen } from '../../src/ui/screens/title';
import { campaign, seeds, sheet, vitals } from '../support/games';
import { crowdedSaga } from '../support/sagas';
import { onScreen } from '../support/terminal';

const INPUTS = Number(process.env.FUZZ_RUNS ?? 300);
const KEYS = [
  ...'abcdefghijklmnoprstuvwxyHJKLMS?.+- 123456789ż',
  ...[
    'up',
    'down',
    'left',
    'right',
    'enter',
    'enter',
    'escape',
    'tab',
    'backspace',
    'pagedown',
    'home',
    'wheel-up',
    'ctrl-s',
  ],
].filter((key) => key !== 'q');

function crowded() {
  const game = campaign('PH=m$>D/g@.kkk./zY.iI&,');
  Object.assign(sheet(game), { coins: 9, pack: { shell: 2, boomerang: 2, star: 1, health: 1 } });
  vitals(game).hp = 30;
  return game;
}

function recorded() {
  const session = new Session(crowded());
  for (const type of ['wait', 'shout', 'light', 'light', 'burn']) session.send({ type });
  return new Replay(session.toSave());
}

const fromTitle = (keys) => (app) => {
  for (const key of keys) {
    const before = app.top;
    before.press(key);
    expect(app.top === before).toBe(false);
  }
};
const inGame = (make) => (app) => startGame(app, new Session(make()));

const onTheMap = (options) => (app) =>
  app.play(TacticsSession.begin({ seed: '1', mode: 'duel', ...options }));

const STARTS = {
  title() {},
  'a new saga': fromTitle('n'),
  'the choice of a practice fight': fromTitle('mp'),
  lifeforms: fromTitle('mf'),
  arena: fromTitle('ma'),
  settings: fromTitle('s'),
  'a crowded map': inGame(crowded),
  'a valley': inGame(() => newGame({ seed: '1', width: 20, height: 12 })),
  'a saga': inGame(() => newGame({ seed: '1', mode: 'saga', width: 40, height: 32 })),
  'a crowded saga': inGame(crowdedSaga),
  "a lord's practice duel": inGame(() =>
    newGame({ seed: '1', mode: 'duel', rules: 2, enemy: 'countess', level: 8, relics: ['sling'] }),
  ),
  'the lessons': onTheMap({ mode: 'saga' }),
  'a saga of rules 3'(app) {
    onTheMap({ mode: 'saga' })(app);
    app.top.press('escape');
  },
  'the end of summer'(app) {
    const session = TacticsSession.begin({ seed: '1', mode: 'saga' });
    for (const entry of ['go:forest', 'pass', 'home', 'go:ruins']) session.sendRecorded(entry);
    app.play(session);
    for (const key of ['escape', 'r', app.keys.yes]) app.top.press(key);
  },
  'a camp': onTheMap({ enemy: 'belfry', relics: ['crook', 'powder-horn', 'wolf-mother'] }),
  'the Dragon': onTheMap({ enemy: 'dragon' }),
  'the siege': onTheMap({ enemy: 'siege' }),
  classic: inGame(() => newGame({ seed: '1', mode: 'classic' })),
  replay: (app) => openReplay(app, recorded()),
};

test.each(Object.keys(STARTS))(
  'random keys, clicks, pastes and resizes crash nothing, from %s',
  async (start) => {
    const dice = Dice.seeded(start + INPUTS, 'monkey');
    let left = INPUTS;
    for (const life of seeds(INPUTS)) {
      let exit;
      const screen = await onScreen((app) => {
        app.push(new TitleScreen(app));
        STARTS[start](app);
      });
      void screen.app.closed.then((how) => (exit = how));
      for (let burst = 0; left > 0 && !exit && burst < 150; left--, burst++) {
        const roll = dice.below(100);
        const click = {
          kind: 'click',
          x: dice.below(90),
          y: dice.below(26),
          button: dice.pick(['left', 'left', 'right']),
        };
        const input =
          roll < 15
            ? click
            : roll < 17
              ? { kind: 'paste', text: `{x}\x1b[2J日本😀${life}` }
              : { kind: 'key', key: dice.pick(KEYS) };
        if (roll >= 97)
          await screen.resize(
            ...dice.pick([
              [1, 1],
              [79, 30],
              [80, 24],
              [80, 24],
              [81, 25],
              [97, 41],
              [140, 24],
            ]),
          );
        else screen.app.terminal.onInput([input]);
        if (burst % 10 === 0) await screen.settle();
      }
      screen.app.close();
      expect((await screen.app.closed).error).toBeUndefined();
      if (left === 0) break;
    }
  },
  600_000,
);

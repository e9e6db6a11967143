import { botNamed } from '../../../src/bots/tactics';
import { TACTICS_CONTENT } from '../../../src/content/tactics/tactics';
import { formatCommand } from '../../../src/game/tactics/command-text';
import { loadSession } from '../../../src/play/sessions/any-session';
import { finish } from '../../../src/play/sessions/finish';
import { TacticsSession } from '../../../src/play/tactics/session';
import { heroOf } from '../../../src/rules/tactics/model/actors';
import { findFolders } from '../../../src/storage/folders';
import { savePath } from '../../../src/storage/save-names';
import { TacticsPlainGame } from '../../../src/ui/tactics/plain/plain-game';
import { scratch } from '../../support/shell';

/** `opening` is what is said unasked, and `type` gives what is said to a line. */
function playing(options) {
  const session = TacticsSession.begin({ seed: '1', mode: 'saga', ...options });
  const folders = findFolders({ WORLDGAME_HOME: scratch() });
  const said = [];
  const game = new TacticsPlainGame(session, folders, (line) => said.push(line));
  game.begin();
  const opening = said.join('\n');
  const type = (line) => {
    said.length = 0;
    finish(game.hear(line));
    return said.join('\n');
  };
  return { session, folders, opening, type };
}

const drawn = (...rows) => playing({ map: { name: 'map', text: rows.join('\n') } });

test('blows are told in order, with their cells, and then each step with its cost', () => {
  const { opening } = drawn('..&.', '..g.', 'zs@#', '....');
  expect(opening).toMatch(
    /Blow 1: Goblin, \d+ HP, 1 up, borsch behind it: jabs you for \d+, quick\.\n/,
  );
  expect(opening).toMatch(
    /Blow 2: Skeleton, \d+ HP, 2 left: thrusts at the sheep for \d+ and you for \d+\. Marks 1 left and your cell\./,
  );
  expect(opening).toMatch(/Wait: marked, lose \d+ HP\./);
  expect(opening).toMatch(
    /Down: unmarked, lose \d+ HP to the goblin's jab\. Left: marked, lose \d+ HP\. Blocked: rock right\.$/,
  );
});

test('a lane is told by its ends', () => {
  expect(drawn('#.@.r').opening).toContain('Marks the row from 1 right to 1 left.');
});

test('a guard is told with what it sees, and so is the step into its sight', () => {
  const { opening } = drawn('..@', '.#.', '1..', '1 = guarding goblin');
  expect(opening).toMatch(
    /Goblin, \d+ HP, 2 left 2 down, watching up, turns in \d, sees as near as 1 left\./,
  );
  expect(opening).toContain('Left: you would be seen.');
});

test('each new thing gets its sentence once, and what stands still is not repeated', () => {
  const { opening, type } = drawn('@.&1', '1 = sleeping goblin');
  expect(opening).toMatch(/New\. Goblin: .*\nNew\. Borsch: /s);
  expect(opening).toContain('Borsch: 2 right.');
  const next = type('wait');
  expect(next).toContain('As before: goblin.');
  expect(next).not.toMatch(/New\.|Borsch/);
});

test('a saga opens at home, and a season with the hunters and the bearings', () => {
  const { opening, type } = playing({});
  expect(opening).toMatch(/6 plots to sow.+\ngo:forest, Dark Forest, /);
  const arrival = type('go forest');
  expect(arrival).toContain(`Hunters in ${TACTICS_CONTENT.hunters.every}.`);
  expect(arrival).toMatch(/Nearest smoke: .+\nBanner: about \d+ steps /);
  expect(opening).toMatch(/choose:1, .+\nchoose:2, .+\nchoose:3, /);
  expect(type('choose 2')).toMatch(/^You take the /);
  expect(type('places')).toMatch(/Banner of .+ at \d+,\d+\./);
});

test.each([
  ['hurl right', ['special:right']],
  ['HEAVY', ['heavy:right']],
  ['plant thorn 0,1', ['plant:thorn:0:1']],
  ['heavy:right', ['heavy:right']],
])('%s is understood', (line, commands) => {
  const { session, type } = drawn('@g.', '...');
  type(line);
  expect(session.commands).toEqual(commands);
});

test.each([
  ['heavy', /^Say which way: right or left/],
  ['heavy up', /^Nobody is in reach/],
  ['hevy up', /did you mean "heavy"/],
  ['plant thorn', /plant:TREE:X:Y/],
  ['preview', /one command/],
  [
    'preview heavy left',
    /^Preview of heavy:left:\nYou shove the goblin .* pit.*For you: lose \d+ HP/s,
  ],
  ['look', /Goblin, \d+ HP, 1 left at 1,0/],
  ['look 0,0', /^2 left at 0,0\.\nPit\./],
  ['look 9,9', /off the map/],
  ['map', /\nU g @\*g\nLetters: U pit, g goblin, @ you\.\nAfter a letter: \* quick blow\.$/],
  ['menu', /heavy, \d+ MP: .* Now: right or left\./],
  ['status', /You carry \d+ drinks/],
  ['about goblim', /did you mean "goblin"/],
  ['rules', /^A round:/],
  ['help', /preview COMMAND/],
])('%s is answered, and takes no turn', (line, words) => {
  const { session, type } = drawn('Ug@g');
  expect(type(line)).toMatch(words);
  expect(session.commands).toEqual([]);
});

test('a long line stops before a blow that he has not been told of', () => {
  const { session, type } = drawn('@....g');
  expect(type('wait*20')).toContain('Stopped before wait, which would hurt you.');
  const { hp, maxHp } = heroOf(session.game.state);
  expect(hp).toBe(maxHp);
});

test('certain death is asked about once, and an empty line does not answer', () => {
  const { session, type } = drawn('@b');
  let said = '';
  for (let rounds = 0; rounds < 100; rounds++) said = type(rounds ? '' : 'wait');
  expect(said).toMatch(/^That is certain death: .*the bruiser's smash/);
  expect(session.view.status).toBe('playing');
  expect(type('wait')).toMatch(/Defeat: killed by the bruiser's smash\.\nKnight, level 1/);
});

test('a named save holds the game, and is replaced by its own future without a question', () => {
  const { session, folders, type } = drawn('@..');
  for (const line of ['right', 'save mine', 'right']) type(line);
  expect(type('save mine')).toBe('Saved as mine.');
  expect(loadSession(savePath(folders.saves, 'mine')).commands).toEqual(session.commands);
});

test.each(TACTICS_CONTENT.camps.map(({ id }, index) => [id, TACTICS_CONTENT.heroes[index % 3].id]))(
  'against the %s, the %s is told just what waiting would cost',
  (enemy, hero) => {
    const { session, opening, type } = playing({ mode: 'duel', enemy, hero });
    let said = opening;
    for (let round = 0; round < 12 && session.view.status === 'playing'; round++) {
      expect(`${said}${type('look')}${type('map')}`).not.toMatch(
        /undefined|NaN|false|null|\{\w|\.\.$/m,
      );
      const waits = round % 2 === 1;
      const [, told = '0'] = /Wait[^:]*: [^.]*?lose (\d+) HP/.exec(said) ?? [];
      const line = waits ? 'wait' : formatCommand(botNamed('novice')(session.view));
      let lost = 0;
      session.listen((events) => {
        for (const { type, who, amount } of events)
          if (type === 'harmed' && who === 0) lost += amount;
      });
      said = type(line);
      if (said.startsWith('That is certain death')) said = type(line);
      if (waits) expect(lost).toBe(Number(told));
    }
  },
);

test('in a fight, a step into a pocket or a gap is said to be one', () => {
  const { opening } = drawn('#######.', '#..@....', '###.###.', '###.###.', '......g.');
  expect(opening).toMatch(/[Ll]eft: a dead end/);
  expect(opening).toMatch(/[Dd]own: narrow/);
});

test('a name that is nothing gets the nearest name, and not a list of them all', () => {
  const { type } = drawn('@.g');
  expect(type('about hobgoblins')).toMatch(
    /^There is nothing called "hobgoblins"; did you mean "[a-z ]+"\?$/m,
  );
});

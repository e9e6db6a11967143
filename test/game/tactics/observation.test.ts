import { TACTICS_CONTENT } from '../../../src/content/tactics/tactics';
import { parseCommand } from '../../../src/game/tactics/command-text';
import { step, type Game } from '../../../src/game/tactics/game';
import { newGame } from '../../../src/game/tactics/new-game';
import { observe, type Observation } from '../../../src/game/tactics/observation';
import { isHall, landmarksOf } from '../../../src/game/tactics/routes';
import { viewOf } from '../../../src/game/tactics/view';

const drawn = (...rows: string[]): Game =>
  newGame({ seed: '1', mode: 'saga', map: { name: 'map', text: rows.join('\n') } });
const observed = (game: Game): Observation => observe(viewOf(game));

test('what lies beyond a wall makes no difference to an observation', () => {
  const beyond = (cells: string): Observation =>
    observed(drawn(`@..#...${cells}`, '1 = sleeping bruiser'));
  expect(beyond('1$U')).toEqual(beyond('...'));
  expect(beyond('1$U').board).toEqual(['@..#      ']);
});

test('an observation numbers the blows in the order in which they land', () => {
  const { organisms } = observed(drawn('b@g'));
  expect(organisms.map(({ species, order }) => [species, order])).toEqual([
    ['human', null],
    ['bruiser', 2],
    ['goblin', 1],
  ]);
});

test('a guard notices the hero in just the cells that it is said to watch', () => {
  const noticed = ['right', 'down'].map((word) => {
    const game = drawn('.......', '@;.....', ';......', '1......', '1 = guarding goblin');
    const { watches } = observed(game).organisms[1]!;
    step(game, parseCommand(word, TACTICS_CONTENT));
    const { hero, organisms } = observed(game);
    const warned = watches.some(([x, y]) => x === hero.x && y === hero.y);
    expect(organisms[1]!.mind === 'chases').toBe(warned);
    return warned;
  });
  expect(noticed).toEqual([false, true]);
});

test('a new wood shows its smoke, its banner and the hunters, and no camp by name', () => {
  const game = newGame({ seed: '1', mode: 'saga' });
  step(game, { type: 'go', place: 'forest' });
  const { landmarks, huntersIn, mushrooms } = observed(game);
  expect(huntersIn).toBe(TACTICS_CONTENT.hunters.every);
  expect(mushrooms).toEqual({});
  const [hall] = landmarksOf(game.state).filter((camp) => isHall(game.state, camp));
  expect(new Set(landmarks.map(({ kind, camp }) => `${kind} ${camp}`))).toEqual(
    new Set(['smoke null', `banner ${hall!.id}`]),
  );
});

test('every legal word is played, and there are none after the end', () => {
  const start = (): Game => drawn('.....', '.@gU.', '.....');
  const { legal } = observed(start());
  expect(legal).toEqual(expect.arrayContaining(['heavy:right', 'plant:thorn:2:0']));
  expect(legal).not.toContain('heavy:left');
  for (const word of legal)
    expect(step(start(), parseCommand(word, TACTICS_CONTENT)).refusal).toBeUndefined();
  const game = drawn('@b');
  while (!step(game, { type: 'wait' }).refusal);
  expect(observed(game).legal).toEqual([]);
});

// The drawings of the manual, and the lessons on the road, are played here.
import { LESSONS } from '../../src/content/tactics/lessons';
import { TACTICS_CONTENT as CONTENT } from '../../src/content/tactics/tactics';
import { parseCommand } from '../../src/game/tactics/command-text';
import { step } from '../../src/game/tactics/game';
import { newGame } from '../../src/game/tactics/new-game';
import { read } from '../support/pages';
import { boardOf } from './support/board';

const drawn = (rows: string[], hero = 'knight') =>
  newGame({ mode: 'saga', seed: '1', hero, map: { name: 'manual', text: rows.join('\n') } });

const ROUNDS = [...read('docs/saga.md').matchAll(/```round\n(.*?)\n```/gs)].map(([, block]) =>
  block.split('\n').map((line) => line.split(/ +/)),
);

test('the manual has drawings', () => expect(ROUNDS.length).toBeGreaterThan(2));

test.each(ROUNDS.map((rows) => [rows[0][1], rows] as const))(
  'its round with %s goes as drawn',
  (command, rows) => {
    const game = drawn(rows.map(([before]) => before));
    step(game, parseCommand(command, CONTENT));
    expect(boardOf(game.state)).toEqual(rows.map((row) => row.at(-1)));
  },
);

test.each(
  LESSONS.flatMap((lesson) => CONTENT.heroes.map(({ id }) => [lesson.answer, id, lesson] as const)),
)('in a lesson, %s has the ground or a friend kill for the %s', (answer, hero, { map }) => {
  const { events } = step(drawn(map, hero), parseCommand(answer, CONTENT));
  expect(
    events.filter((event) => event.type === 'died' && event.cause.how !== 'weapon'),
  ).toHaveLength(1);
});

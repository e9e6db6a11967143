import { check } from '../../src/game/game';
import { parseCommand } from '../../src/game/notation/command-text';
import { newGame } from '../../src/game/setup/new-game';
import { hashOf } from '../../src/game/snapshots/snapshot';
import { Agent } from '../../src/play/agents/agent';
import { Session } from '../../src/play/sessions/session';
import { campaign, duel, sheet, STILL, vitals } from '../support/games';
import { expectRefusal, shell } from '../support/shell';

const agentOf = (game) => new Agent(new Session(game));

test('refuses bad flags before it observes', async () => {
  expectRefusal(await shell().worldgame('agent --load a --seed 1'), /contradict/);
});

test.each([
  ['wiat', 'malformed', /did you mean "wait"/],
  ['up down', 'malformed', /one a line/],
  ['wait*20', 'malformed', /one a line/],
  ['goto:1', 'malformed', /goto:X:Y/],
  ['constructor', 'malformed', /Unknown command/],
  ['heavy', 'illegal', /duel/],
  ['left', 'illegal', /./],
])('%s gets an error, and changes nothing', (line, kind, words) => {
  const game = campaign('@..');
  const [agent, before] = [agentOf(game), hashOf(game)];
  const { legal } = agent.observation();
  expect(agent.answer(line)).toEqual({ kind, error: expect.stringMatching(words), legal });
  expect(hashOf(game)).toBe(before);
  expect(agent.answer('right')).toMatchObject({ round: 1, hero: { x: 1 }, events: [] });
});

test('an errand is one line, and its events are reported once', () => {
  const agent = agentOf(campaign('@.,...'));
  expect(agent.answer('goto:4:0')).toMatchObject({
    round: 4,
    events: [{ round: 2, type: 'found-seeds', text: expect.stringContaining('seeds') }],
  });
  expect(agent.answer('wait')).toMatchObject({ events: [] });
});

test('nothing is legal once the game is over', () => {
  const game = duel('knight', 'dragon');
  vitals(game).hp = 1;
  const agent = agentOf(game);
  expect(agent.answer('light')).toMatchObject({ status: 'lost', legal: [] });
  for (const line of ['light', 'fight']) expect(agent.answer(line).kind).toBe('illegal');
});

test('lists aimed throws, and only commands that the rules allow', () => {
  const game = campaign('=@.t......');
  sheet(game).pack.shell = 1;
  const { legal } = agentOf(game).observation();
  expect(legal).toEqual(
    expect.arrayContaining(['left', 'sow:health:left', 'plant:thorn:right', 'throw:shell:3:0']),
  );
  expect(legal.filter((text) => check(game, parseCommand(text, STILL)))).toEqual([]);
});

test('worlds that differ only out of sight give the same observation', () => {
  const observed = (game) => JSON.stringify(agentOf(game).observation());
  const [game, other] = [newGame({ seed: '7' }), newGame({ seed: '7' })];
  const { board, sight, dice, homestead } = other.world;
  const hidden = board.everyone().filter(({ cell }) => !sight.visible.includes(cell));
  expect(hidden.length).toBeGreaterThan(100);
  for (const organism of hidden) board.remove(organism);
  sight.memory.forEach((letter, cell) => letter === ' ' && (board.terrain[cell] = 'water'));
  other.world.finds.push({ cell: hidden[0].cell, kind: 'seeds', seen: false });
  other.world.pedlar.stock.star = 0;
  homestead.next.due++;
  dice.duel.below(6);
  expect(observed(other)).toBe(observed(game));
});

test.each([
  ['--observe small', /use full, compact or text/],
  ['--max-rounds 0', /from 1 to/],
  ['--keep last', /add --save/],
  ['--keep each --save -', /needs a name or a path/],
])('agent %s is refused', async (flags, words) => {
  expectRefusal(await shell().worldgame(`agent ${flags}`), words);
});

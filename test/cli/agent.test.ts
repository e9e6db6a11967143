import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { parseCommand } from '../../src/game/command-text';
import { check } from '../../src/game/game';
import { newGame } from '../../src/game/new-game';
import { hashOf } from '../../src/game/snapshot';
import { Agent } from '../../src/play/agent';
import { Session } from '../../src/play/session';
import { campaign, duel, sheet, STILL, vitals } from '../support/games';
import { BIN, expectRefusal, jsonLines, scratch, shell } from '../support/shell';

const agentOf = (game) => new Agent(new Session(game));

function piped(flags, input, home = scratch()) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, 'agent', ...flags], {
    input,
    encoding: 'utf8',
    env: { ...process.env, WORLDGAME_HOME: home },
  });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return jsonLines(stdout);
}

test('answers each line once, after a first observation, and ends with its input', async () => {
  const { home, json } = shell();
  const answers = piped(['--seed', '42', '--save', 'a'], 'wait\r\nwiat\n\nlight\nWAIT', home);
  expect(answers.map(({ round, kind }) => kind ?? round)).toEqual([
    ...[0, 1, 'malformed', 'malformed', 'illegal', 2],
  ]);
  expect((await json('run --load a')).hash).toBe((await json('run --seed 42 --do wait*2')).hash);
  expect(piped(['--load', 'a'], '', home)).toEqual([{ ...answers.at(-1), events: [] }]);
});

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

describe('reset', () => {
  test('gives the world of a new process, with the same flags', () => {
    const flags = ['--mode', 'saga', '--hero', 'wizard', '--max-rounds', '2'];
    const answers = piped(
      [...flags, '--seed', '6'],
      'explore\nreset\nwait\nRESET:A b:c\nreset:\nreset',
    );
    expect(answers.slice(2, 4)).toEqual(piped([...flags, '--seed', '7'], 'wait'));
    expect(answers.map(({ seed, kind }) => kind ?? seed)).toEqual([
      ...['6', '6', '7', '7', 'A b:c', 'illegal', 'A b:c+1'],
    ]);
  });

  test('goes back to a loaded save, and counts rounds from there', () => {
    const [first, moved, refused, again, movedAgain] = piped(
      ['--load', 'example-duel', '--max-rounds', '1'],
      'light\nreset:1\nreset\nlight',
    );
    expect([first.truncated, moved.truncated]).toEqual([false, true]);
    expect(refused.error).toMatch(/without a seed/);
    expect([again, movedAgain]).toEqual([first, moved]);
  });

  const savesAfter = (flags, input) => {
    const { home, saves } = shell();
    const answers = piped(
      ['--mode', 'classic', '--seed', '1', '--save', 'a', ...flags],
      input,
      home,
    );
    const kept = fs.readdirSync(saves).map((file) => {
      const { seed, round } = JSON.parse(fs.readFileSync(path.join(saves, file), 'utf8')).summary;
      return `${file} ${seed} ${round}`;
    });
    return { errors: answers.flatMap(({ error }) => error ?? []), kept };
  };

  test('does not lose the game that --save is to keep', () => {
    expect(savesAfter([], 'reset:5\nwait\nreset\nwait')).toEqual({
      errors: [expect.stringMatching(/--keep last/)],
      kept: ['a.json 5 2'],
    });
  });

  test.each([
    ['last', ['a.json 2 2']],
    ['each', ['a-1.json 1 1', 'a-2.json 2 2']],
  ])('--keep %s saves only episodes that were played', (keep, kept) => {
    expect(savesAfter(['--keep', keep], 'wait\nreset\nwait\nwait\nreset\nreset')).toEqual({
      errors: [],
      kept,
    });
  });
});

test.each(['compact', 'text'])('--observe %s has a mask for the actions of the spec', (form) => {
  const [seen, { actions }] = piped(['--observe', form, '--mode', 'duel'], 'spec');
  expect(seen).toHaveProperty(form === 'text' ? 'text' : 'window');
  expect(seen.mask).toHaveLength(actions.length);
  expect(['light', 'wait'].map((word) => seen.mask[actions.indexOf(word)])).toEqual(['1', '0']);
});

test.each([
  ['--observe small', /use full, compact or text/],
  ['--max-rounds 0', /from 1 to/],
  ['--keep last', /add --save/],
  ['--keep each --save -', /needs a name or a path/],
])('agent %s is refused', async (flags, words) => {
  expectRefusal(await shell().worldgame(`agent ${flags}`), words);
});

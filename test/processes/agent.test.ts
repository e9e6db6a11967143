import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { BIN, jsonLines, scratch, shell } from '../support/shell';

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

describe('reset', () => {
  test('gives the world of a new process, with the same flags', () => {
    const flags = ['--mode', 'saga', '--rules', '2', '--hero', 'wizard', '--max-rounds', '2'];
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

test('under rules 3 it resets, saves, and goes on from the save', async () => {
  const { home, json } = shell();
  const flags = ['--mode', 'saga', '--rules', '3', '--seed', '6', '--save', 'a', '--keep', 'last'];
  const answers = piped(flags, 'wait\nreset\npreview:pass\nchoose:1\nwait', home);
  expect(answers.map(({ rules, seed, round }) => [rules, seed, round])).toEqual([
    [3, '6', 0],
    [3, '6', 1],
    [3, '7', 0],
    [3, '7', 0],
    [3, '7', 0],
    [3, '7', 1],
  ]);
  const played = await json('run --mode saga --rules 3 --seed 7 --do choose:1,wait');
  expect((await json('run --load a')).hash).toBe(played.hash);
  expect(piped(['--load', 'a'], '', home)).toEqual([{ ...answers.at(-1), events: [] }]);
});

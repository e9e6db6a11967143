// The scores and the chronicle say what happened, once.
import fs from 'node:fs';
import path from 'node:path';
import { cloneGame, hashOf } from '../../src/game/snapshots/snapshot';
import { Autosave } from '../../src/play/saving/autosave';
import { finish } from '../../src/play/sessions/finish';
import { Replay, verify } from '../../src/play/sessions/replay';
import { Session } from '../../src/play/sessions/session';
import { findFolders } from '../../src/storage/folders';
import { readSave } from '../../src/storage/save-file';
import { latestSave } from '../../src/storage/save-folder';
import { PlainGame } from '../../src/ui/plain/plain-game';
import { saga } from '../old-saga/support';
import { classic, vitals } from '../support/games';
import { expectRefusal, fileWith, shell } from '../support/shell';
import { onScreen } from '../support/terminal';

afterEach(() => jest.restoreAllMocks());

const NEAR = 'run --mode duel --hero wizard --level 9 --seed 1 --do light --save near';

function player() {
  const tools = shell();
  const folders = findFolders({ WORLDGAME_HOME: tools.home });
  const fileOf = (name) => path.join(folders.saves, `${name}.json`);
  /** Plays a session or a named save in --plain, and leaves. */
  const plays = (game, ...lines) => {
    const [said, file] = [[], typeof game === 'string' ? fileOf(game) : undefined];
    const session = file ? Session.load(file) : game;
    const plain = new PlainGame(session, folders, (line) => said.push(line), file);
    for (const line of lines) finish(plain.hear(line));
    const farewell = plain.autosave.finish();
    return { session, said: said.join('\n'), farewell, slot: plain.autosave.name };
  };
  const marks = async () => (await tools.json('scores')).map((score) => score.marks);
  const records = () =>
    ['scores', 'morgue', 'chronicle'].map((name) => {
      const folder = path.join(tools.home, name);
      return fs.existsSync(folder) ? fs.readdirSync(folder).length : 0;
    });
  return { ...tools, folders, fileOf, plays, marks, records };
}

function rewrite(file, change) {
  const data = JSON.parse(fs.readFileSync(file, 'utf8'));
  change(data);
  fs.writeFileSync(file, JSON.stringify(data));
}

const duel = () => Session.begin({ mode: 'duel', seed: '1', hero: 'wizard', level: 9 });

/** A saga whose hero falls to `right light*9`. */
function doomed(options) {
  const game = saga('H..@1/1 = goblin', options);
  game.world.drawn = false;
  vitals(game).hp = 1;
  return new Session(game);
}
const FALL = ['right', 'light*9', 'light*9'];

describe('a game ranks once', () => {
  test('however often its save is finished, or copied by a script', async () => {
    const { json, plays, marks, worldgame } = player();
    await json(NEAR);
    await json('run --load near --do defend --save copy');
    const told = ['near', 'near', 'copy'].map((name) => plays(name, 'light*9').said);
    expect(told.map((said) => said.includes('Ranked apart, for a repeat.'))).toEqual([
      false,
      true,
      true,
    ]);
    expect(await marks()).toEqual([[], ['repeat'], ['repeat']]);
    expect((await worldgame('scores')).out).toMatch(/^Duel\n.*\n\nDuel \(ranked apart\)\n/);
  });

  test('from a copy that was kept on the way', async () => {
    const { plays, marks } = player();
    plays(duel(), 'light', 'save copy', 'light*9');
    plays('copy', 'light*9');
    expect(await marks()).toEqual([[], ['repeat']]);
  });

  test('but a seed may be played afresh, and a take-over is a game of its own', async () => {
    const { json, plays, marks, fileOf } = player();
    await json('run --mode duel --hero wizard --level 9 --seed 1 --save start');
    const { slot } = plays(duel(), 'light');
    const replay = new Replay(readSave(fileOf(slot)));
    replay.seek(1);
    plays(replay.takeOver(), 'light*9');
    const { session } = plays(slot, 'light*9');
    for (const game of [session.again(), 'start', 'start']) plays(game, 'light*9');
    expect(await marks()).toEqual([[], [], [], [], ['take-over']]);
  });
});

describe('a one-up', () => {
  test.each(['its autosave', 'a named save', 'an older release'])(
    'strikes out the death, from %s',
    (from) => {
      const { plays, records, fileOf, home } = player();
      const { slot } = plays(doomed(), ...FALL, 'save fallen');
      expect(records()).toEqual([1, 1, 1]);
      if (from === 'an older release') {
        for (const file of [fileOf(slot), path.join(home, 'scores', `${slot}.json`)])
          rewrite(file, (data) => Object.assign(data, { id: undefined, moves: undefined }));
      }
      plays(from === 'a named save' ? 'fallen' : slot, 'oneup');
      expect(records()).toEqual([0, 0, 0]);
    },
  );

  test('leads to one ranked ending, which a second use of it leaves alone', async () => {
    const { plays, marks, folders } = player();
    plays(doomed(), ...FALL, 'save fallen');
    for (const expected of [[[]], [[], ['repeat']]]) {
      const session = Session.resume(plays('fallen', 'oneup').session.toSave());
      const autosave = new Autosave(session, folders);
      session.send({ type: 'wait' });
      session.game.world.hero.fall = { how: 'wildfire', by: null };
      autosave.finish();
      expect(await marks()).toEqual(expected);
    }
  });

  test.each([
    ['normal', 3, true],
    ['normal', 2, true],
    ['hard', 3, false],
    ['hard', 2, false],
  ])('on %s, in format %d, is offered by Continue: %s', async (difficulty, format, offered) => {
    const { plays, fileOf, folders, home, worldgame } = player();
    const { slot, farewell } = plays(doomed({ difficulty }), ...FALL);
    if (format === 2) {
      rewrite(fileOf(slot), (save) => {
        Object.assign(save, { format, id: undefined });
        delete save.summary.oneUpLeft;
      });
    }
    const title = await onScreen((app) => app.showTitle(), { home });
    expect([
      latestSave(folders.saves)?.name === slot,
      farewell.includes('--continue'),
      title.text().includes('Continue'),
    ]).toEqual([offered, offered, offered]);
    const result = await worldgame('run --continue --do oneup --json');
    if (offered) expect(JSON.parse(result.out).status).toBe('playing');
    else expectRefusal(result, 'no unfinished game');
  });
});

test.each(['scores', 'morgue', 'chronicle'])(
  'an ending that found no room in %s is recorded later, once, with its own time',
  async (folder) => {
    const { plays, records, worldgame, json, home, fileOf } = player();
    const write = fs.writeFileSync;
    jest.spyOn(fs, 'writeFileSync').mockImplementation((file, ...rest) => {
      if (!file.startsWith(path.join(home, folder))) return write(file, ...rest);
      throw Object.assign(new Error('ENOSPC'), { code: 'ENOSPC' });
    });
    const { farewell, slot } = plays(doomed(), ...FALL);
    expect(farewell).toMatch(/^Saved as .* not recorded yet.*the disk is full/);
    const endedAt = readSave(fileOf(slot)).summary.unrecorded;
    expect((await worldgame('scores')).err).toContain('is still not recorded');
    jest.restoreAllMocks();
    expect((await json('chronicle')).runs).toMatchObject([{ game: slot, endedAt, marks: [] }]);
    expect(records()).toEqual([1, 1, 1]);
    fs.rmSync(path.join(home, 'scores'), { recursive: true });
    expect(await json('scores')).toEqual([]);
  },
);

test('launching the game records it too', async () => {
  const { plays, records, worldgame, home } = player();
  fs.writeFileSync(path.join(home, 'scores'), '');
  plays(duel(), 'light*9');
  fs.rmSync(path.join(home, 'scores'));
  await worldgame('--continue');
  expect(records()).toEqual([1, 1, 0]);
});

test("classic mode's score stops with the last rival, through saves and replays", () => {
  const session = new Session(classic('@..#"/####./s#...'));
  const wait = (game, rounds) => {
    for (let round = 0; round < rounds; round++) game.send({ type: 'wait' });
    return game.view.score;
  };
  expect(wait(session, 3)).toBe(3);
  const lone = new Session(classic('@s#"'));
  lone.send({ type: 'burn' });
  const { score } = lone.view;
  expect([score, wait(lone, 60)]).toEqual([11, 11]);

  const save = readSave(fileWith(JSON.stringify(lone.toSave()), 'lone.json'));
  const replay = new Replay(save);
  const scores = [55, 1, 0].map((position) => (replay.seek(position), replay.session.view.score));
  expect([verify(save), scores, wait(Session.resume(save), 5)]).toEqual([null, [11, 11, 0], 11]);
  expect(new Session(cloneGame(lone.game)).view.score).toBe(11);

  // A save from before the count keeps its hash and the score that it had.
  const older = { ...save, format: 2, roundsAlone: undefined };
  expect([verify(older), hashOf(Session.resume(older).game)]).toEqual([null, hashOf(lone.game)]);
  expect(wait(Session.resume(older), 5)).toBe(71);
});

describe('`save NAME` in --plain', () => {
  test("asks before it replaces another game's save, even of the same seed", () => {
    const { plays, fileOf } = player();
    const { id } = plays(duel(), 'defend', 'save keep').session;
    const { said } = plays(duel(), 'defend', 'save keep', 'look', 'save keep');
    expect(said.match(/already a save called keep/g)).toHaveLength(2);
    expect(readSave(fileOf('keep')).id).toBe(id);
    const { session } = plays(duel(), 'save keep', 'save keep');
    expect(readSave(fileOf('keep')).id).toBe(session.id);
  });

  test("replaces the game's own past unasked, but not its future", () => {
    const { plays } = player();
    const first = plays(duel(), 'save late', 'defend', 'save early', 'defend', 'save late');
    expect(first.said).not.toContain('already');
    expect(plays('late', 'defend', 'save late').said).not.toContain('already');
    expect(plays('early', 'save late').said).toContain('already');
  });

  test('never replaces what is not a save', () => {
    const mod = fileWith('{"format":1}', 'mod.json');
    expect(player().plays(duel(), `save ${mod}`, `save ${mod}`).said).toContain('is not a save');
    expect(fs.readFileSync(mod, 'utf8')).toBe('{"format":1}');
  });
});

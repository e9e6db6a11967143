import fc from 'fast-check';
import fs from 'node:fs';
import { playInStretches } from '../../bench/soak/games';
import { playWholeSaga } from '../../bench/soak/sagas';
import { BadInput } from '../../src/core/bad-input';
import { hashOf } from '../../src/game/snapshots/snapshot';
import { Session } from '../../src/play/sessions/session';
import { readSave } from '../../src/storage/save-file';
import { campaign, play, seeds } from '../support/games';
import { crowdedSaga } from '../support/sagas';
import { fileWith, scratch } from '../support/shell';

test('games that are saved and loaded at random points verify', () => {
  const folder = scratch();
  expect(seeds(10).map((seed) => playInStretches(folder, seed))).toEqual(Array(10).fill(null));
});

test('so do sagas', () => {
  const folder = scratch();
  const sagas = seeds(2).map((seed) =>
    playInStretches(folder, seed, { seed, mode: 'saga', width: 40, height: 32 }),
  );
  expect(sagas).toEqual([null, null]);
});

test.each(['novice', 'masher'])('so does a whole saga of rules 3, by %s', (bot) => {
  expect(playWholeSaga(scratch(), '1', bot)).toMatchObject({
    status: expect.stringMatching(/won|lost/),
    fault: null,
  });
});

test.each([
  [
    'campaign',
    () => campaign('HP>D#w/m@g.iY/k$,&Is'),
    'right',
    'light*9 shout down left explore wait*3',
  ],
  [
    'saga',
    crowdedSaga,
    'right heavy',
    'choose:1 circle:down special light*20 drop:sling choose:2 pass travel:ford left wait*3',
  ],
])(
  'whatever one value of a %s save is changed to, it is refused clearly or it plays',
  (_, make, before, after) => {
    const game = make();
    play(game, before);
    const text = JSON.stringify(new Session(game).toSave());
    const paths = [];
    const walk = (value, trail) => {
      paths.push(trail);
      if (value && typeof value === 'object')
        for (const key of Object.keys(value)) walk(value[key], [...trail, key]);
    };
    const { state, content } = JSON.parse(text);
    walk(state, ['state']);
    walk(state, ['state']);
    walk(content, ['content']);
    const values = fc.constantFrom(
      undefined,
      null,
      0,
      1,
      5,
      17,
      -1,
      1e9,
      '',
      'wolf',
      'dragon',
      'home',
      'classic',
      'duel',
      'saga',
      'sling',
      'poison',
      true,
      false,
      [],
      {},
    );
    const file = fileWith('', 'fuzz.json');
    const property = fc.property(fc.nat(paths.length - 1), values, (index, value) => {
      const save = JSON.parse(text);
      paths[index].slice(0, -1).reduce((parent, key) => parent[key], save)[paths[index].at(-1)] =
        value;
      fs.writeFileSync(file, JSON.stringify(save));
      let loaded;
      try {
        loaded = Session.resume(readSave(file));
      } catch (error) {
        return expect(error).toBeInstanceOf(BadInput);
      }
      play(loaded.game, after);
      // A game that was let in must not go on to write a save that is kept out.
      // The exception is a counter that began at its limit, and has been counted past it.
      fs.writeFileSync(file, JSON.stringify(loaded.toSave()));
      const again = value === 1e9 ? loaded.toSave() : readSave(file);
      expect(hashOf(Session.resume(again).game)).toBe(hashOf(loaded.game));
    });
    fc.assert(property, { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 300) });
  },
);

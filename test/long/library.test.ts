import fs from 'node:fs';
import path from 'node:path';
import * as library from '../../src';
import { OPTION_NAMES } from '../../src/library/options';
import { PLAY_OPTION_NAMES } from '../../src/library/play';
import { shell } from '../support/shell';

const { BadInput, botNamed, cloneGame, legalCommands, newGame, observe, step, viewOf } = library;
const { contentFor, play, report } = library;
const ROOT = path.join(__dirname, '../..');

test('a clone plays on as its original does, and apart from it', () => {
  const game = newGame({ seed: 42, hero: 'wizard' });
  const clone = cloneGame(game);
  const playOn = (one) => {
    for (let turn = 0; turn < 50; turn++) step(one, botNamed('random')(viewOf(one)));
    return observe(one);
  };
  const later = playOn(game);
  expect(observe(clone).round).toBe(0);
  expect(playOn(clone)).toEqual(later);
});

test('takes commands as text or as objects, and answers a refusal with its reason', () => {
  const game = newGame({ seed: '1', mode: 'duel' });
  expect(step(game, 'light').events).not.toHaveLength(0);
  expect(step(game, legalCommands(game)[0]).events).not.toHaveLength(0);
  expect(step(game, 'up')).toEqual({ refusal: { why: 'not-in-mode', mode: 'duel' } });
});

test.each([['wiat'], [{ type: 'move', direction: 'north' }], [{ type: 'dance' }], [undefined]])(
  'throws BadInput for the command %j',
  (command) => expect(() => step(newGame({ seed: '1', mode: 'duel' }), command)).toThrow(BadInput),
);

test('asks for a seed', () => expect(() => newGame()).toThrow(/needs a seed/));

test('warns once of an option that it does not know, and plays on', () => {
  const warned = jest.spyOn(process, 'emitWarning').mockImplementation(() => {});
  const games = [1, 2].map((seed) => newGame({ seed, mode: 'duel', difficlty: 'hard' }));
  const warnings = warned.mock.calls.map(([warning]) => warning);
  warned.mockRestore();
  expect(games.map(({ difficulty }) => difficulty)).toEqual(['normal', 'normal']);
  expect(warnings).toEqual([
    'newGame ignores the unknown option "difficlty"; did you mean "difficulty"?',
  ]);
});

test('takes a map as plain text', () => {
  const boardOf = (map) => observe(newGame({ seed: 1, map })).board;
  expect(boardOf('@..g')).toEqual(['@..g']);
  expect(boardOf({ name: 'mine', text: '@..g' })).toEqual(['@..g']);
  expect(() => boardOf('@..\n.')).toThrow(/The map given to newGame has 1 cell in line 2/);
});

test.each([
  ['map', ['@..g']],
  ['map', { name: 'mine' }],
  ['mode', 1],
  ['hero', {}],
  ['difficulty', 2],
  ['ecology', true],
  ['width', '20'],
  ['content', {}],
  ['mods', 'swamp.json'],
])('throws BadInput for the option %s: %j', (name, value) => {
  const making = () => newGame({ seed: 1, [name]: value });
  expect(making).toThrow(BadInput);
  expect(making).toThrow(`"${name}" is of the wrong type`);
});

test('step sends an errand on to play', () => {
  for (const errand of ['travel:home', { type: 'explore' }])
    expect(() => step(newGame({ seed: 1, map: '@.' }), errand)).toThrow(/errand.*give it to play/);
});

describe('play', () => {
  test('plays a saga as the command line does', async () => {
    const game = newGame({ seed: 42, mode: 'saga', rules: 2, hero: 'wizard', ordeal: 1 });
    const { refused } = play(game, 'tend\nheavy explore', { bot: 'novice', maxRounds: 40 });
    const flags =
      'run --seed 42 --mode saga --rules 2 --hero wizard --ordeal 1 --bot novice --max-rounds 40';
    expect(await shell().json(flags, '--do', 'tend\nheavy explore')).toEqual({
      ...report(game),
      refused: refused.map((entry) => ({ ...entry, source: '--do' })),
    });
    expect(refused).toMatchObject([{ command: 'heavy', line: 2 }]);
  });

  test('takes turns with step, and tells why an errand stopped', () => {
    const game = newGame({ seed: 1, map: '@....' });
    play(game, 'goto:2:0');
    step(game, 'left');
    const { events } = play(game, 'goto:4:0 fight');
    expect(report(game)).toMatchObject({ round: 6, board: ['....@'] });
    expect(events).toMatchObject([
      { round: 6, type: 'stopped', command: 'fight', text: 'There is nobody to fight.' },
    ]);
  });

  test('shows a bot what became of its last answer, and keeps its memory', () => {
    const game = newGame({ seed: 1, map: '@....' });
    const heard = [];
    const bot = (view, { seen, events, memory }) => {
      memory.plan ??= ['heavy', { type: 'goto', x: 2, y: 0 }, 'right'];
      heard.push([view.round, seen.hero.x, ...events.map(({ type }) => type)]);
      return memory.plan.shift();
    };
    const { refused } = play(game, '', { bot, maxRounds: 3 });
    expect(heard).toEqual([
      [0, 0],
      [0, 0, 'refused'],
      [2, 2],
    ]);
    expect(refused).toMatchObject([{ command: 'heavy', round: 0, source: null, line: null }]);
  });

  test('maxRounds breaks off the errand of a bot', () => {
    const game = newGame({ seed: 1, map: '@....' });
    play(game, '', { bot: () => 'goto:4:0', maxRounds: 2 });
    expect(report(game).board).toEqual(['..@..']);
  });

  test("lets a bot's own error through", () => {
    const error = new RangeError('mine');
    const bot = () => {
      throw error;
    };
    expect(() => play(newGame({ seed: 1, map: '@.' }), '', { bot })).toThrow(error);
  });

  test.each([
    ['wait\nwiat', {}, 'In the script, line 2: unknown command "wiat"'],
    [undefined, {}, 'A script is text'],
    ['wait', 'careful', 'go in an object'],
    ['wait', { maxRound: 1 }, 'did you mean "maxRounds"?'],
    ['wait', { maxRounds: -1 }, '"maxRounds" is of the wrong type'],
    ['wait', { bot: 1 }, '"bot" is of the wrong type'],
    ['wait', { bot: 'carful' }, 'did you mean "careful"?'],
    ['', { bot: () => 7 }, 'The bot failed in round 0 of seed "1": it returned 7'],
    ['', { bot: () => 'fight' }, 'played nothing, ending with "fight": There is nobody to fight.'],
  ])('%j with %j throws BadInput, and plays nothing', (script, options, words) => {
    const game = newGame({ seed: 1, map: '@.' });
    expect(() => play(game, script, options)).toThrow(BadInput);
    expect(() => play(game, script, options)).toThrow(words);
    expect(report(game).round).toBe(0);
  });
});

describe('a saga, which is under rules 3', () => {
  test('plays as the command line does', async () => {
    const game = newGame({ seed: 42, mode: 'saga', hero: 'wizard', ordeal: 1, width: null });
    const { events } = play(game, 'choose:1', { bot: 'novice', maxRounds: 20 });
    const flags = 'run --seed 42 --mode saga --hero wizard --ordeal 1 --bot novice --max-rounds 20';
    expect(await shell().json(flags, '--do', 'choose:1')).toEqual({
      ...report(game),
      rules: 3,
      refused: [],
    });
    expect(events[0]).toMatchObject({ type: 'chose' });
  });

  test('its commands are legal as objects and as words, and a clone plays on apart', () => {
    const game = newGame({ seed: 1, content: contentFor({ mode: 'saga' }), mode: 'saga' });
    const clone = cloneGame(game);
    const playOn = (one) => {
      for (let turn = 0; turn < 30 && observe(one).status === 'playing'; turn++) {
        const commands = legalCommands(one);
        expect(commands.map(library.formatCommand)).toEqual(observe(one).legal);
        expect(commands.filter((command) => library.check(one, command))).toEqual([]);
        expect(step(one, botNamed('novice')(viewOf(one))).refusal).toBeUndefined();
      }
      return report(one).hash;
    };
    const later = playOn(game);
    expect(observe(game).round).toBeGreaterThan(0);
    expect(observe(clone).round).toBe(0);
    expect(playOn(clone)).toBe(later);
  });

  test.each([['explore'], ['tend'], [{ type: 'dance' }], [{ type: 'act' }], [undefined]])(
    'throws BadInput for the command %j',
    (command) =>
      expect(() => step(newGame({ seed: 1, mode: 'duel', rules: 3 }), command)).toThrow(BadInput),
  );

  test('a clone and its original do not disturb each other, through a whole year', () => {
    const game = newGame({ seed: 1, mode: 'saga' });
    for (const word of 'choose:1 go:forest wait burn wait home go:ruins home sign:1 go:village home'.split(
      ' ',
    )) {
      const [clone, before] = [cloneGame(game), report(game).hash];
      expect(step(clone, word).refusal).toBeUndefined();
      expect(report(game).hash).toBe(before);
      step(game, word);
      expect(report(game).hash).toBe(report(clone).hash);
    }
  });

  describe('preview', () => {
    const { preview } = library;
    const fight = () => newGame({ seed: 1, mode: 'saga', map: '.....\n.@g.b\n.....' });
    const bodies = ({ known }) => known.actors.map(({ cell, hp }) => [cell, hp]);

    test('foretells each command, two deep, and changes nothing', () => {
      const game = fight();
      const [view, hash] = [viewOf(game), report(game).hash];
      for (const command of legalCommands(view)) {
        const [clone, next] = [cloneGame(game), preview(view, command).view];
        step(clone, command);
        expect(legalCommands(next)).toEqual(legalCommands(clone));
        step(clone, 'wait');
        expect(bodies(preview(next, 'wait').view)).toEqual(bodies(viewOf(clone)));
      }
      expect([report(game).hash, bodies(view)]).toEqual([hash, bodies(viewOf(game))]);
    });

    test('stops where it is told to, and at a death', () => {
      let view = viewOf(fight());
      const hpAfter = (extent) => preview(view, 'wait', extent).view.known.actors[0].hp;
      expect(hpAfter('blows')).toBeLessThan(hpAfter('action'));
      for (let round = 0; round < 99 && view.status === 'playing'; round++)
        view = preview(view, 'wait').view;
      expect([view.status, preview(view, 'wait')]).toEqual([
        'lost',
        { refusal: { why: 'game-over' } },
      ]);
    });

    test('says what is wrong with its arguments', () => {
      expect(() => preview(fight(), 'wait')).toThrow(/needs a view of rules 3/);
      expect(() => preview(viewOf(newGame({ seed: 1, map: '@.' })), 'wait')).toThrow(BadInput);
      expect(() => preview(viewOf(fight()), 'dance')).toThrow(BadInput);
      expect(() => preview(viewOf(fight()), 'wait', 'rond')).toThrow(/round/);
    });
  });

  test('takes a mod that is for it', () => {
    const mods = [{ format: 1, rules: 3, collision: 77 }];
    expect(viewOf(newGame({ seed: 1, mode: 'duel', mods })).known.content.collision).toBe(77);
    expect(library.contentFor({ mode: 'saga', mods }).collision).toBe(77);
  });
});

describe('mods', () => {
  const file = path.join(ROOT, 'examples/mods/watermill.json');

  test('a path, an object and ready tables all give the game of --mod', async () => {
    const mod = JSON.parse(fs.readFileSync(file, 'utf8'));
    const content = contentFor({ mode: 'saga', mods: [mod] });
    const { hash } = await shell().json('run --seed 3 --mode saga --difficulty easy --mod', file);
    for (const given of [{ mods: [file] }, { mods: [mod] }, { content }])
      expect(report(newGame({ seed: 3, mode: 'saga', difficulty: 'easy', ...given })).hash).toBe(
        hash,
      );
    expect(content).not.toEqual(contentFor({ mode: 'saga', rules: 2 }));
  });

  const circular = { format: 1 };
  circular.species = circular;

  test.each([
    ['nowhere.json', 'Cannot read the mod nowhere.json'],
    [{ format: 1, species: { wolf: { powr: 3 } } }, /In the mod mods\[1\], species.wolf.powr/],
    [undefined, 'The mod mods[1] is not an object'],
    [circular, 'cannot be written as JSON'],
  ])('a bad one is named: %#', (mod, words) => {
    const making = () => newGame({ seed: 1, mods: [{ format: 1 }, mod] });
    expect(making).toThrow(BadInput);
    expect(making).toThrow(words);
  });
});

describe('docs/library.md', () => {
  const page = fs.readFileSync(path.join(ROOT, 'docs/library.md'), 'utf8');

  /** The names in the first column of the table under a heading. */
  function tabled(heading) {
    const section = page.split(/^(?=#+ )/m).find((text) => text.startsWith(`${heading}\n`));
    const cells = section.match(/^\| `[^|]*/gm).join('');
    return [...cells.matchAll(/`(\w+)[^`]*`/g)].map(([, name]) => name).sort();
  }

  function turnFields() {
    let fields;
    const bot = (_, turn) => ((fields = Object.keys(turn)), 'wait');
    play(newGame({ seed: 1, map: '@.' }), '', { bot, maxRounds: 1 });
    return fields;
  }

  test.each([
    ['## Exports', () => Object.keys(library)],
    ['## Options of a game', () => OPTION_NAMES],
    ['## Scripts and errands', () => PLAY_OPTION_NAMES],
    ['## Bot files', turnFields],
  ])('has a row under "%s" for all that there is, and no more', (heading, names) => {
    expect(tabled(heading)).toEqual(names().toSorted());
  });
});

test('a program may change a row of its own tables between games', () => {
  const content = structuredClone(contentFor());
  const index = content.species.findIndex(({ id }) => id === 'goblin');
  const goblinHp = (hp) => {
    content.species[index] = { ...content.species[index], hp };
    return observe(newGame({ seed: 1, mode: 'duel', enemy: 'goblin', content })).duel.maxHp;
  };
  expect([11, 22].map(goblinHp)).toEqual([11, 22]);
});

test("a number changed in place in a monster's row plays as it does in a fresh copy", () => {
  const played = (content) => {
    const game = newGame({ seed: 1, mode: 'duel', enemy: 'goblin', content });
    play(game, 'light*3');
    return observe(game);
  };
  const content = structuredClone(contentFor());
  const goblin = content.species.find(({ id }) => id === 'goblin');
  const numbers = Object.keys(goblin).filter((key) => typeof goblin[key] === 'number');
  expect(numbers).toContain('damage');
  for (const key of numbers) {
    played(content);
    goblin[key] += 3;
    expect([key, played(content)]).toEqual([key, played(structuredClone(content))]);
  }
});

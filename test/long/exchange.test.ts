// Previews and sparring play the same exchange as the game, so they must never disagree with it.
import fc from 'fast-check';
import { preview } from '../../src/game/advisor/preview';
import { step } from '../../src/game/game';
import { applyMod } from '../../src/game/mods/apply';
import { parseCommand } from '../../src/game/notation/command-text';
import { viewOf } from '../../src/game/view/view';
import { duelOption } from '../../src/game/wording/duel-menu';
import { describeEffects } from '../../src/game/wording/effects';
import { describeCell } from '../../src/game/wording/look';
import { copyOf } from '../../src/rules/combat/copy-bout';
import { whyNotPlay } from '../../src/rules/combat/exchange';
import { WORST_LUCK } from '../../src/rules/combat/luck';
import { spar } from '../../src/rules/combat/sparring';
import { effects, moves, STATUS_IDS } from '../support/effects';
import { campaign, enemy, play, sheet, STILL, unlucky, vitals } from '../support/games';

const WORDS =
  'light light heavy heavy defend heal special flask repair burn shout use:shell use:health circle:up circle:down circle:left circle:right';
const commands = fc.array(
  fc.constantFrom(...WORDS.split(' ').map((word) => parseCommand(word, STILL))),
  { minLength: 8, maxLength: 25 },
);
const heroes = fc.constantFrom('assassin', 'knight', 'wizard');
const foes = fc.constantFrom('goblin', 'skeleton', 'vampire', 'dragon');
const LETTERS = { goblin: 'g', skeleton: 'z', vampire: 'V', dragon: 'D' };
/** Five rows of seven, with the fighters put in the middle. */
const ground = fc.array(fc.constantFrom(...'........"#~T&%YOX'), { minLength: 35, maxLength: 35 });

function duelOn(cells, hero, foe, content) {
  const letters = cells.toSpliced(16, 2, '@', LETTERS[foe]).join('');
  const game = unlucky(campaign(letters.match(/.{7}/g).join('/'), { hero, content }));
  Object.assign(vitals(game), { hp: 300, maxHp: 300, mp: 120, maxMp: 120 });
  Object.assign(sheet(game), { pack: { star: 1, shell: 2, health: 1 }, coins: 5, level: 10 });
  step(game, { type: 'move', direction: 'right' });
  return game;
}

/** Plays the commands in the game and, from the first view alone, in the head. */
function expectAgreement(game, script) {
  const real = game.world.duel?.enemy;
  const imagined = real && copyOf(viewOf(game).duel.bout);
  const gauges = (hero, foe, { armour, flask, kits, pack }) => [
    hero,
    foe,
    armour,
    flask,
    kits,
    pack,
  ];
  for (const command of script) {
    const view = viewOf(game);
    if (!view.duel) return;
    expect([command, whyNotPlay(imagined, command)]).toEqual([command, view.refusal(command)]);
    if (view.refusal(command)) continue;
    const { end } = preview(view.duel.bout, command);
    step(game, command);
    spar(imagined, command, WORST_LUCK);
    for (const bout of [end, imagined]) {
      expect([command, bout.outcome === null]).toEqual([command, game.world.duel !== null]);
      expect([command, bout.hero.vitals.hp]).toEqual([command, vitals(game).hp]);
      if (bout.outcome) continue;
      expect([command, ...gauges(bout.hero.vitals, bout.enemy.vitals, bout.hero.sheet)]).toEqual([
        command,
        ...gauges(vitals(game), real.vitals, sheet(game)),
      ]);
    }
  }
}

test('under rules 1, on any ground', () => {
  fc.assert(
    fc.property(ground, heroes, foes, commands, (cells, hero, foe, script) =>
      expectAgreement(duelOn(cells, hero, foe, STILL), script),
    ),
    { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 200) },
  );
});

const TOLLS = {
  wall: { name: 'Wall', against: ['rock', 'oldTree', 'tree'], damage: 6 },
  water: { name: 'Water', against: ['water', 'borsch'], damage: 0, inflicts: { itch: 3 } },
};

const mods = fc
  .record({
    own: effects(14),
    foe: effects(10),
    first: moves,
    later: moves,
    statuses: fc.tuple(effects(4), effects(4)),
    saps: fc.boolean(),
  })
  .map(({ own, foe, first, later, statuses, saps }) => (hero, id) => ({
    format: 1,
    statuses: Object.fromEntries(
      STATUS_IDS.map((name, index) => [
        name,
        { name, about: '', harmful: index === 0, fades: 1, most: 9, effects: statuses[index] },
      ]),
    ),
    tolls: TOLLS,
    heroes: { [hero]: { effects: own } },
    species: {
      [id]: {
        effects: foe,
        moves: first,
        phases: [{ name: 'Rage', about: '', below: 60, moves: later }],
      },
      borsch: saps ? { inflicts: { itch: 2 } } : {},
    },
    duel: { unarmoured: 150, quickRepair: true, heal: { cleanses: true } },
  }));

test('with random rows of effects and moves, on any ground', () => {
  fc.assert(
    fc.property(mods, ground, heroes, foes, commands, (modFor, cells, hero, foe, script) => {
      const content = applyMod(STILL, modFor(hero, foe));
      expect(
        describeEffects(
          content,
          content.heroes.find(({ id }) => id === hero),
          'hero',
        ),
      ).not.toMatch(/undefined|NaN|object/);
      expectAgreement(duelOn(cells, hero, foe, content), script);
    }),
    { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 150) },
  );
});

test('beside borsch, Look, the menu and `fight` all count its sap', () => {
  const game = unlucky(campaign('@g&'));
  expect(describeCell(viewOf(game), 1).outcome).toContain('Light attacks alone win in 3,');
  play(game, 'right light');
  expect(enemy(game).hp).toBe(80 - 20 - 12 - 2 - 20);
  const view = viewOf(game);
  expect(duelOption(view, view.duel, { type: 'light' }).answer).toBe('take 11, win');
  play(game, 'fight');
  expect([game.world.round, game.world.duel]).toEqual([3, null]);
});

test('effects that trigger each other for ever are stopped, and the duel goes on', () => {
  const echo = [
    { on: 'harmed', do: { damage: 0 } },
    { on: 'hit', do: { damage: 1 } },
  ];
  const content = applyMod(STILL, {
    format: 1,
    heroes: { knight: { effects: [echo[0], ...echo] } },
  });
  const game = campaign('@g', { content });
  const stopped = play(game, 'right light light').filter(({ type }) => type === 'chain-stopped');
  expect(stopped[0]).toMatchObject({ source: 'Knight' });
  expect([game.world.round, enemy(game).hp]).toEqual([3, 80 - 2 * (12 + 1 + 2)]);
});

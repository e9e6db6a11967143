// The rules that keep one trick from deciding every duel.
import { viewOf } from '../../src/game/view/view';
import { duelOption } from '../../src/game/wording/duel-menu';
import { refusal } from '../support/games';
import { outcome, RULES, WALL } from './support';

test.each([
  [[150, 150], 40],
  [[150, 150, 130], 46],
  [[50, 50], 5],
  [[200, 200, 50], 30],
])('scales of %j make a blow of 20 into %i', (scales, dealt) => {
  const effects = scales.map((scale) => ({ on: 'struck', do: { scale } }));
  expect(outcome('right light', { dummy: { effects } }).dealt).toBe(dealt);
});

test('a shout in a duel needs a turn of something else before the next', () => {
  expect(refusal(outcome('right shout').game, 'shout')).toMatch(/breath/);
  expect(outcome('right shout light shout').unnerved).toBe(40);
});

test("the menu gives Burn's damage as talents change it", () => {
  const view = viewOf(outcome('right', { hero: 'wizard', talents: ['pyromancy'] }).game);
  expect(duelOption(view, view.duel, { type: 'burn' }).effect).toBe('7 a round for 4');
});

test('a monster pays a toll again in a new phase, and only then', () => {
  const phases = [
    {
      name: 'Later',
      about: 'Worse.',
      below: 92,
      moves: [{ name: 'Poke', kind: 'hit', damage: 10 }],
    },
  ];
  const toll = RULES.tolls.find(({ id }) => id === 'wall').damage;
  const dealt = (dummy) => outcome('right heavy*4', { ...WALL, dummy }).dealt;
  expect([dealt({}), dealt({ phases })]).toEqual([4 * 30 + toll, 4 * 30 + 2 * toll]);
});

test.each([
  ['shell', ['sling'], '18 damage, always hits'],
  ['shell', [], '10 damage, always hits'],
  ['boomerang', ['sling'], '35 damage; 50% of the time, to you'],
])('the menu gives what a %s does with %j', (item, relics, effect) => {
  const view = viewOf(outcome('right', { relics, carrying: { pack: { [item]: 1 } } }).game);
  expect(duelOption(view, view.duel, { type: 'use', item }).effect).toBe(effect);
});

test.each([
  ['berries', [], 'inflict 6 poison'],
  ['berries', [{ on: 'receive', if: { status: 'poison' }, do: { set: 0 } }], 'no use'],
  ['berries', [{ on: 'receive', if: { status: 'poison' }, do: { add: 2 } }], 'inflict 8 poison'],
  ['guarana', [], 'gain 4 fury'],
])('the menu gives what %s would do to a foe with %j', (item, effects, effect) => {
  const setting = { dummy: { effects }, carrying: { pack: { [item]: 1 } } };
  const view = viewOf(outcome('right', setting).game);
  expect(duelOption(view, view.duel, { type: 'use', item }).effect).toBe(effect);
});

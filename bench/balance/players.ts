// The players of the balance sweep: the bots, and variations on them.
import { firstLegal, forbidding, type Bot } from '../../src/bots/bot';
import { careful, carefulUntil, DRAGON_LEVEL } from '../../src/bots/careful/careful';
import { graze } from '../../src/bots/careful/detours';
import { hunters } from '../../src/bots/careful/encounters';
import { goHome } from '../../src/bots/careful/homesteading';
import { masher, masherUntil } from '../../src/bots/masher';
import { random } from '../../src/bots/random';
import { DIRECTIONS } from '../../src/core/grid';
import type { View } from '../../src/game/view/view';
import type { Command } from '../../src/rules/round/commands';
import { HOME } from '../../src/rules/world/place-names';

type Trick = (view: View) => Command | null | false;

/** The masher with one trick. He also rests at home, or he would seldom live to use it on the Dragon. */
function withTrick(trick: Trick, otherwise: Bot = masher): Bot {
  return (view) => {
    const { duel, champion, homestead, map, hero } = view;
    const wanted = map.placeAt(hero!.cell) === HOME ? 100 : 70;
    const rests = !duel && champion!.hp * 100 < champion!.maxHp * wanted;
    return firstLegal(view, rests && goHome(view, homestead!), trick(view)) ?? otherwise(view);
  };
}

const closing = (view: View, steps: number): boolean =>
  hunters(view).some(({ cell }) => view.map.grid.steps(cell, view.hero!.cell) <= steps);

const thorns = DIRECTIONS.map((direction): Command => ({
  type: 'plant',
  tree: 'thorn',
  direction,
}));

export const TRICKS = {
  rest: withTrick(() => null),
  burn: withTrick(
    (view) => closing(view, 1) && !view.duel?.bout.enemy.species.guardsLair && { type: 'burn' },
  ),
  thorns: withTrick((view) => closing(view, 3) && firstLegal(view, ...thorns)),
  shouting: withTrick(({ duel }) => !!duel && { type: 'shout' }),
  fleeing: withTrick(
    ({ duel, champion }) => !!duel && champion!.hp * 3 < champion!.maxHp && { type: 'flee' },
  ),
  guarana: withTrick((view) => !view.duel && graze(view)),
  grinding: withTrick(() => null, masherUntil(10)),
};

/** Never sows or mends, and lets the insurers do as they like. It still rests by what is left. */
const absentee: Bot = (view) =>
  careful({
    ...forbidding(view, ['sow', 'mend']),
    homestead: view.homestead && { ...view.homestead, callers: 0, announced: null },
  });

export const PLAYERS: Record<string, Bot> = {
  careful,
  masher,
  random,
  absentee,
  unhealed: (view) => careful(forbidding(view, ['heal'])),
  patient: carefulUntil(DRAGON_LEVEL + 2),
  ...TRICKS,
};

// The players of the tuning sweep: the bots, and `careful` with one habit changed.
import { botNamed } from '../../src/bots';
import { firstLegal, forbidding, type Bot } from '../../src/bots/bot';
import { careful } from '../../src/bots/careful/careful';
import { answerOffer } from '../../src/bots/careful/saga/offers';
import { Dice } from '../../src/core/dice';
import { BARE_GROUND } from '../../src/rules/combat/ground';
import { rowOfChoice } from '../../src/rules/saga/offers';

export interface Player {
  bot: Bot;
  difficulty?: string;
  ordeal?: number;
}

export const TAGS = ['poison', 'fire', 'riposte', 'drive', 'shout', 'wild'];

/** Takes any choice that he can, and with no room first drops any relic. */
const randomOffers: Bot = (view) => {
  const offer = view.duel ? null : view.saga!.offer;
  if (!offer) return careful(view);
  const { relics = [], talents = [] } = view.champion!;
  const dice = Dice.seeded(view.seed, `${view.round} ${offer.from} ${talents.length}`);
  const choices = dice.shuffled(
    offer.choices.map((_, index) => ({ type: 'choose', n: index + 1 }) as const),
  );
  if (view.refusal(choices[0]!)?.why === 'no-room')
    return { type: 'drop', relic: dice.pick(relics)! };
  return firstLegal(view, ...choices) ?? { type: 'pass' };
};

/** Fights as though every duel were on open ground, and so never circles or plants. */
const noGround: Bot = (view) => {
  const { duel } = view;
  return careful({
    ...forbidding(view, ['circle', 'plant']),
    duel: duel && { ...duel, bout: { ...duel.bout, ground: BARE_GROUND } },
  });
};

/** Knows that lords are fed, and does nothing about it. */
const noLarders: Bot = (view) => {
  const sites = view.saga!.sites().map((site) => ({ ...site, larder: null }));
  return careful({ ...view, saga: { ...view.saga!, sites: () => sites } });
};

/** Never sows, mends, builds or signs, and lets the insurers do as they like. He still rests by what is left. */
const noHomestead: Bot = (view) =>
  careful({
    ...forbidding(view, ['sow', 'mend', 'build', 'sign']),
    homestead: view.homestead && { ...view.homestead, callers: 0, announced: null },
  });

/** Takes and keeps whatever has the tag, and otherwise chooses as he would. */
const leaningOn =
  (tag: string): Bot =>
  (view) => {
    const offer = view.duel ? null : view.saga!.offer;
    if (!offer) return careful(view);
    return answerOffer(view, offer, (choice) => {
      const thing = rowOfChoice(view.content, choice);
      return 'tags' in thing && thing.tags.includes(tag);
    });
  };

export const ABLATIONS = {
  'random-offers': randomOffers,
  'no-ground': noGround,
  'no-larders': noLarders,
  'no-homestead': noHomestead,
};

export const PLAYERS: Record<string, Player> = {
  careful: { bot: careful },
  novice: { bot: botNamed('novice') },
  'novice-easy': { bot: botNamed('novice'), difficulty: 'easy' },
  masher: { bot: botNamed('masher') },
  'ordeal-5': { bot: careful, ordeal: 5 },
  'ordeal-10': { bot: careful, ordeal: 10 },
  ...Object.fromEntries(Object.entries(ABLATIONS).map(([name, bot]) => [name, { bot }])),
  ...Object.fromEntries(TAGS.map((tag) => [tag, { bot: leaningOn(tag) }])),
};

// Answering offers.
import { least } from '../../../core/arithmetic';
import type { View } from '../../../game/view/view';
import type { Command } from '../../../rules/commands';
import { rowOfChoice, type Offer } from '../../../rules/saga/offers';
import type { Choice, Gift } from '../../../rules/saga/tables';
import { buildWorth, relicGain, yearAhead } from './worth';

/** What some verbs are worth to him now, in HP. */
export function giftWorth(view: View, gives: Gift['do'], price: number = 0): number {
  const { champion, content } = view;
  const { hp, maxHp, armour, flask, kits, seeds } = champion!;
  const { chivalry = 0, shell = 0, star = 0, mushroom = 0 } = gives.stow ?? {};
  return (
    1.5 * (gives.vigour ?? 0) -
    0.4 * (gives.suffer ?? 0) +
    0.5 * Math.min(gives.mp ?? 0, champion!.maxMp - champion!.mp) +
    (1 + 2.5 * yearAhead(view)) * ((gives.coins ?? 0) - price) +
    (seeds < 3 ? 4 : 2) * (gives.seeds ?? 0) +
    (kits < 2 ? 14 : 7) * (gives.kits ?? 0) +
    Math.min(gives.armour ?? 0, content.duel.armour - armour) +
    0.3 * Math.min(gives.heal ?? 0, maxHp - hp) +
    12 * Math.min(gives.flask ?? 0, content.duel.flaskCharges - flask) +
    13 * chivalry +
    9 * shell +
    6 * (star + mushroom)
  );
}

/** What the offer behind a bargain or a building is likely to be worth. */
export const ANOTHER_OFFER = 55;

/**
 * Tries each choice in its head against what is still to come. With no room, it drops its worst relic
 * first. What it `prefers` it takes and keeps whatever the worth.
 */
export function answerOffer(
  view: View,
  { choices }: Offer,
  prefers: (choice: Choice) => boolean = () => false,
): Command {
  const champion = view.champion!;
  const keeps = (id: string): boolean => prefers({ kind: 'relic', id });
  const options = choices.flatMap((choice, index): { command: Command; gain: number }[] => {
    const command: Command = { type: 'choose', n: index + 1 };
    const liking = prefers(choice) ? 1000 : 0;
    if (choice.kind === 'gift') {
      const { do: gives, price, then } = rowOfChoice(view.content, choice) as Gift;
      return view.refusal(command)
        ? []
        : [{ command, gain: giftWorth(view, gives, price) + (then ? ANOTHER_OFFER : 0) }];
    }
    if (choice.kind === 'talent') {
      const talents = [...(champion.talents ?? []), choice.id];
      return [
        {
          command,
          gain:
            1000 + liking + buildWorth(view, { ...champion, talents }) - buildWorth(view, champion),
        },
      ];
    }
    const { gain, drop } = relicGain(view, choice.id, keeps);
    if (drop === undefined)
      return view.refusal(command) ? [] : [{ command, gain: 5 + liking + gain }];
    return [
      {
        command: { type: 'drop', relic: drop },
        gain: gain + (keeps(drop) ? liking - 1000 : liking),
      },
    ];
  });
  const best = least(options, ({ gain }) => -gain);
  return best && best.gain > 0 ? best.command : { type: 'pass' };
}

// Answering offers.
import { least } from '../../core/arithmetic';
import { buildWorth } from '../../game/advisor/plan';
import type { View } from '../../game/view/view';
import type { Command } from '../../rules/commands';
import { rowOfChoice, type Offer } from '../../rules/saga/offers';
import type { Gift } from '../../rules/saga/tables';

/** What a gift is worth to him now, in HP. */
function giftWorth({ champion, content }: View, { do: gives, price = 0, then }: Gift): number {
  const { hp, maxHp, armour, flask, kits, seeds } = champion!;
  const { chivalry = 0, shell = 0, star = 0, mushroom = 0 } = gives.stow ?? {};
  return (
    (then ? 45 : 0) +
    1.5 * (gives.vigour ?? 0) -
    0.4 * (gives.suffer ?? 0) +
    0.5 * Math.min(gives.mp ?? 0, champion!.maxMp - champion!.mp) +
    2 * ((gives.coins ?? 0) - price) +
    (seeds < 3 ? 4 : 1) * (gives.seeds ?? 0) +
    (kits < 2 ? 14 : 7) * (gives.kits ?? 0) +
    Math.min(gives.armour ?? 0, content.duel.armour - armour) +
    0.3 * Math.min(gives.heal ?? 0, maxHp - hp) +
    12 * Math.min(gives.flask ?? 0, content.duel.flaskCharges - flask) +
    13 * chivalry +
    9 * shell +
    6 * (star + mushroom)
  );
}

/** Tries each choice in its head against what is still to come. With no room, it drops its worst relic first. */
export function answerOffer(view: View, { choices }: Offer): Command {
  const { content } = view;
  const champion = view.champion!;
  const { relics = [], talents = [] } = champion;
  const full = relics.length >= content.saga!.relicRoom;
  const options = choices.flatMap((choice, index): { command: Command; worth: number }[] => {
    const command: Command = { type: 'choose', n: index + 1 };
    if (choice.kind === 'gift' && view.refusal(command)) return [];
    if (choice.kind === 'gift')
      return [{ command, worth: giftWorth(view, rowOfChoice(content, choice) as Gift) }];
    if (choice.kind === 'talent')
      return [
        { command, worth: buildWorth(view, { ...champion, talents: [...talents, choice.id] }) },
      ];
    const holding = (kept: readonly string[]): number =>
      buildWorth(view, { ...champion, relics: [...kept, choice.id] });
    if (!full) return [{ command, worth: holding(relics) }];
    return relics.map((relic) => ({
      command: { type: 'drop', relic },
      worth: holding(relics.filter((id) => id !== relic)),
    }));
  });
  const keeping =
    choices[0]?.kind === 'relic'
      ? [
          {
            command: { type: 'pass' } as const,
            worth: buildWorth(view, champion) + (full ? 1 : -5),
          },
        ]
      : [];
  return least([...options, ...keeping], ({ worth }) => -worth)?.command ?? { type: 'pass' };
}

import { glossaryFor, heldCards } from '../../game/old-saga/wording/build';
import { describeArmour, describeBonus, describeSpecial } from '../../game/wording/abilities';
import { describeEffects } from '../../game/wording/effects';
import type { GameController } from '../controller/game-controller';
import type { Pane } from '../drawing/canvas';
import { INK } from '../drawing/palette';
import { wrapSpans, type Text } from '../drawing/text';
import type { Screen } from '../screen';
import { confirm, tellUser } from '../screens/popup';
import type { Key } from '../terminal/keys';
import { cardLines } from '../widgets/card';
import { drawHeader, drawHints, drawRule, type Hint } from '../widgets/frame';
import { Menu, type MenuItem } from '../widgets/menu';

/** The hero's relics and talents, and what each does. */
export class BuildScreen implements Screen {
  private readonly menu = new Menu(() => this.items());

  constructor(private readonly controller: GameController) {}

  private get held(): ReturnType<typeof heldCards> {
    return heldCards(this.controller.session.view);
  }

  private items(): MenuItem[] {
    return this.held.map(({ name, kind }) => ({
      label: name,
      detail: kind.split(' ')[0]!.toLowerCase(),
      pick() {},
    }));
  }

  draw(pane: Pane): void {
    const { view } = this.controller.session;
    const { content } = view;
    const { heroClass, level, relics = [], xp } = view.champion!;
    const next =
      level < content.duel.topLevel
        ? ` · ${level * content.duel.xpPerLevel - xp} XP to the next`
        : '';
    drawHeader(
      pane,
      `${heroClass.name}, level ${level}`,
      `relics ${relics.length} of ${content.saga?.relicRoom ?? 0}${next}`,
    );
    drawRule(pane, 1);
    const body = pane.part(0, 2, pane.width, pane.height - 3);
    this.menu.draw(body.part(0, 0, 33));
    const card = this.held[this.menu.index];
    if (!card) body.text(2, 0, 'No talents or relics yet.', INK.soft);
    const page = body.part(35, 0, Math.min(70, body.width - 36));
    const paragraph = (words: string): Text[] => wrapSpans([[words, INK.soft]], page.width);

    const own = [
      `${heroClass.bonus.name}: ${describeBonus(heroClass)}.`,
      `${heroClass.special.name}: ${describeSpecial(heroClass)}. ${describeEffects(content, heroClass, 'hero', heroClass)}`,
      `Armour ${describeArmour(heroClass)}.`,
    ];
    const lines = card
      ? [
          [[card.name, INK.heading]] as Text,
          ...cardLines(card, page.width),
          '',
          ...glossaryFor(content, card.exact).flatMap(paragraph),
        ]
      : [];
    lines.forEach((line, y) => page.text(0, y, line));
    const foot = own.flatMap(paragraph);
    if (lines.length + foot.length < page.height)
      foot.forEach((line, y) => page.text(0, page.height - foot.length + y, line));
    const dropping: Hint[] = card?.relic ? [['d', 'drop']] : [];
    drawHints(pane, [['down', 'choose', '↑↓'], ...dropping, ['escape', 'back']], (key) =>
      this.press(key),
    );
  }

  press(key: Key): void {
    const { app, session } = this.controller;
    const card = this.held[this.menu.index];
    if (key === 'd' && card?.relic) {
      const command = { type: 'drop', relic: card.relic } as const;
      const refusal = session.whyNot(command);
      const words = `You would leave the ${card.name} behind for good.`;
      if (refusal) tellUser(app, 'Not now', refusal);
      else confirm(app, 'Drop it?', words, 'Drop it', () => session.send(command));
    } else if (key === 'escape' || key === 'q' || app.keys.intentOf(key) === 'build') app.pop();
    else this.menu.press(key);
  }
}

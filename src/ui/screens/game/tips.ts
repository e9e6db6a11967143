import { nextTip, type Tip } from '../../../game/wording/tips';
import { noteTipGiven, tipsGiven } from '../../../storage/tips';
import type { GameController } from '../../controller/game-controller';
import type { Intent } from '../../keys/keymap';
import { keyLabel } from '../../widgets/frame';

/** A tip stays for this many of the player's own orders. A journey that he orders ends it sooner. */
const SHOWN_FOR = { orders: 4, rounds: 8 };

/** Explains a thing in one line, the first time that it matters to this player. */
export class Tips {
  private readonly given: Set<string>;
  private shown: { tip: Tip; orders: number; round: number } | null = null;

  constructor(private readonly controller: GameController) {
    this.given = tipsGiven(controller.app.folders);
  }

  current(): string | undefined {
    const { app, session, orders } = this.controller;
    if (!app.preferences.settings.tips) return undefined;
    const { round } = session.view;
    const ordersSince = orders - (this.shown?.orders ?? -Infinity);
    const leftBehind = ordersSince > 0 && round - (this.shown?.round ?? 0) >= SHOWN_FOR.rounds;
    if (ordersSince >= SHOWN_FOR.orders || leftBehind) {
      const tip = nextTip(session.view, this.given);
      this.shown = tip ? { tip, orders, round } : null;
      if (tip) {
        this.given.add(tip.id);
        noteTipGiven(app.folders, tip.id);
      }
    }
    const keyOf = (_: string, intent: Intent): string => keyLabel(app.keys.keyOf(intent));
    return this.shown ? `Tip: ${this.shown.tip.text.replace(/\{(\w+)\}/g, keyOf)}` : undefined;
  }
}

import { nextTip } from '../../../game/wording/tips';
import type { Intent } from '../../keymap';
import type { Sitting } from '../../sitting';
import { keyLabel } from '../../widgets/frame';

const SHOWN_FOR_ROUNDS = 6;
/** By this round of a game, a player has no more use for them. */
const LAST_ROUND = 600;

/** Explains a thing in one line, the first time that it matters. */
export class Tips {
  private readonly given = new Set<string>();
  private shown: { text: string; since: number } | null = null;

  constructor(private readonly sitting: Sitting) {}

  current(): string | undefined {
    const { app, session } = this.sitting;
    const { view } = session;
    if (!app.preferences.settings.tips || view.round > LAST_ROUND) return undefined;
    if (!this.shown || view.round - this.shown.since >= SHOWN_FOR_ROUNDS) {
      const text = nextTip(view, (tip) => this.given.has(tip));
      if (text) this.given.add(text);
      this.shown = text ? { text, since: view.round } : null;
    }
    const text = this.shown?.text.replace(/\{(\w+)\}/g, (_, intent: Intent) =>
      keyLabel(app.keys.keyOf(intent)),
    );
    return text && `Tip: ${text}`;
  }
}

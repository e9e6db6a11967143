import {
  CHOICES,
  settingsPath,
  type Choice,
  type Settings,
  type SettingsEdit,
} from '../../storage/settings';
import { forgetTips } from '../../storage/tips';
import type { App } from '../app';
import type { Pane } from '../drawing/canvas';
import { INK } from '../drawing/palette';
import { BINDINGS, INTENTS, type Intent } from '../keys/keymap';
import type { Screen } from '../screen';
import type { Key } from '../terminal/keys';
import { drawHeader, drawHints, drawRule, keyLabel } from '../widgets/frame';
import { Menu, type MenuItem } from '../widgets/menu';
import { reportingBadInput } from './popup';

const LABELS: Record<Choice, string> = {
  theme: 'Colours',
  depth: 'Colour depth',
  glyphs: 'Characters',
  ambiguousWidth: 'Ambiguous width',
  animation: 'Animation',
  tips: 'First-time tips',
};
/** These keep their meaning, so that menus and duels always work. */
const RESERVED = ['escape', 'enter', 'tab', 'wheel-up', 'wheel-down'];

export class SettingsScreen implements Screen {
  private readonly menu = new Menu(() => this.items());
  private binding: Intent | null = null;

  constructor(private readonly app: App) {}

  draw(pane: Pane): void {
    drawHeader(pane, 'Settings', settingsPath(this.app.folders));
    drawRule(pane, 1);
    this.menu.draw(pane.part(0, 2, Math.min(100, pane.width), pane.height - 3));
    drawHints(
      pane,
      this.binding
        ? [['escape', 'keep the keys that it has']]
        : [
            ['enter', 'change'],
            ['down', 'choose', '↑↓'],
            ['escape', 'back'],
          ],
      (key) => this.press(key),
    );
  }

  press(key: Key): void {
    const { binding } = this;
    this.binding = null;
    if (binding && !RESERVED.includes(key)) this.bind(binding, key);
    else if (!binding && !this.menu.press(key) && (key === 'escape' || key === 'q')) this.app.pop();
  }

  private change(changes: Partial<Settings> | SettingsEdit): void {
    if ('tips' in changes && changes.tips) forgetTips(this.app.folders);
    reportingBadInput(this.app, 'Changed, but not kept', () =>
      this.app.preferences.change(changes),
    );
  }

  /** Arrows and the numpad stay on a direction when a letter is bound to it. */
  private bind(intent: Intent, key: Key): void {
    const kept = BINDINGS[intent].keys.filter(
      (usual: Key) => /^(\d|.*(up|down|left|right))$/.test(usual) && usual !== key,
    );
    this.change((settings) => {
      const others = Object.entries(settings.keys).map(([name, keys]) => [
        name,
        keys.filter((bound) => bound !== key),
      ]);
      return { keys: { ...Object.fromEntries(others), [intent]: [key, ...kept] } };
    });
  }

  private items(): MenuItem[] {
    const { preferences, keys } = this.app;
    const choices = (Object.keys(CHOICES) as Choice[]).map((name): MenuItem => {
      const values: readonly (string | boolean)[] = CHOICES[name];
      const value = preferences.settings[name];
      return {
        label: LABELS[name],
        detail: [[value === true ? 'on' : value === false ? 'off' : value, INK.key]],
        pick: () => this.change({ [name]: values[(values.indexOf(value) + 1) % values.length] }),
      };
    });
    const bindings = INTENTS.map((intent): MenuItem => ({
      label: `Key: ${intent.replace('-', ' ')}`,
      detail:
        this.binding === intent
          ? [['Press the new key...', INK.danger]]
          : [
              [(keys.keysOf(intent).map(keyLabel).join(' ') || 'none').padEnd(18), INK.key],
              BINDINGS[intent].does,
            ],
      pick: () => (this.binding = intent),
    }));
    return [
      ...choices,
      {
        label: 'Usual keys',
        detail: 'undo every change below',
        pick: () => this.change({ keys: {} }),
      },
      ...bindings,
    ];
  }
}

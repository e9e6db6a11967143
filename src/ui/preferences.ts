import type { Folders } from '../storage/folders';
import { editSettings, readSettings, type Settings, type SettingsEdit } from '../storage/settings';
import { INTENTS, Keymap } from './keys/keymap';
import type { Environment } from './terminal/colour-depth';
import { isEastAsian, themeOf, type Theme } from './themes/theme';

/** The settings in force: the saved ones, under any given as flags for this launch alone. */
export class Preferences {
  /** What is wrong with the settings file, if anything. */
  readonly fault: string | undefined;
  private readonly saved: Settings;
  private unwritten: SettingsEdit[] = [];

  constructor(
    private readonly folders: Folders,
    private readonly env: Environment,
    private readonly flags: Partial<Settings> = {},
  ) {
    ({ settings: this.saved, fault: this.fault } = readSettings(folders, INTENTS));
  }

  get settings(): Settings {
    return { ...this.saved, ...this.flags };
  }

  get theme(): Theme {
    return themeOf(this.settings, this.env);
  }

  /** Advice for one whose terminal may draw the map ragged, until he has said whether it does. */
  get widthHint(): string | undefined {
    if (this.settings.ambiguousWidth !== 'auto' || this.theme.ascii || !isEastAsian(this.env))
      return undefined;
    return 'If rows look ragged, set Ambiguous width to wide in the settings; if not, narrow ends this note.';
  }

  get keys(): Keymap {
    return new Keymap(this.saved.keys);
  }

  /** Takes effect even if it cannot be written, which throws BadInput. */
  change(change: Partial<Settings> | SettingsEdit): void {
    const edit = typeof change === 'function' ? change : () => change;
    const changes = edit(this.saved);
    Object.assign(this.saved, changes);
    for (const name of Object.keys(changes)) delete this.flags[name as keyof Settings];
    this.unwritten.push(edit);
    editSettings(this.folders, this.unwritten, this.saved, INTENTS);
    this.unwritten = [];
  }
}

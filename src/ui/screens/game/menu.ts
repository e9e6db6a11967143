import type { Autosave } from '../../../play/saving/autosave';
import type { AnySession } from '../../../play/sessions/engine';
import { holdsAnything } from '../../../storage/file-kinds';
import { checkSaveName, writeNamedSave } from '../../../storage/save-file';
import { saveLabel, typedSavePath } from '../../../storage/save-names';
import type { App } from '../../app';
import { confirm, Popup, reportingBadInput } from '../popup';
import { Prompt } from '../prompt';
import { SettingsScreen } from '../settings';

/** A game of any edition, while it is on the screen. */
interface OnScreen {
  app: App;
  session: AnySession;
  autosave: Autosave;
}

function saveAs({ app, session }: OnScreen): void {
  const { saves } = app.folders;
  const write = (file: string): void =>
    reportingBadInput(app, 'Not saved', () => {
      writeNamedSave(file, session.toSave());
      session.note('good', `Saved as ${saveLabel(saves, file)}.`);
    });
  const named = (name: string): void =>
    reportingBadInput(app, 'Not saved', () => {
      const file = typedSavePath(saves, name);
      checkSaveName(file);
      if (!holdsAnything(file)) return write(file);
      const words = `There is already a save called ${saveLabel(saves, file)}.`;
      confirm(app, 'Replace it?', words, 'Replace it', () => write(file));
    });
  app.push(new Prompt(app, 'Save as', 'Give this save a name.', named));
}

/** Never walks away from a game that could not be saved without asking. */
function afterSaving({ app, autosave }: OnScreen, go: () => void): void {
  const failure = autosave.catchUp();
  if (failure === null) return go();
  const words = `${failure} "Save as" in the menu (Esc) takes a path to somewhere else.`;
  confirm(app, 'The game is not saved', words, 'Leave it anyway', go);
}

export function quit(controller: OnScreen): void {
  afterSaving(controller, () => controller.app.close());
}

export function toTitle(controller: OnScreen): void {
  afterSaving(controller, () => controller.app.showTitle());
}

export function openGameMenu(controller: OnScreen, openHelp: () => void): void {
  const { app } = controller;
  app.push(
    new Popup(app, 'Menu', [
      { key: 'r', label: 'Return to the game', pick() {} },
      { key: 's', label: 'Save as...', pick: () => saveAs(controller) },
      {
        key: 'l',
        label: 'Load...',
        pick: () =>
          afterSaving(controller, () =>
            (require('../load') as typeof import('../load')).openSaves(app),
          ),
      },
      { key: 'o', label: 'Settings', pick: () => app.push(new SettingsScreen(app)) },
      { key: '?', label: 'Help', pick: openHelp },
      { key: 't', label: 'Save and go to the title', pick: () => toTitle(controller) },
      { key: 'q', label: 'Save and quit', pick: () => quit(controller) },
    ]),
  );
}

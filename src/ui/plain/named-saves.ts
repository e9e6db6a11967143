// `save NAME`, which asks before it replaces anything but this game's own past.
import { BadInput } from '../../core/bad-input';
import { idOf } from '../../play/saving/save-id';
import type { AnySession } from '../../play/sessions/engine';
import { holdsAnything } from '../../storage/file-kinds';
import { checkSaveName, readAnySave, writeNamedSave } from '../../storage/save-file';
import { saveLabel, typedSavePath } from '../../storage/save-names';

export class NamedSaves {
  /** The file that the last line was warned of. */
  private askedAbout: string | null = null;

  constructor(
    private readonly session: AnySession,
    private readonly folder: string,
    private readonly loadedFrom?: string,
  ) {}

  /** Returns what to say. */
  save(name: string): string {
    const file = typedSavePath(this.folder, name);
    const label = saveLabel(this.folder, file);
    checkSaveName(file);
    const asks = this.askedAbout !== file && holdsAnything(file) && !this.isEarlier(file);
    this.askedAbout = asks ? file : null;
    if (asks)
      return `Not saved: there is already a save called ${label}. Give the same line again to replace it.`;
    writeNamedSave(file, this.session.toSave());
    return `Saved as ${label}.`;
  }

  /** Any other line answers no. */
  dropQuestion(): void {
    this.askedAbout = null;
  }

  private isEarlier(file: string): boolean {
    const { id, commands } = this.session;
    try {
      const save = readAnySave(file);
      const ours = idOf(save) === id || (file === this.loadedFrom && save.commands.length === 0);
      return ours && save.commands.every((command, index) => command === commands[index]);
    } catch (error) {
      if (error instanceof BadInput) return false;
      throw error;
    }
  }
}

import type { Cell } from '../../../core/grid';
import type { View } from '../../../game/view/view';
import type { App } from '../../app';
import { CursorScreen } from '../cursor';

export function openLook(app: App, view: View, cell?: Cell): void {
  app.push(new CursorScreen(app, view, null, () => {}, cell ?? CursorScreen.targets(view)[0]));
}

import { findFolders } from '../../../storage/folders';
import { openDesigner } from '../../../ui/screens/life/menu';
import type { Shell } from '../../shell/io';
import { onScreen, requireTerminal } from '../../shell/on-screen';

export async function designAction(shell: Shell): Promise<void> {
  requireTerminal(shell, 'to write a rule list in a file, use "worldgame life new --rules"');
  await onScreen(shell, findFolders(shell.io.env), openDesigner);
}

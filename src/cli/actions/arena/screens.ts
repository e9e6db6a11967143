import { Client, serverUrl } from '../../../arena/client/client';
import { Keyring } from '../../../arena/client/keyring';
import { takeSeat } from '../../../arena/client/seating';
import { findFolders } from '../../../storage/folders';
import { PlayScreen } from '../../../ui/screens/arena/play';
import { ProjectorScreen } from '../../../ui/screens/arena/projector';
import type { Shell } from '../../shell/io';
import { onScreen, requireTerminal } from '../../shell/on-screen';
import type { JoinFlags } from './flags';

export async function watchAction(url: string, shell: Shell): Promise<void> {
  const client = new Client(serverUrl(url));
  // A wrong address is told in the shell, and not on a screen.
  await client.leaderboard();
  requireTerminal(shell, `from a script, use "curl ${client.url}/leaderboard"`);
  await onScreen(shell, findFolders(shell.io.env), (app) =>
    app.push(new ProjectorScreen(app, client, client.url)),
  ).finally(() => client.close());
}

export async function joinAction(url: string, flags: JoinFlags, shell: Shell): Promise<void> {
  const client = new Client(serverUrl(url));
  await client.leaderboard();
  requireTerminal(shell, 'from a script, use curl or "worldgame arena bot"');
  const folders = findFolders(shell.io.env);
  const keyring = new Keyring(folders.data, client.url);
  const seat = await takeSeat(client, keyring, { ...flags, usual: true });
  await onScreen(shell, folders, (app) =>
    app.push(new PlayScreen(app, seat, { place: client.url })),
  ).finally(() => client.close());
}

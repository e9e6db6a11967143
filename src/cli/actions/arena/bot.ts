import { Client, serverUrl } from '../../../arena/client/client';
import { Keyring } from '../../../arena/client/keyring';
import { playAsBot } from '../../../arena/client/remote-bot';
import { takeSeat } from '../../../arena/client/seating';
import { Dice } from '../../../core/dice';
import { capitalised } from '../../../core/words';
import { freshSeed } from '../../../play/seeds/seeds';
import { findFolders } from '../../../storage/folders';
import type { Shell } from '../../shell/io';
import { standingLine, stateOfPlay } from './announcements';
import type { BotFlags } from './flags';

export async function botAction(url: string, flags: BotFlags, { io }: Shell): Promise<void> {
  const client = new Client(serverUrl(url));
  const keyring = new Keyring(findFolders(io.env).data, client.url);
  // Numbered, so that a room can all type the same command.
  const name = flags.name ?? `${capitalised(flags.strategy)} ${freshSeed().slice(-6)}`;
  const seat = await takeSeat(client, keyring, { ...flags, name, usual: false });
  io.err(`Joined as ${seat.id}. ${stateOfPlay(await client.leaderboard())}`);
  const board = await playAsBot(seat, {
    strategy: flags.strategy,
    dice: Dice.seeded(flags.seed ?? freshSeed(), 'bot'),
    paceMs: flags.pace,
    actions: flags.actions ?? Infinity,
    onAction: (message) => io.out(`${message}\n`),
    onOutage: (message) => io.err(`${message} Trying again for a minute.\n`),
  });
  if (board.status === 'over') io.out(stateOfPlay(board));
  const mine = board.ranking.find(({ id }) => id === seat.id);
  if (mine) io.out(`This bot:\n${standingLine(mine)}`);
}

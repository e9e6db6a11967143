import { BadInput } from '../../core/bad-input';
import { STATUS } from '../answer';
import type { Seat } from '../link';
import type { Client } from './client';
import type { Keyring } from './keyring';

interface Identity {
  name?: string;
  /** Of a player who registered some other way. */
  token?: string;
  joinCode?: string;
  /** Whether this is who the user is at this server when they give no name. */
  usual: boolean;
}

/** Joins a match, with a remembered token if it still works and by registering if not. */
export async function takeSeat(client: Client, keyring: Keyring, who: Identity): Promise<Seat> {
  // First, so that no token goes to a server that is not an arena.
  const prices = await client.prices();
  const known = keyring.find(who.name);
  client.token = who.token ?? known?.token;
  let answer = client.token === undefined ? undefined : await client.act({ type: 'join' });
  if (!answer || (answer.status === STATUS.noToken && who.token === undefined)) {
    const name = who.name ?? known?.name;
    if (name === undefined)
      throw new BadInput('You are new to this arena; give yourself a --name.');
    keyring.keep(name, await client.register(name, who.joinCode), who.usual);
    answer = await client.act({ type: 'join' });
  }
  if (answer.status !== STATUS.ok) throw new BadInput(answer.message);
  const { id, name } = await client.stats();
  keyring.keep(name, client.token!, who.usual);
  return { link: client, id, prices };
}

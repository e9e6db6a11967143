import fs from 'node:fs';
import path from 'node:path';
import { openMatch } from '../../src/arena/store/stored-match';
import { VOLUME_SIZE } from '../../src/arena/store/volumes';
import { scratch } from '../support/shell';
import { served } from './support';

test('a snapshot that cannot be written is a warning, and loses nothing', async () => {
  const [data, warnings] = [scratch(), []];
  const server = await served({ data, onWarning: (sentence) => warnings.push(sentence) });
  await server.enter('Ada');
  fs.mkdirSync(path.join(data, 'match/snapshot.json'));
  const [player] = server.match.arena.players.values();
  for (let left = VOLUME_SIZE; left > 0; left--) {
    player.coins = 1000;
    server.match.act(player, { type: 'buy', item: 'shell' });
  }
  await server.enter('Bob');
  expect(warnings).toEqual([expect.stringMatching(/^Cannot write the snapshot .* goes on/)]);
  await server.close();
  const { journal, match } = openMatch(data, {});
  // The start of the match, and a registration and a joining for each player.
  expect([journal.count, match.arena.players.size]).toEqual([VOLUME_SIZE + 5, 2]);
});

import fs from 'node:fs';
import path from 'node:path';
import { testWith } from '../support/tools';
import { served, until } from '../arena/support';
import { started } from '../support/servers';

const ROOT = path.join(__dirname, '../..');

testWith('bash', 'curl')('the curl walk-through in the docs works as written', async () => {
  const { url } = await served({ rate: 10 });
  const docs = fs.readFileSync(path.join(ROOT, 'docs/arena.md'), 'utf8');
  const [, script, shown] = /## Play with curl.*?```sh\n(.*?)```.*?```text\n(.*?)```/s.exec(docs);
  expect(script).toMatch(/^URL=\S+\n/);
  const { ended } = started('bash', ['-ec', script.replace(/^URL=\S+/, `URL=${url}`)]);
  expect(await ended).toEqual({ status: 0, out: shown, err: '' });
});

test('the example client plays to the end', async () => {
  const { url, match, enter } = await served({ rate: 10 });
  const sitter = await enter('Sitter');
  const client = started(process.execPath, [
    path.join(ROOT, 'examples/arena-client.mjs'),
    url,
    'Ada',
  ]);
  await until(async () => (await sitter.stats()).health < 100 || client.output.err);
  match.arena.schedule.endsAt = Date.now();
  expect(await client.ended).toMatchObject({
    status: 0,
    out: expect.stringMatching(/Finished in place 1 of 2/),
    err: '',
  });
});

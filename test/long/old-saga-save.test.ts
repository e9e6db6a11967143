import fs from 'node:fs';
import path from 'node:path';
import { shell } from '../support/shell';

test('a saga that was saved under rules 2 plays to its end, and verifies', async () => {
  const { json, worldgame } = shell();
  const folder = path.join(__dirname, '../frozen/format-2-rules-2');
  const file = path.join(
    folder,
    fs.readdirSync(folder).find((name) => name.startsWith('saga')),
  );
  expect(await json('run --bot novice --save end --load', file)).toMatchObject({
    rules: 2,
    status: 'lost',
  });
  expect((await worldgame('replay end --verify')).status).toBe(0);
});

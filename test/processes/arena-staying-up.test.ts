import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { describeOnPosix, testOnPosix } from '../support/posix';
import { fileWith, scratch } from '../support/shell';
import { served, until } from '../arena/support';
import { spawned } from '../support/servers';

testOnPosix(
  'a server outlives the reader of its output, and gives up its lock on SIGHUP',
  async () => {
    const data = scratch();
    const server = await spawned(data, ['--start-in', '1s']);
    await once(server.child.stdout.destroy(), 'close');
    await until(() => server.output.err.includes('The match is on'));
    expect(server.output.err).toMatch(/^Standard output has closed\. The match goes on/);
    expect((await server.enter('Ada')).id).toBe('p1');
    expect(await server.kill('SIGHUP')).toMatchObject({ status: 129 });
    expect(fs.readdirSync(data)).toEqual(['match']);
  },
);

describeOnPosix('without /proc', () => {
  const hiding = fileWith(
    `const fs = require('fs'), read = fs.readFileSync;
     fs.readFileSync = (file, ...rest) => read(String(file).startsWith('/proc/') ? '' : file, ...rest);`,
    'no-proc.js',
  );
  const blind = (data) => spawned(data, [], `export NODE_OPTIONS='-r ${hiding}'`);

  test("a live server keeps its folder, and the heir to a dead one's id is not blamed", async () => {
    const data = scratch();
    const first = await blind(data);
    const { pid } = first.child;
    await expect(served({ data })).rejects.toThrow(`Another arena server (process ${pid})`);
    await first.kill();
    // As if this process, which is no server, had been given that id.
    for (const name of [`server-${pid}-0.lock`, `server-${pid}.sock`])
      fs.renameSync(path.join(data, name), path.join(data, name.replace(pid, process.pid)));
    await (await blind(data)).kill('SIGTERM');
    expect(fs.readdirSync(data)).toEqual(['match']);
  });

  test('a lock that cannot be judged is named, and blames nobody', async () => {
    const data = scratch();
    const lock = path.join(data, `server-${process.ppid}-0.lock`);
    fs.writeFileSync(lock, '');
    await expect(served({ data })).rejects.toThrow(`if none does, delete ${lock}.`);
    expect(fs.readdirSync(data)).toEqual([path.basename(lock)]);
  });
});

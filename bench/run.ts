// npm run bench [-- NAME...]: runs each bench/NAME.bench.ts in a process of its own.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

const SUFFIX = '.bench.ts';
const all = fs
  .readdirSync(__dirname)
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !all.includes(name));
if (unknown) {
  console.error(`There is no benchmark called "${unknown}"; use ${all.join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${os.availableParallelism()} x ${os.cpus()[0]?.model}`);
for (const name of asked.length > 0 ? asked : all) {
  console.log(`\n## ${name}`);
  const args = ['-r', 'ts-node/register/transpile-only', path.join(__dirname, name + SUFFIX)];
  if (spawnSync(process.execPath, args, { stdio: 'inherit' }).status !== 0) process.exitCode = 1;
}

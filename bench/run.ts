// npm run bench [-- NAME...] runs each bench/NAME.bench.ts in a process of its own.
// npm run sweep -- NAME [ARGUMENT...] runs bench/NAME.sweep.ts.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

const [kind, ...words] = process.argv.slice(2);
const suffix = `.${kind}.ts`;
const all = fs
  .readdirSync(__dirname)
  .filter((file) => file.endsWith(suffix))
  .map((file) => file.slice(0, -suffix.length));
const [asked, rest] = kind === 'sweep' ? [[words[0] ?? ''], words.slice(1)] : [words, []];
const unknown = asked.find((name) => !all.includes(name));
if (unknown !== undefined) {
  console.error(`There is no ${kind} called "${unknown}"; use ${all.join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${os.availableParallelism()} x ${os.cpus()[0]?.model}`);
for (const name of asked.length > 0 ? asked : all) {
  console.log(`\n## ${name}`);
  const args = [
    '-r',
    'ts-node/register/transpile-only',
    path.join(__dirname, name + suffix),
    ...rest,
  ];
  if (spawnSync(process.execPath, args, { stdio: 'inherit' }).status !== 0) process.exitCode = 1;
}

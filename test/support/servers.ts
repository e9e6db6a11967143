import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { caller, until } from '../arena/support';
import { BIN, scratch } from './shell';

const kills = [];
afterEach(() => Promise.all(kills.splice(0).map((kill) => kill())));

export function started(command, args) {
  const child = spawn(command, args, { env: { ...process.env, WORLDGAME_HOME: scratch() } });
  const output = { out: '', err: '' };
  child.stdout.on('data', (text) => (output.out += text));
  child.stderr.on('data', (text) => (output.err += text));
  const ended = once(child, 'close').then(([status]) => ({ status, ...output }));
  const kill = (signal = 'SIGKILL') => {
    child.kill(signal);
    return ended;
  };
  kills.push(kill);
  return { child, output, ended, kill };
}

/** The real program, on a free port. `prelude` is bash code that runs before it. */
export async function spawned(data, flags = [], prelude = '') {
  const serve = [process.execPath, BIN, 'arena', 'serve', '--port', '0', '--data', data, ...flags];
  const server = prelude
    ? started('bash', ['-c', `${prelude}; exec "$@"`, 'bash', ...serve])
    : started(serve[0], serve.slice(1));
  await until(() => server.output.out);
  return { ...server, ...caller(/http:\S+/.exec(server.output.out)[0]) };
}

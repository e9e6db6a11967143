import { spawn } from 'node:child_process';
import { TODAY } from './command';
import { scheduled } from './timing';

export const terminalIn = (home: string): NodeJS.ProcessEnv => ({
  ...process.env,
  WORLDGAME_HOME: home,
  TERM: 'xterm-256color',
  COLORTERM: 'truecolor',
  LANG: 'C.UTF-8',
});

/**
 * Runs node on a real terminal, from util-linux `script`. Returns the milliseconds until it printed `mark`,
 * less those in which it waited for a core. It is ended once `then` is done with it.
 */
export function launch(
  home: string,
  args: string,
  mark: string,
  then: (pid: number) => Promise<void> = async () => {},
): Promise<number> {
  const start = performance.now();
  const line = `stty cols 120 rows 40; echo "pid $$."; exec '${process.execPath}' ${args}`;
  const child = spawn('script', ['-qc', line, '/dev/null'], { cwd: TODAY, env: terminalIn(home) });
  let [output, took] = ['', 0];
  // A screen that has changed its words must fail the benchmark, and not hang it.
  const patience = setTimeout(() => child.kill(), 30_000);
  child.stdout.on('data', (chunk: Buffer) => {
    output += chunk.toString();
    if (took > 0 || !output.includes(mark)) return;
    const pid = Number(/pid (\d+)\./.exec(output)![1]);
    took = performance.now() - start - scheduled(pid).waited;
    void then(pid).then(() => process.kill(pid));
  });
  return new Promise((resolve, reject) =>
    child.on('error', reject).on('exit', () => {
      clearTimeout(patience);
      if (took > 0) resolve(took);
      else reject(new Error(`"node ${args}" never showed "${mark}".`));
    }),
  );
}

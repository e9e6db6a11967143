// Windows is played here by its name and its table of signals.
import { Reprieve } from '../../src/cli/shell/reprieve';
import type { Shell } from '../../src/cli/shell/io';
import type { App } from '../../src/ui/app';
import { closeWithProcess } from '../../src/ui/terminal/signals';

jest.mock('node:os', () => ({
  ...jest.requireActual('node:os'),
  constants: { signals: { SIGHUP: 1, SIGINT: 2, SIGTERM: 15, SIGBREAK: 21 } },
}));

const { platform } = process;
const listeners = new Map<string, (signal: string) => void>();
const raise = (signal: string): void => listeners.get(signal)!(signal);

beforeEach(() => {
  listeners.clear();
  Object.defineProperty(process, 'platform', { value: 'win32' });
  jest.spyOn(process, 'kill').mockReturnValue(true);
  jest.spyOn(process, 'on').mockImplementation((event, listener) => {
    listeners.set(String(event), listener);
    return process;
  });
});
afterEach(() => {
  jest.restoreAllMocks();
  Object.defineProperty(process, 'platform', { value: platform });
});

test('Ctrl+Break closes the screen, which saves', () => {
  for (const stream of [process.stdin, process.stdout, process.stderr])
    jest.spyOn(stream, 'on').mockReturnThis();
  const close = jest.fn();
  closeWithProcess({ close } as unknown as App);
  raise('SIGBREAK');
  expect(close.mock.calls).toEqual([[{ status: 149 }]]);
});

test.each([
  ['SIGBREAK', 149],
  ['SIGHUP', 129],
  ['SIGINT', 130],
])('%s stops a run, which exits %i and sends itself no signal', async (signal, status) => {
  const terminal = { in: false, out: false, err: false };
  const shell: Shell = { io: { out() {}, err() {}, env: {}, terminal }, status: 0 };
  const reprieve = new Reprieve(shell);
  raise(signal);
  expect(reprieve.over).toBe(true);
  await reprieve.end('by-signal');
  expect(shell.status).toBe(status);
  expect(process.kill).not.toHaveBeenCalled();
});

// The last resort, for built-ins that run long without counting as operations.
import vm from 'node:vm';

const RESERVE_MS = 2000;
const STAGE = vm.createContext({ work: null });
const CALL = new vm.Script('work()');

export class TooSlow extends Error {}

/** The time that a script has in hand. Honest work earns it back, up to the reserve. */
export class Stopwatch {
  private inHand = RESERVE_MS;

  /** Throws TooSlow if the work hangs, which leaves it torn, or if the time in hand runs out. */
  time<T>(work: () => T, earnedMs: () => number, extraMs: number): T {
    const [began, cpuBefore] = [performance.now(), process.cpuUsage()];
    let result: T;
    try {
      STAGE.work = work;
      result = CALL.runInContext(STAGE, { timeout: Math.ceil(RESERVE_MS + extraMs) }) as T;
    } catch (error) {
      const timedOut = (error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT';
      throw timedOut ? new TooSlow() : error;
    } finally {
      STAGE.work = null;
    }
    // The clock overstates the time on a busy machine, and the processor's count with many threads.
    const { user, system } = process.cpuUsage(cpuBefore);
    const spent = Math.min(performance.now() - began, (user + system) / 1000);
    this.inHand = Math.min(RESERVE_MS, this.inHand + earnedMs() - spent);
    if (this.inHand < 0) throw new TooSlow();
    return result;
  }
}

/** Blocks for a moment, while a pipe or a file that is not ready catches up. */
export function pause(ms: number = 2): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
}

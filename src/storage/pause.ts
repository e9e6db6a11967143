/** Blocks for a moment, while a pipe that is not ready catches up. */
export function pause(): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
}

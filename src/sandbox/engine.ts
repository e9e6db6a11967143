import variant from '@jitl/quickjs-singlefile-cjs-release-sync';
import {
  DefaultIntrinsics,
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSHandle,
} from 'quickjs-emscripten-core';
import { LIMITS } from './limits';

interface Memory {
  buffer: ArrayBuffer;
}

// Node's types leave WebAssembly out.
declare const WebAssembly: {
  Memory: new (pages: { initial: number; maximum: number }) => Memory;
};

const PAGES_IN_MEGABYTE = 16;
/** QuickJS asks whether to go on after this many operations. */
const TICK = 10_000;

/** One QuickJS with a memory of its own, and no clock, files or network. It is never reused. */
export class Engine {
  /** Whether the last metered work was cut short. */
  interrupted = false;
  private mayGoOn: ((operations: number) => boolean) | null = null;
  private readonly spin: QuickJSHandle;

  private constructor(
    readonly context: QuickJSContext,
    private readonly memory: Memory,
  ) {
    const { runtime } = context;
    this.spin = context.unwrapResult(context.evalCode('() => { for (;;); }'));
    runtime.setMaxStackSize(LIMITS.stackBytes);
    runtime.setInterruptHandler(() => {
      if (!this.mayGoOn) return false;
      this.interrupted ||= !this.mayGoOn(TICK);
      // An async function swallows the interruption, but without a stack nothing more can be called.
      if (this.interrupted) runtime.setMaxStackSize(1);
      return this.interrupted;
    });
  }

  static async start(): Promise<Engine> {
    // QuickJS's own memory limit misses strings, so the cap is on the whole module.
    const wasmMemory = new WebAssembly.Memory({
      initial: 16 * PAGES_IN_MEGABYTE,
      maximum: LIMITS.memoryMegabytes * PAGES_IN_MEGABYTE,
    });
    const silent = { print(): void {}, printErr(): void {} };
    const module = await newQuickJSWASMModuleFromVariant(
      newVariant(variant, { wasmMemory, emscriptenModule: silent as object }),
    );
    const intrinsics = { ...DefaultIntrinsics, Date: false };
    return new Engine(module.newRuntime().newContext({ intrinsics }), wasmMemory);
  }

  /** Whether a failure is likely to be for want of memory. */
  get nearlyFull(): boolean {
    return this.memory.buffer.byteLength > 0.9 * (LIMITS.memoryMegabytes << 20);
  }

  /** Does some work, telling `mayGoOn` of the operations as they are spent. */
  metered<T>(work: () => T, mayGoOn: (operations: number) => boolean): T {
    // The count carries over from earlier work. Running it out makes every call start alike.
    this.under(
      () => this.context.callFunction(this.spin, this.context.undefined).dispose(),
      () => false,
    );
    return this.under(work, mayGoOn);
  }

  private under<T>(work: () => T, mayGoOn: (operations: number) => boolean): T {
    this.interrupted = false;
    this.mayGoOn = mayGoOn;
    const result = work();
    this.mayGoOn = null;
    this.context.runtime.setMaxStackSize(LIMITS.stackBytes);
    return result;
  }
}

import type { QuickJSContext, QuickJSHandle } from 'quickjs-emscripten-core';
import { BLANK_MEMORY } from '../rules/lifeforms/mind';
import { guest, type Guest, type GuestSetup, type Host } from './guest';
import { LIMITS } from './limits';
import { CODED_ACTIONS } from './patches';

type Plain = number | string | ArrayBuffer;
type Method = Exclude<keyof Guest, 'at'>;
export type Outcome = ReturnType<QuickJSContext['callFunction']>;

const SETUP: GuestSetup = {
  actions: CODED_ACTIONS,
  blankMemory: BLANK_MEMORY,
  lineCharacters: LIMITS.lineCharacters,
  logLines: LIMITS.logLinesAStep,
};

/** Puts the guest into a context, and carries plain values to and from it. */
export class Bridge {
  private readonly guest: QuickJSHandle;

  constructor(
    private readonly context: QuickJSContext,
    host: Host,
  ) {
    const offered = context.newObject();
    for (const [name, answer] of Object.entries(host)) {
      const call = context.newFunction(name, (...handles) => {
        const result = answer(...handles.map((handle) => this.read(handle))) as Plain | undefined;
        return result === undefined ? undefined : this.handleOf(result);
      });
      context.setProp(offered, name, call);
    }
    const code = `(host) => (${guest.toString()})(host, ${JSON.stringify(SETUP)})`;
    const install = context.unwrapResult(context.evalCode(code, 'sandbox', { type: 'global' }));
    this.guest = context.unwrapResult(context.callFunction(install, context.undefined, offered));
  }

  /** Which individual of the batch is thinking. */
  get at(): number {
    return this.property(this.guest, 'at') as number;
  }

  /** A number as it is, and anything but a number or a string as ''. No script is run to convert it. */
  read(handle: QuickJSHandle): number | string {
    const type = this.context.typeof(handle);
    if (type === 'number') return this.context.getNumber(handle);
    return type === 'string' ? this.context.getString(handle) : '';
  }

  property(object: QuickJSHandle, key: string): number | string {
    return this.context.getProp(object, key).consume((handle) => this.read(handle));
  }

  /** The caller disposes of the outcome, and of any handles that it passed. */
  attempt(method: Method, ...values: (Plain | QuickJSHandle)[]): Outcome {
    const made: QuickJSHandle[] = [];
    const handles = values.map((value) => {
      if (typeof value === 'object' && 'alive' in value) return value;
      made.push(this.handleOf(value));
      return made.at(-1)!;
    });
    const outcome = this.context
      .getProp(this.guest, method)
      .consume((call) => this.context.callFunction(call, this.context.undefined, handles));
    for (const handle of made) handle.dispose();
    return outcome;
  }

  /** For calls that fail only in a spoilt sandbox. */
  call(method: Method, ...values: (Plain | QuickJSHandle)[]): void {
    this.context.unwrapResult(this.attempt(method, ...values)).dispose();
  }

  codes(): Uint8Array {
    return this.context
      .unwrapResult(this.attempt('codes'))
      .consume((buffer) =>
        this.context.getArrayBuffer(buffer).consume(({ value }) => value.slice()),
      );
  }

  memories(): string {
    return this.context
      .unwrapResult(this.attempt('memories'))
      .consume((text) => String(this.read(text)));
  }

  private handleOf(value: Plain): QuickJSHandle {
    if (typeof value === 'number') return this.context.newNumber(value);
    if (typeof value === 'string') return this.context.newString(value);
    return this.context.newArrayBuffer(value);
  }
}

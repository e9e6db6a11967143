import type { QuickJSHandle } from 'quickjs-emscripten-core';
import type { Fault } from '../rules/lifeforms/mind';
import { Bridge } from './bridge';
import type { Engine } from './engine';
import { badAnswerMessage, isOutOfMemory, lineIn, MESSAGES, oneLine, thrownFault } from './faults';
import { LIMITS } from './limits';
import type { Patches } from './patches';
import { Stopwatch, TooSlow } from './stopwatch';

/** A call out of the sandbox, in operations that would take as long. */
const COST = { patch: 500, name: 100 };
/** Generous, so that honest work on a slow machine stays in credit. */
const MS_EARNED = { call: 5, individual: 0.2, operation: 0.001 };

/** The script is beyond use, and its engine must be dropped. */
export class Ruined extends Error {
  constructor(readonly fault: Fault) {
    super(fault.message);
  }
}

/** An engine with the guest inside, and what the guest has reported. */
export class Sandbox {
  readonly bridge: Bridge;
  /** The board being asked about. */
  patches: Patches | undefined;
  /** Spent in the present piece of guarded work. */
  operations = 0;
  logs: string[] = [];
  /** By the individual's place in its batch. */
  readonly faults = new Map<number, Fault>();
  /** Where `nextAction` begins, for faults with no line of their own. */
  homeLine: number | null = null;

  private ruin: Fault | undefined;
  private readonly stopwatch = new Stopwatch();

  constructor(readonly engine: Engine) {
    const board = (cost: number): Patches => {
      this.operations += cost;
      return this.patches!;
    };
    this.bridge = new Bridge(engine.context, {
      patch: (column, row) => board(COST.patch).patch(column, row),
      speciesName: (species) => board(COST.name).speciesName(species),
      individualName: (x, y) => board(COST.name).individualName(x, y),
      log: (line) => {
        if (this.logs.length < LIMITS.logLinesAStep) this.logs.push(oneLine(String(line)));
      },
      threw: (text, stack) => {
        const fault = thrownFault(String(text), String(stack));
        if (isOutOfMemory(String(text))) this.ruin ??= { ...fault, message: MESSAGES.hog };
        this.blame(this.bridge.at, fault.message, fault.line);
      },
      answeredBadly: (type, shown) =>
        this.blame(this.bridge.at, badAnswerMessage(String(type), String(shown))),
    });
  }

  blame(at: number, message: string, line: number | null = null): void {
    this.faults.set(at, { message, line: line ?? this.homeLine });
  }

  /** Runs script code until it ends, or until `mayGoOn` refuses after some more operations. */
  metered<T>(work: () => T, mayGoOn: (operations: number) => boolean): T {
    return this.engine.metered(work, (operations) => {
      this.operations += operations;
      return !this.ruin && mayGoOn(operations);
    });
  }

  /** The line at which an interrupted script stood. */
  lineOf(error: QuickJSHandle | undefined): number | null {
    const readable = error && this.engine.context.typeof(error) === 'object';
    return readable ? lineIn(String(this.bridge.property(error, 'stack'))) : null;
  }

  /** Everything that touches the engine goes through here. Throws Ruined. */
  guarded<T>(individuals: number, work: () => T): T {
    this.operations = 0;
    this.faults.clear();
    const earned = (): number =>
      MS_EARNED.call + individuals * MS_EARNED.individual + this.operations * MS_EARNED.operation;
    const longest = individuals * LIMITS.operationsForEach * MS_EARNED.operation;
    try {
      const result = this.stopwatch.time(work, earned, Math.min(longest, 20_000));
      if (!this.ruin) return result;
    } catch (error) {
      const message =
        error instanceof TooSlow
          ? MESSAGES.slow
          : this.engine.nearlyFull
            ? MESSAGES.hog
            : MESSAGES.broke;
      this.ruin ??= { message, line: this.homeLine };
    }
    throw new Ruined(this.ruin);
  }
}

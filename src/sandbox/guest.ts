// The half of the sandbox that runs inside it. Its text is handed to QuickJS, so `guest` can use
// nothing from outside itself. A script can spoil it, so the host trusts nothing that it says.

export interface GuestSetup {
  /** By code. Code 0 is '', for no action. */
  actions: readonly string[];
  blankMemory: string;
  lineCharacters: number;
  logLines: number;
}

/** What the guest may call. */
export interface Host {
  /** 16 by 16 cells, each `species << 16 | action << 8 | greenness`. Species 0 is a free cell. */
  patch(column: number, row: number): ArrayBuffer;
  speciesName(species: number): string;
  individualName(x: number, y: number): string;
  log(line: string): void;
  threw(text: string, stack: string): void;
  /** `shown` is a string as it is, or a description of anything else. */
  answeredBadly(type: string, shown: string): void;
}

/** `beyond` is the cell beyond the edges, or 0 if the board wraps. */
export type Batch = [
  board: [width: number, height: number, beyond: number, seed: number],
  names: string[],
  memories: (string | null)[],
  firstOfStep: boolean,
];

interface Script {
  initialise?(self: object, world: object): unknown;
  nextAction(self: object, world: object): unknown;
}

/** An object of a script's own class. */
interface Individual {
  initialise?(world: object): unknown;
  nextAction(world: object): unknown;
}

export interface Guest {
  /** Which individual of the batch is thinking. */
  at: number;
  adopt(script: Script, speciesName: string, classDescription: string): void;
  adoptClass(Species: new () => Individual, speciesName: string, classDescription: string): void;
  /** `places` holds x, y and energy for each individual. */
  begin(batch: string, places: ArrayBuffer): void;
  run(from: number): void;
  codes(): ArrayBuffer;
  /** A line for each memory that has changed: the individual's index, a space, and the JSON. */
  memories(): string;
  describe(error: unknown): void;
}

export function guest(host: Host, setup: GuestSetup): Guest {
  'use strict';
  const { freeze, create } = Object;
  const { parse, stringify } = JSON;
  const { floor, imul } = Math;
  const Objects = Map<unknown, Lifeform>;
  const { actions, blankMemory, lineCharacters } = setup;
  const MOST_PATCHES = 4096;
  const codeOf: Record<string, number> = create(null);
  actions.forEach((action, code) => (codeOf[action] = code));

  let [width, height, beyond, seed] = [0, 0, 0, 0];
  let names: Batch[1], memories: Batch[2], places: Int32Array;
  let codes: Uint8Array<ArrayBuffer>, changes: string;
  let patches: Record<number, Int32Array>, patchCount: number;
  let speciesNames: Record<number, string>, individualNames: Record<number, string>;
  let initialise: Script['initialise'], nextAction: Script['nextAction'];
  let speciesName: string, classDescription: string, world: object;
  let logsLeft = setup.logLines;
  /** Parsed only if it is asked for. */
  let memory: unknown;

  Math.random = () => {
    seed = (seed + 0x9e3779b9) | 0;
    let bits = imul(seed ^ (seed >>> 16), 0x85ebca6b);
    bits = imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };

  const cut = (text: string): string => text.slice(0, lineCharacters + 1);
  function show(value: unknown): string {
    if (value instanceof Promise) return 'a Promise';
    if (typeof value === 'function') return 'a function';
    try {
      const plain = typeof value === 'object' && !(value instanceof Error);
      return cut(plain ? stringify(value) : String(value));
    } catch {
      return 'an object';
    }
  }
  const log = (...values: unknown[]): void => {
    if (logsLeft-- > 0) host.log(cut(values.map(show).join(' ')));
  };
  Object.assign(globalThis, { console: { log, info: log, warn: log, error: log, debug: log } });
  // These would tell a script when garbage is collected, which a save does not keep.
  Object.assign(globalThis, { WeakRef: undefined, FinalizationRegistry: undefined });

  function wrap(value: number, side: number): number {
    if (typeof value !== 'number' || value - value !== 0) {
      throw new TypeError(`a coordinate must be a finite number, not ${show(value)}`);
    }
    return beyond ? floor(value) : ((floor(value) % side) + side) % side;
  }

  function fetchPatch(column: number, row: number): Int32Array {
    if (++patchCount > MOST_PATCHES) [patches, patchCount] = [create(null), 1];
    return (patches[(row << 8) | column] = new Int32Array(host.patch(column, row)));
  }

  function cellAt(x: number, y: number): number {
    if (x >>> 0 !== x || y >>> 0 !== y || x >= width || y >= height) {
      x = wrap(x, width);
      y = wrap(y, height);
      if (x < 0 || y < 0 || x >= width || y >= height) return beyond;
    }
    const patch = patches[((y >> 4) << 8) | (x >> 4)] ?? fetchPatch(x >> 4, y >> 4);
    return patch[((y & 15) << 4) | (x & 15)]!;
  }

  const queries = {
    isOccupied: (x: number, y: number) => cellAt(x, y) > 0xffff,
    getGreennessOfGrass: (x: number, y: number) => cellAt(x, y) & 0xff,
    lastAction: (x: number, y: number) => actions[(cellAt(x, y) >> 8) & 0xff],
    getSpeciesName(x: number, y: number) {
      const species = cellAt(x, y) >> 16;
      return species === 0 ? '' : (speciesNames[species] ??= host.speciesName(species));
    },
    getIndividualName(x: number, y: number) {
      if (cellAt(x, y) <= 0xffff) return '';
      [x, y] = [wrap(x, width), wrap(y, height)];
      if (x < 0 || y < 0 || x >= width || y >= height) return host.individualName(x, y);
      return (individualNames[y * width + x] ??= host.individualName(x, y));
    },
  };

  const remembering = freeze({
    get memory(): unknown {
      return memory === undefined ? (memory = parse(memories[api.at] ?? blankMemory)) : memory;
    },
    set memory(value: unknown) {
      memory = value ?? null;
    },
  });

  type Self = Record<string, unknown>;
  const SELF = Symbol('self');
  /** Whose object is being made, so that its constructor can read `this.energy`. */
  let newborn: Self | undefined;
  /** By name: those who have been asked in this step, and in the last. The dead drop out. */
  let [living, elders] = [new Objects(), new Objects()];

  class Lifeform {
    declare [SELF]: Self;
    constructor() {
      if (!newborn) throw new TypeError('only the game makes a Lifeform; return "Reproduce(1,0)"');
      this[SELF] = newborn;
      newborn = undefined;
    }
  }
  const FACTS = ['energy', 'xPosition', 'yPosition', 'memory'];
  for (const fact of [...FACTS, 'individualName', 'speciesName', 'classDescription']) {
    Object.defineProperty(Lifeform.prototype, fact, {
      get(this: Lifeform) {
        return this[SELF][fact];
      },
      set(this: Lifeform, value: unknown) {
        if (fact !== 'memory')
          throw new TypeError(`this.${fact} cannot be set; only actions change it`);
        this[SELF].memory = value;
      },
    });
  }
  Object.assign(globalThis, { Lifeform });

  function individualOf(Species: new () => Individual, self: Self): Individual {
    const name = self.individualName;
    let individual = living.get(name);
    if (!individual) {
      newborn = self;
      individual = new Species() as Individual & Lifeform;
    }
    individual[SELF] = self;
    living.set(name, individual);
    return individual as Individual & Lifeform;
  }

  function keepMemory(at: number): void {
    const text = stringify(memory);
    if (text !== memories[at]) changes += `${at} ${text}\n`;
  }

  const api: Guest = {
    at: 0,
    adopt(script, name, description) {
      ({ initialise, nextAction } = script);
      [speciesName, classDescription] = [name, description];
    },
    adoptClass(Species, name, description) {
      const script: Script = {
        initialise: (self, world) => individualOf(Species, self as Self).initialise?.(world),
        nextAction: (self, world) => individualOf(Species, self as Self).nextAction(world),
      };
      api.adopt(script, name, description);
    },
    begin(batch, buffer) {
      let firstOfStep;
      [[width, height, beyond, seed], names, memories, firstOfStep] = parse(batch) as Batch;
      if (firstOfStep) [elders, living] = [living, new Objects()];
      // Now, since one who is never reached in this step must not lose its object.
      if (elders.size > 0)
        for (const name of names) if (elders.has(name)) living.set(name, elders.get(name)!);
      [places, codes, changes] = [new Int32Array(buffer), new Uint8Array(names.length), ''];
      [patches, speciesNames, individualNames] = [create(null), create(null), create(null)];
      [patchCount, logsLeft] = [0, setup.logLines];
      world = freeze({ maxX: width - 1, maxY: height - 1, ...queries });
    },
    run(from) {
      for (let at = from, count = names.length; at < count; at++) {
        api.at = at;
        memory = undefined;
        try {
          const self = create(remembering);
          self.energy = places[3 * at + 2];
          self.individualName = names[at];
          self.speciesName = speciesName;
          self.classDescription = classDescription;
          self.xPosition = places[3 * at];
          self.yPosition = places[3 * at + 1];
          freeze(self);
          if (initialise && memories[at] === null) {
            initialise(self, world);
            if (memory !== undefined) keepMemory(at);
          }
          const answer = nextAction(self, world);
          if (memory !== undefined) keepMemory(at);
          if (!(typeof answer === 'string' && (codes[at] = codeOf[answer]!))) {
            host.answeredBadly(typeof answer, show(answer));
          }
        } catch (error) {
          api.describe(error);
        }
      }
    },
    codes: () => codes.buffer,
    memories: () => changes,
    describe(error) {
      host.threw(show(error), error instanceof Error ? `${error.stack}`.slice(0, 2000) : '');
    },
  };
  return api;
}

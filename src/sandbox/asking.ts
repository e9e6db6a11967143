import {
  BLANK_MEMORY,
  type Decision,
  type Surroundings,
  type Thinker,
} from '../rules/lifeforms/mind';
import { MESSAGES } from './faults';
import type { Batch } from './guest';
import { LIMITS } from './limits';
import { CODED_ACTIONS, Patches } from './patches';
import type { Sandbox } from './sandbox';

function begin(
  sandbox: Sandbox,
  board: Surroundings,
  individuals: readonly Thinker[],
  seed: number,
  firstOfStep: boolean,
): void {
  sandbox.patches = new Patches(board);
  const batch: Batch = [
    [board.width, board.height, sandbox.patches.beyond, seed | 0],
    individuals.map(({ name }) => name),
    individuals.map(({ memory }) => memory),
    firstOfStep,
  ];
  const places = new Int32Array(3 * individuals.length);
  individuals.forEach(({ x, y, energy }, at) => {
    places[3 * at] = x;
    places[3 * at + 1] = y;
    places[3 * at + 2] = energy;
  });
  sandbox.bridge.call('begin', JSON.stringify(batch), places.buffer);
}

/** Lets each individual think. One that overruns is cut short, and the next carries on. */
function think(sandbox: Sandbox, count: number): void {
  const { bridge, engine } = sandbox;
  const purse = LIMITS.operationsForSpecies + count * LIMITS.operationsForEach;
  for (let from = 0; from < count; from++) {
    if (sandbox.operations > purse) {
      sandbox.blame(from, MESSAGES.spent);
      continue;
    }
    let spent = 0;
    const outcome = sandbox.metered(
      () => bridge.attempt('run', from),
      (operations) => {
        const { at } = bridge;
        [spent, from] = [at === from ? spent + operations : 0, at];
        return spent <= LIMITS.operationsToDecide && sandbox.operations <= purse;
      },
    );
    if (!engine.interrupted) return engine.context.unwrapResult(outcome).dispose();
    const message = spent > LIMITS.operationsToDecide ? MESSAGES.endless : MESSAGES.spent;
    sandbox.blame(from, message, sandbox.lineOf(outcome.error));
    outcome.dispose();
  }
}

/** The memories that have changed, by individual. One that cannot be kept is a fault. */
function changedMemories(sandbox: Sandbox): Map<number, string> {
  const memories = new Map<number, string>();
  for (const line of sandbox.bridge.memories().split('\n').slice(0, -1)) {
    const gap = line.indexOf(' ');
    const [at, memory] = [Number(line.slice(0, gap)), line.slice(gap + 1)];
    if (memory.length > LIMITS.memoryCharacters) sandbox.blame(at, MESSAGES.bigMemory);
    else if (!memory.startsWith('{')) sandbox.blame(at, MESSAGES.oddMemory);
    else memories.set(at, memory);
  }
  return memories;
}

/** One trip into the sandbox for many decisions. */
export function decideBatch(
  sandbox: Sandbox,
  board: Surroundings,
  individuals: readonly Thinker[],
  seed: number,
  firstOfStep: boolean,
): Decision[] {
  begin(sandbox, board, individuals, seed, firstOfStep);
  think(sandbox, individuals.length);
  const [codes, memories] = [sandbox.bridge.codes(), changedMemories(sandbox)];
  return individuals.map((individual, at) => {
    const memory = memories.get(at) ?? individual.memory ?? BLANK_MEMORY;
    const action = CODED_ACTIONS[codes[at] ?? 0];
    const fault = sandbox.faults.get(at);
    if (action && !fault) return { action, memory };
    return { action: null, memory, fault: fault ?? { message: MESSAGES.broke, line: null } };
  });
}

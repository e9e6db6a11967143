import { BadInput } from '../core/bad-input';
import {
  placeIn,
  type Answer,
  type Decision,
  type Fault,
  type LifeformSource,
  type Mind,
  type Surroundings,
  type Thinker,
} from '../rules/lifeforms/mind';
import { decideBatch } from './asking';
import { Engine } from './engine';
import { adoptScript, type Names } from './loading';
import { Ruined, Sandbox } from './sandbox';

/** So many, with the largest memories, still fit in the sandbox. */
const BATCH = 2048;

class ScriptMind implements Mind {
  readonly speciesName: string;
  readonly classDescription: string;

  constructor(
    readonly source: LifeformSource,
    names: Names,
    /** Once the sandbox is ruined, only the reason is kept. */
    private state: Sandbox | Fault,
  ) {
    ({ speciesName: this.speciesName, classDescription: this.classDescription } = names);
  }

  ask(board: Surroundings, individuals: readonly Thinker[], seed: number): Answer {
    const sandbox = this.state;
    if (!(sandbox instanceof Sandbox)) {
      const decisions = individuals.map(({ memory }) => ({ action: null, memory, fault: sandbox }));
      return { decisions, logs: [], disqualified: sandbox };
    }
    const decisions: Decision[] = [];
    try {
      for (let first = 0; first < individuals.length; first += BATCH) {
        const batch = individuals.slice(first, first + BATCH);
        const decide = (): Decision[] =>
          decideBatch(sandbox, board, batch, seed + first, first === 0);
        decisions.push(...sandbox.guarded(batch.length, decide));
      }
    } catch (error) {
      if (!(error instanceof Ruined)) throw error;
      this.state = error.fault;
      return { ...this.ask(board, individuals, seed), logs: sandbox.logs };
    }
    return { decisions, logs: sandbox.logs.splice(0) };
  }
}

function tryScript(sandbox: Sandbox, text: string): Names | Fault {
  try {
    return sandbox.guarded(0, () => adoptScript(sandbox, text));
  } catch (error) {
    if (error instanceof Ruined) return error.fault;
    throw error;
  }
}

/** Starts a sandbox for one script. Throws BadInput, with the place, if the script will not load. */
export async function scriptMind(source: LifeformSource): Promise<Mind> {
  const sandbox = new Sandbox(await Engine.start());
  const loaded = tryScript(sandbox, source.text);
  if ('message' in loaded) {
    const cure = loaded.message.includes('; ') ? '' : '; correct the script';
    throw new BadInput(`${placeIn(source, loaded.line)}: ${loaded.message}${cure}.`);
  }
  return new ScriptMind(source, loaded, sandbox);
}

import type { QuickJSHandle } from 'quickjs-emscripten-core';
import { isFitName, lineDeclaring, LONGEST_NAME, type Fault } from '../rules/lifeforms/mind';
import type { Outcome } from './bridge';
import { MESSAGES, SCRIPT_FILE } from './faults';
import { LIMITS } from './limits';
import type { Sandbox } from './sandbox';

export interface Names {
  speciesName: string;
  classDescription: string;
}

const LONGEST = { speciesName: LONGEST_NAME, classDescription: 200 };
const SAMPLES = {
  speciesName: "export const speciesName = 'Tribble'",
  classDescription: "export const classDescription = 'examples.tribble'",
  nextAction: 'export function nextAction(self, world) { ... }',
};

const CLASS_SAMPLE = 'export default class Tribble extends Lifeform { ... }';

/** Looks a class over inside the sandbox, where its getters are metered. */
const CLASS_FACTS = `(Species) => {
  const speciesName = Species.speciesName ?? (Species.name === 'default' ? '' : Species.name);
  const classDescription = Species.classDescription ?? 'class.' + speciesName;
  const { nextAction, initialise } = Species.prototype ?? {};
  const base = Species.prototype instanceof Lifeform ? 'Lifeform' : '';
  return { base, speciesName, classDescription, nextAction, initialise };
}`;

const faultAt = (name: string, message: string, text: string): Fault => ({
  message,
  line: lineDeclaring(name, text),
});

function typeIn({ engine: { context } }: Sandbox, object: QuickJSHandle, name: string): string {
  return context.getProp(object, name).consume((value) => context.typeof(value));
}

/** `members` holds the two names and the two functions, as a module's exports do. */
function readMembers(sandbox: Sandbox, members: QuickJSHandle, text: string): Names | Fault {
  for (const name of ['nextAction', 'initialise']) {
    if (['function', 'undefined'].includes(typeIn(sandbox, members, name))) continue;
    return faultAt(name, `${name} is not a function; make it one`, text);
  }
  const names = { speciesName: '', classDescription: '' };
  for (const name of ['speciesName', 'classDescription'] as const) {
    const value = sandbox.bridge.property(members, name);
    if (typeof value !== 'string' || !isFitName(value, LONGEST[name])) {
      return faultAt(
        name,
        `${name} will not do; make it 1 to ${LONGEST[name]} printable characters`,
        text,
      );
    }
    names[name] = value;
  }
  return names;
}

function adoptFunctions(sandbox: Sandbox, exports: QuickJSHandle, text: string): Names | Fault {
  for (const [name, sample] of Object.entries(SAMPLES)) {
    if (typeIn(sandbox, exports, name) !== 'undefined') continue;
    return /\bextends\s+Lifeform\b/.test(text)
      ? { message: `its class is not the default export; write "${CLASS_SAMPLE}"`, line: null }
      : faultAt(name, `${name} is not exported; write "${sample}"`, text);
  }
  const names = readMembers(sandbox, exports, text);
  if (!('message' in names))
    sandbox.bridge.call('adopt', exports, names.speciesName, names.classDescription);
  return names;
}

function adoptClass(sandbox: Sandbox, exports: QuickJSHandle, text: string): Names | Fault {
  const { context } = sandbox.engine;
  const species = context.getProp(exports, 'default');
  const reader = context.unwrapResult(context.evalCode(CLASS_FACTS, 'sandbox', { type: 'global' }));
  const facts = loaded(sandbox, () => context.callFunction(reader, context.undefined, species));
  if ('message' in facts) return facts;
  if (sandbox.bridge.property(facts, 'base') === '')
    return {
      message: `its default export does not extend Lifeform; write "${CLASS_SAMPLE}"`,
      line: null,
    };
  if (typeIn(sandbox, facts, 'nextAction') === 'undefined')
    return {
      message: 'its class has no method nextAction; write "nextAction(world) { ... }"',
      line: null,
    };
  const names = readMembers(sandbox, facts, text);
  if (!('message' in names))
    sandbox.bridge.call('adoptClass', species, names.speciesName, names.classDescription);
  return names;
}

/** Runs code of the script's within the allowance for loading. */
function loaded(sandbox: Sandbox, work: () => Outcome): QuickJSHandle | Fault {
  const affordable = (): boolean => sandbox.operations <= LIMITS.operationsToLoad;
  const outcome = sandbox.metered(work, affordable);
  if (sandbox.engine.interrupted) {
    return { message: MESSAGES.endlessLoad, line: sandbox.lineOf(outcome.error) };
  }
  if (!outcome.error) return outcome.value;
  sandbox.metered(() => sandbox.bridge.call('describe', outcome.error), affordable);
  return sandbox.faults.get(0)!;
}

/** Runs the top level of a script, and hands its functions or its class to the guest. */
export function adoptScript(sandbox: Sandbox, text: string): Names | Fault {
  const { context } = sandbox.engine;
  const module = loaded(sandbox, () => context.evalCode(text, SCRIPT_FILE, { type: 'module' }));
  if ('message' in module) return module;
  const state = context.getPromiseState(module);
  if (state.type !== 'fulfilled') {
    return { message: 'it awaits at the top level; remove the await', line: null };
  }
  const exports = state.value;
  const isClass =
    typeIn(sandbox, exports, 'nextAction') === 'undefined' &&
    typeIn(sandbox, exports, 'default') === 'function';
  sandbox.homeLine = lineDeclaring('nextAction', text);
  return (isClass ? adoptClass : adoptFunctions)(sandbox, exports, text);
}

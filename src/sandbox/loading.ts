import type { QuickJSHandle } from 'quickjs-emscripten-core';
import { isFitName, lineDeclaring, LONGEST_NAME, type Fault } from '../rules/lifeforms/mind';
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

function readExports(sandbox: Sandbox, exports: QuickJSHandle, text: string): Names | Fault {
  const { context } = sandbox.engine;
  const typeOf = (name: string): string =>
    context.getProp(exports, name).consume((value) => context.typeof(value));
  const fault = (name: string, message: string): Fault => ({
    message,
    line: lineDeclaring(name, text),
  });
  for (const [name, sample] of Object.entries(SAMPLES)) {
    if (typeOf(name) === 'undefined')
      return fault(name, `${name} is not exported; write "${sample}"`);
  }
  for (const name of ['nextAction', 'initialise']) {
    if (['function', 'undefined'].includes(typeOf(name))) continue;
    return fault(name, `${name} is not a function; make it one`);
  }
  const names = { speciesName: '', classDescription: '' };
  for (const name of ['speciesName', 'classDescription'] as const) {
    const value = sandbox.bridge.property(exports, name);
    if (typeof value !== 'string' || !isFitName(value, LONGEST[name])) {
      return fault(name, `${name} will not do; make it 1 to ${LONGEST[name]} printable characters`);
    }
    names[name] = value;
  }
  return names;
}

/** Runs the top level of a script, and hands its functions to the guest. */
export function adoptScript(sandbox: Sandbox, text: string): Names | Fault {
  const { engine, bridge } = sandbox;
  const affordable = (): boolean => sandbox.operations <= LIMITS.operationsToLoad;
  const outcome = sandbox.metered(
    () => engine.context.evalCode(text, SCRIPT_FILE, { type: 'module' }),
    affordable,
  );
  if (engine.interrupted) {
    return { message: MESSAGES.endlessLoad, line: sandbox.lineOf(outcome.error) };
  }
  if (outcome.error) {
    sandbox.metered(() => bridge.call('describe', outcome.error), affordable);
    return sandbox.faults.get(0)!;
  }
  const state = engine.context.getPromiseState(outcome.value);
  if (state.type !== 'fulfilled') {
    return { message: 'it awaits at the top level; remove the await', line: null };
  }
  const names = readExports(sandbox, state.value, text);
  if ('message' in names) return names;
  bridge.call('adopt', state.value, names.speciesName, names.classDescription);
  sandbox.homeLine = lineDeclaring('nextAction', text);
  return names;
}

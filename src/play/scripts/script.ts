import { BadInput } from '../../core/bad-input';
import { printable, quoted } from '../../core/words';
import type { AnyContent, AnyOrder, OrderOf } from '../sessions/engine';
import { engineFor } from '../sessions/engines';
import { finish } from '../sessions/finish';

export const MOST_REPEATS = 1_000_000;
/** A long script says the same few words over and over, so this many are parsed only once. */
const MOST_REMEMBERED = 10_000;

/** `source` names it in errors. */
export interface Script {
  text: string;
  source: string;
}

interface Repeat<Order = AnyOrder> {
  order: Order;
  times: number;
}

export interface ScriptStep<Order = AnyOrder> extends Repeat<Order> {
  source: string;
  /** From 1. */
  line: number;
}

function parseStep(word: string, content: AnyContent): Repeat {
  const [name = '', ...counts] = word.split('*', 3);
  const [count = '1'] = counts;
  if (name === '' || counts.length > 1 || !/^\d+$/.test(count) || Number(count) > MOST_REPEATS) {
    throw new BadInput(
      `${quoted(word)} is not a repeat; write it like wait*20, with at most ${MOST_REPEATS}.`,
    );
  }
  return { order: engineFor(content.edition).parseOrder(name, content), times: Number(count) };
}

/** One step at a time, so that a script takes little more memory than its text. */
export function* stepsOf(scripts: readonly Script[], content: AnyContent): Generator<ScriptStep> {
  const remembered = new Map<string, Repeat>();
  for (const { text, source } of scripts) {
    const wordsCommentsAndLineEnds = /[^\s,;#]+|#[^\r\n]*|(\r\n?|\n)/g;
    for (let found, line = 1; (found = wordsCommentsAndLineEnds.exec(text));) {
      const word = found[0];
      if (found[1]) line++;
      if (found[1] || word.startsWith('#')) continue;
      let step = remembered.get(word);
      try {
        if (!step) step = parseStep(word, content);
      } catch (error) {
        if (!(error instanceof BadInput)) throw error;
        throw new BadInput(`In ${printable(source)}, line ${line}: ${error.message}`);
      }
      if (remembered.size < MOST_REMEMBERED) remembered.set(word, step);
      yield { order: step.order, times: step.times, source, line };
    }
  }
}

/** Reads them to the end, so that a mistake there is found before anything is played. */
export function checkScripts(scripts: readonly Script[], content: AnyContent): void {
  finish(stepsOf(scripts, content));
}

/** All the steps of a short script. */
export function parseScript<C extends AnyContent>(
  text: string,
  source: string,
  content: C,
): ScriptStep<OrderOf<C>>[] {
  return [...stepsOf([{ text, source }], content)] as ScriptStep<OrderOf<C>>[];
}

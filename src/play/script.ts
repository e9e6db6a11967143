import { BadInput } from '../core/bad-input';
import { printable, quoted } from '../core/words';
import type { Content } from '../rules/tables';
import { parseOrder, type Order } from './errands/orders';

const MOST_REPEATS = 1_000_000;

export interface ScriptStep {
  order: Order;
  times: number;
}

function parseStep(word: string, content: Content): ScriptStep {
  const [name = '', ...counts] = word.split('*');
  const [count = '1'] = counts;
  if (name === '' || counts.length > 1 || !/^\d+$/.test(count) || Number(count) > MOST_REPEATS) {
    throw new BadInput(
      `${quoted(word)} is not a repeat; write it like wait*20, with at most ${MOST_REPEATS}.`,
    );
  }
  return { order: parseOrder(name, content), times: Number(count) };
}

/** Reads a whole script, so that a mistake at its end is found before any of it is played. */
export function parseScript(text: string, source: string, content: Content): ScriptStep[] {
  return text.split(/\r\n|\r|\n/).flatMap((line, index) => {
    const words = line.split('#', 1)[0]!.split(/[\s,;]+/);
    try {
      return words.filter((word) => word !== '').map((word) => parseStep(word, content));
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      throw new BadInput(`In ${printable(source)}, line ${index + 1}: ${error.message}`);
    }
  });
}

// What is odd about a file that still loads. Its reader cannot know if a shell or a screen is listening.
import { printable } from '../core/words';

type Listener = (warning: string) => void;

const given = new Set<string>();
let listener: Listener = (warning) => process.emitWarning(warning);

/** A file may be read many times, and is complained of once. */
export function warn(sentence: string): void {
  const warning = printable(`Warning: ${sentence}`);
  if (given.has(warning)) return;
  given.add(warning);
  listener(warning);
}

/** Replaces the listener, and returns the warnings that the last one heard. */
export function listenForWarnings(next: Listener): string[] {
  const earlier = [...given];
  given.clear();
  listener = next;
  return earlier;
}

// A person may say "hurl left" for special:left, and leave out the way when there is only one.
import { BadInput } from '../../../core/bad-input';
import { listed } from '../../../core/words';
import { grammarOf } from '../../../game/tactics/command-text';
import { refusalIn, type View } from '../../../game/tactics/view';
import { describeRefusal } from '../../../game/tactics/wording/refusals';
import { ERRAND_GRAMMAR } from '../../../play/tactics/errands';
import { actionsOf } from '../../../rules/tactics/hero/relics';
import { waysFor } from './hero';

function onlyWay(view: View, action: string): string {
  const ways = waysFor(view, action);
  if (ways.length === 1) return ways[0]!;
  if (ways.length > 1)
    throw new BadInput(`Say which way: ${listed(ways, 'or')}, as in ${action} ${ways[0]}.`);
  const refusal = refusalIn(view, { type: 'act', action, direction: 'up' })!;
  throw new BadInput(
    refusal.why === 'nobody-there'
      ? 'Nobody is in reach along a row or a column.'
      : describeRefusal(refusal),
  );
}

/** The line in the words of a script. Throws BadInput for an action that has no one way to go. */
export function inScriptWords(view: View, line: string): string {
  const { content, hero } = view.known;
  const grammar = { ...grammarOf(content), ...ERRAND_GRAMMAR };
  const actions = actionsOf(hero);
  const words = line
    .toLowerCase()
    .split(/[\s,;]+/)
    .filter(Boolean)
    .map((word) =>
      word.replace(
        /^\w+/,
        (verb) => actions.find(({ name }) => name.toLowerCase() === verb)?.id ?? verb,
      ),
    );
  if (words.length === 1 && actions.some(({ id }) => id === words[0]))
    return `${words[0]}:${onlyWay(view, words[0]!)}`;
  const commands: string[] = [];
  for (let word; (word = words.shift()) !== undefined;) {
    const slots = Object.hasOwn(grammar, word) ? grammar[word]!.length : 0;
    commands.push([word, ...words.splice(0, slots)].join(':'));
  }
  return commands.join(' ');
}

// Every word that a script can hold, from the grammars that read them.
import { TACTICS_CONTENT } from '../../content/tactics/tactics';
import { formOf, type Grammar } from '../../game/notation/command-text';
import { grammarOf } from '../../game/tactics/command-text';
import { GRAMMAR } from '../../play/errands/orders';
import { ERRAND_GRAMMAR } from '../../play/tactics/errands';
import { wrap } from '../../ui/drawing/text';

const WIDTH = 76;

function section<C>(heading: string, grammar: Grammar<C>): string {
  const forms = Object.keys(grammar).map((word) => formOf(word, grammar));
  return [heading, ...wrap(forms.join(' '), WIDTH).map((line) => `  ${line}`)].join('\n');
}

export function scriptWords(): string {
  return [
    section('Script words of rules 3:', { ...grammarOf(TACTICS_CONTENT), ...ERRAND_GRAMMAR }),
    section('Script words of rules 1 and 2:', GRAMMAR),
    'Part words with spaces or commas, and repeat one as in wait*5. A wrong value,\nsuch as go:x, is answered with the right ones. See docs/scripting.md.',
  ].join('\n\n');
}

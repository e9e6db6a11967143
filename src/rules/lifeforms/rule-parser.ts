import { BadInput } from '../../core/bad-input';
import { listed, quoted, suggestion } from '../../core/words';
import { isFitName, LONGEST_NAME, placeIn, type LifeformSource } from './mind';
import {
  COMPARISONS,
  DEEDS,
  MOST_CONDITIONS,
  MOST_RULES,
  SENSES,
  wordsOf,
  type Condition,
  type Rule,
  type RuleList,
} from './rule-list';

type Refuse = (problem: string) => never;

const OPENINGS = ['when', 'otherwise', 'name'];

export function parseAmount(text: string): number | undefined {
  return /^\d{1,9}$/.test(text) ? Number(text) : undefined;
}

function parseRule(line: string, refuse: Refuse): Rule {
  const words = line.toLowerCase().match(/[<>=!]+|[^\s<>=!,:]+/g) ?? [];
  const take = <Word extends string>(what: string, known: readonly Word[]): Word => {
    const word = words.shift();
    if (word === undefined)
      return refuse(`the rule ends without ${what}; add ${listed(known, 'or')}.`);
    const found = known.find((candidate) => candidate === word);
    return found ?? refuse(`${quoted(word)} is not ${what}; ${suggestion(word, known)}`);
  };
  const skip = (word: string): boolean => words[0] === word && words.shift() === word;

  const conditions: Condition[] = [];
  if (take('the start of a rule', OPENINGS) === 'when') {
    do {
      const sense = take('a sense', wordsOf(SENSES));
      const comparison = take('a comparison', wordsOf(COMPARISONS));
      const amount =
        parseAmount(words.shift() ?? '') ??
        refuse(`"${sense} ${comparison}" needs a whole number after it; add one.`);
      if (conditions.push({ sense, comparison, amount }) > MOST_CONDITIONS) {
        refuse(`a rule has at most ${MOST_CONDITIONS} conditions; drop some.`);
      }
    } while (skip('and'));
  }
  skip('then');
  const deed = take('a deed', wordsOf(DEEDS));
  if (words.length > 0) refuse(`${quoted(words.join(' '))} follows the deed; remove it.`);
  return { conditions, deed };
}

/** A list with no `name` line is called after its file. */
function nameOfFile({ name }: LifeformSource): string {
  const stem = name.replace(/^.*[\\/]/, '').replace(/\.[^.]*$/, '');
  return isFitName(stem) ? stem : 'Nameless';
}

export function parseRuleList(source: LifeformSource): RuleList {
  const rules: Rule[] = [];
  let name: string | undefined;
  source.text.split('\n').forEach((whole, index) => {
    const refuse: Refuse = (problem) => {
      throw new BadInput(`${placeIn(source, index + 1)}: ${problem}`);
    };
    const line = whole.split('#', 1)[0]!.trim();
    if (/^name\b/i.test(line)) {
      if (name !== undefined) refuse('the species already has a name; remove one.');
      name = line.replace(/^name\s*[:=]?\s*/i, '').replace(/^["“](.*)["”]$/, '$1');
      if (!isFitName(name)) refuse(`give a name of 1 to ${LONGEST_NAME} printable characters.`);
    } else if (line !== '') {
      if (rules.push(parseRule(line, refuse)) > MOST_RULES) {
        refuse(`a list has at most ${MOST_RULES} rules; drop some.`);
      }
    }
  });
  if (rules.length === 0) {
    throw new BadInput(`${source.name}: there are no rules; add one like "otherwise graze".`);
  }
  return { name: name ?? nameOfFile(source), rules };
}

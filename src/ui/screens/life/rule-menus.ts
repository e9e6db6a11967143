// The menus that build and change one rule.
import { capitalised } from '../../../core/words';
import {
  COMPARISONS,
  conditionText,
  DEEDS,
  MOST_CONDITIONS,
  ruleText,
  SENSES,
  wordsOf,
  type Condition,
  type Rule,
  type Sense,
} from '../../../rules/lifeforms/rule-list';
import { parseAmount } from '../../../rules/lifeforms/rule-parser';
import type { App } from '../../app';
import { numbered, type MenuItem } from '../../widgets/menu';
import { Popup, tellUser } from '../popup';
import { Prompt } from '../prompt';

const NEIGHBOURS = [0, 1, 2, 3, 4];
const GRASS = [2, 4, 6, 10, 15, 20, 30, 40];
const AMOUNTS: Record<Sense, number[]> = {
  energy: [12, 20, 30, 40, 50, 60, 80, 100],
  dice: [5, 10, 25, 50, 75, 90],
  grass: GRASS,
  greenest: GRASS,
  room: NEIGHBOURS,
  kin: NEIGHBOURS,
  strangers: NEIGHBOURS,
};

function itemsOf<Word extends string>(
  table: Record<Word, string>,
  pick: (word: Word) => void,
): MenuItem[] {
  return wordsOf(table).map((word) => ({
    label: word,
    detail: table[word],
    pick: () => pick(word),
  }));
}

function askAmount(
  app: App,
  start: Omit<Condition, 'amount'>,
  done: (made: Condition) => void,
): void {
  const title = `When ${start.sense} ${start.comparison} ...`;
  const typed = (text: string): void => {
    const amount = parseAmount(text);
    if (amount === undefined) tellUser(app, title, 'That is not a whole number; try one like 45.');
    else done({ ...start, amount });
  };
  const items = [
    ...AMOUNTS[start.sense].map((amount) => ({
      label: String(amount),
      pick: () => done({ ...start, amount }),
    })),
    {
      key: 't',
      label: 'Type a number',
      pick: () => app.push(new Prompt(app, title, 'A whole number.', typed)),
    },
  ];
  app.push(new Popup(app, title, items));
}

function askCondition(app: App, done: (made: Condition) => void, others: MenuItem[] = []): void {
  const senses = itemsOf(SENSES, (sense) => {
    const comparisons = itemsOf(COMPARISONS, (comparison) =>
      askAmount(app, { sense, comparison }, done),
    );
    app.push(new Popup(app, `When ${sense} ...`, numbered(comparisons)));
  });
  app.push(new Popup(app, 'When ...', numbered([...senses, ...others])));
}

function askDeed(app: App, conditions: Condition[], done: (made: Rule) => void): void {
  const deeds = itemsOf(DEEDS, (deed) => done({ conditions, deed }));
  app.push(new Popup(app, 'What does it do?', numbered(deeds)));
}

export function askRule(app: App, done: (made: Rule) => void): void {
  const always = { label: 'always', detail: 'whenever it can', pick: () => askDeed(app, [], done) };
  askCondition(app, (condition) => askDeed(app, [condition], done), [always]);
}

/** `others` are the choices that concern the rule's place in its list. */
export function changeRule(
  app: App,
  rule: Rule,
  done: (changed: Rule) => void,
  others: MenuItem[],
): void {
  const { conditions } = rule;
  const set = (changed: Condition[]): void => done({ ...rule, conditions: changed });
  const items: MenuItem[] = [
    ...conditions.map((condition, index) => ({
      label: `Change the number in "${conditionText(condition)}"`,
      pick: () => askAmount(app, condition, (made) => set(conditions.with(index, made))),
    })),
    { label: `Change the deed "${rule.deed}"`, pick: () => askDeed(app, conditions, done) },
    ...conditions.map((condition, index) => ({
      label: `Drop "${conditionText(condition)}"`,
      pick: () => set(conditions.toSpliced(index, 1)),
    })),
  ];
  if (conditions.length < MOST_CONDITIONS) {
    const pick = (): void => askCondition(app, (made) => set([...conditions, made]));
    items.push({ key: 'a', label: 'Add a condition', pick });
  }
  app.push(new Popup(app, capitalised(ruleText(rule)), [...numbered(items), ...others]));
}

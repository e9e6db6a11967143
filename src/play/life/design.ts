import fs from 'node:fs';
import { BadInput } from '../../core/bad-input';
import { printable, quoted } from '../../core/words';
import { isFitName, LONGEST_NAME, type LifeformSource } from '../../rules/lifeforms/mind';
import { ruleListText, type RuleList } from '../../rules/lifeforms/rule-list';
import { parseRuleList } from '../../rules/lifeforms/rule-parser';
import { writeAtomically } from '../../storage/atomic-write';
import {
  designFile,
  readKnown,
  reservedLifeforms,
  slugOf,
  starterText,
  type Known,
} from '../../storage/lifeform-files';

const FIRST_NAME = 'Newt';

function isTaken(folder: string, name: string): boolean {
  return reservedLifeforms(folder).some((known) => known.name === slugOf(name));
}

function freeName(folder: string): string {
  let name = FIRST_NAME;
  for (let number = 2; isTaken(folder, name); number++) name = `${FIRST_NAME} ${number}`;
  return name;
}

/** A remark at the end of a line keeps that line's words, since the rule may be changed or moved. */
function commentsIn(text: string): string {
  const lines = text.split('\n').map((line) => line.trim());
  return lines
    .filter((line) => line.includes('#'))
    .map((line) => (line.startsWith('#') ? `${line}\n` : `# ${line}\n`))
    .join('');
}

/** A rule list being made, and the file that keeps it. */
export class Design {
  /** Whether there are changes that the file lacks. */
  private changed = false;

  private constructor(
    private readonly folder: string,
    public list: RuleList,
    /** Null until it is first saved. */
    public file: string | null,
    /** Those that the file had. They are written above the rules. */
    private readonly comments: string = '',
  ) {}

  /** The starter's rules, under a name that nothing else has. */
  static fresh(folder: string): Design {
    const name = freeName(folder);
    const text = starterText('rules', name);
    return new Design(folder, parseRuleList({ name, kind: 'rules', text }), null);
  }

  static open(folder: string, known: Known): Design {
    const source = readKnown(known);
    return new Design(folder, parseRuleList(source), known.file, commentsIn(source.text));
  }

  get source(): LifeformSource {
    return { name: this.list.name, kind: 'rules', text: ruleListText(this.list) };
  }

  get saved(): boolean {
    return this.file !== null && !this.changed;
  }

  /** Changes are kept in memory even if saving them fails. */
  change(change: Partial<RuleList>): void {
    this.list = { ...this.list, ...change };
    this.changed = true;
    this.save();
  }

  rename(name: string): void {
    if (!isFitName(name) || name.includes('#') || slugOf(name) === '') {
      throw new BadInput(`Give a name of 1 to ${LONGEST_NAME} characters, with a letter and no #.`);
    }
    const [old, file] = [this.file, designFile(this.folder, name)];
    if (file !== old && isTaken(this.folder, name)) {
      throw new BadInput(`There is already a species called ${quoted(name)}; choose another name.`);
    }
    const list = { ...this.list, name };
    writeAtomically(file, this.comments + ruleListText(list), 'design');
    [this.list, this.file, this.changed] = [list, file, false];
    // Where the disk ignores letter case, the two paths may be one file.
    if (old !== null && old.toLowerCase() !== file.toLowerCase()) fs.rmSync(old, { force: true });
  }

  /** A line for the shell, if there is anything to say. */
  farewell(): string | undefined {
    if (this.changed) return `Your design could not be saved. Its rules are:\n${this.source.text}`;
    return this.file === null ? undefined : `Your design is in ${printable(this.file)}.`;
  }

  private save(): void {
    // Another window may have taken the name since this design was begun.
    if (this.file === null && isTaken(this.folder, this.list.name))
      this.list = { ...this.list, name: freeName(this.folder) };
    const file = this.file ?? designFile(this.folder, this.list.name);
    writeAtomically(file, this.comments + this.source.text, 'design');
    [this.file, this.changed] = [file, false];
  }
}

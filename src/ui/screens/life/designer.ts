import { LIFE_NUMBERS } from '../../../content/lifeforms';
import type { Design } from '../../../play/life/design';
import { verdictOf, type Match } from '../../../play/life/match';
import type { LifeformSource } from '../../../rules/lifeforms/mind';
import { MOST_RULES, reachable, ruleText, type Rule } from '../../../rules/lifeforms/rule-list';
import {
  bundledLifeforms,
  championLifeforms,
  readKnown,
  type Known,
} from '../../../storage/lifeform-files';
import type { App } from '../../app';
import type { Pane } from '../../drawing/canvas';
import { INK } from '../../drawing/palette';
import { wrap } from '../../drawing/text';
import type { Screen } from '../../screen';
import type { Key } from '../../terminal/keys';
import { drawHeader, drawHints, drawRule, type Hint } from '../../widgets/frame';
import { Menu, numbered, type MenuItem } from '../../widgets/menu';
import { Popup, reportingBadInput } from '../popup';
import { Prompt } from '../prompt';
import { drawField, scaleFor } from './field';
import { MatchScreen } from './match';
import { drawPopulations } from './populations';
import { askRule, changeRule } from './rule-menus';
import { hurry, openMatch } from './running';

const HINTS: Hint[] = [
  ['enter', 'change'],
  ['a', 'add'],
  ['r', 'rival'],
  ['t', 'next seed'],
  ['w', 'watch'],
  ['n', 'name'],
  ['escape', 'back'],
];
const HELP =
  'Each step, an individual follows the first rule that fits and can be done. ' +
  `It loses ${LIFE_NUMBERS.upkeep} energy a step; grazing gains up to ${LIFE_NUMBERS.bite}.`;
const BOARD_ROWS = 10;

/** Builds a rule list from menus. Every change is saved, and tried in a match. */
export class DesignerScreen implements Screen {
  private readonly menu = new Menu(() => this.items());
  private rival: Known | undefined = bundledLifeforms().find(({ name }) => name === 'grazer');
  private seed = 1;
  private trial: Match | undefined;
  private stopTrial: () => void = () => {};

  constructor(
    private readonly app: App,
    private readonly design: Design,
  ) {
    this.retry();
  }

  draw(pane: Pane): void {
    const { list, saved } = this.design;
    drawHeader(pane, `Design: ${list.name}`, saved ? 'saved' : 'not saved');
    drawRule(pane, 1);
    const body = pane.part(1, 2, pane.width - 2, pane.height - 3);
    const help = wrap(HELP, body.width);
    const rows = Math.min(list.rules.length + 1, body.height - BOARD_ROWS - help.length - 2);
    help.forEach((line, y) => body.text(0, y, line, INK.dim));
    this.menu.draw(body.part(0, help.length, body.width, rows));
    drawRule(pane, 2 + help.length + rows);
    if (this.trial) this.drawTrial(body.part(0, help.length + rows + 1), this.trial);
    drawHints(pane, HINTS, (key) => this.press(key));
  }

  press(key: Key): void {
    if (key === 'escape' || key === 'q') this.app.pop();
    else if (key === 'r') this.chooseRival();
    else if (key === 'w') this.watch();
    else if (key === 'n') this.askName();
    else if (key === 't') {
      this.seed++;
      this.retry();
    } else this.menu.press(key);
  }

  leave(): string | undefined {
    this.stopTrial();
    return this.design.farewell();
  }

  private drawTrial(pane: Pane, trial: Match): void {
    const company = this.rival ? `against ${this.rival.name}` : 'alone';
    pane.text(0, 0, [
      [`Trial ${company}, seed ${this.seed}: `, INK.soft],
      trial.over ? [verdictOf(trial), INK.heading] : [`step ${trial.pasture.step}`, INK.dim],
    ]);
    const below = pane.part(0, 1);
    const width = 2 * trial.pasture.width * scaleFor(trial, below.width >> 1, below.height);
    drawField(below.part(0, 0, width), trial, undefined, () => this.watch());
    drawPopulations(below.part(width + 2, 0), trial);
  }

  private items(): MenuItem[] {
    const { rules } = this.design.list;
    const items = numbered(
      rules.map((rule, index) => ({
        label: ruleText(rule),
        ...(index >= reachable(rules) && { detail: 'never reached', unavailable: true }),
        pick: () => this.edit(index),
      })),
    );
    const add = { key: 'a', label: 'Add a rule', pick: () => this.add() };
    return rules.length < MOST_RULES ? [...items, add] : items;
  }

  /** A new rule goes where no other can hide it: first, or with no condition, before any like it. */
  private add(): void {
    const { rules } = this.design.list;
    askRule(this.app, (rule) => {
      const fallback = [...rules, rule].findIndex(({ conditions }) => conditions.length === 0);
      const index = rule.conditions.length > 0 ? 0 : fallback;
      this.set(rules.toSpliced(index, 0, rule), index);
    });
  }

  private edit(index: number): void {
    const { rules } = this.design.list;
    const [rule, rest] = [rules[index]!, rules.toSpliced(index, 1)];
    const move = (to: number) => (): void => this.set(rest.toSpliced(to, 0, rule), to);
    const others = [
      index > 0 && { key: 'u', label: 'Move up', pick: move(index - 1) },
      index < rest.length && { key: 'd', label: 'Move down', pick: move(index + 1) },
      rest.length > 0 && { key: 'x', label: 'Delete', pick: () => this.set(rest, index) },
    ].filter((item) => item !== false);
    changeRule(this.app, rule, (changed) => this.set(rules.with(index, changed), index), others);
  }

  private set(rules: Rule[], selected: number): void {
    this.menu.index = selected;
    reportingBadInput(this.app, 'Not saved', () => this.design.change({ rules }));
    this.retry();
  }

  private askName(): void {
    const rename = (name: string): void =>
      reportingBadInput(this.app, 'Not renamed', () => {
        this.design.rename(name);
        this.retry();
      });
    this.app.push(new Prompt(this.app, 'Name', 'What is the species called?', rename));
  }

  private chooseRival(): void {
    const choose = (rival?: Known) => (): void => {
      this.rival = rival;
      this.retry();
    };
    const itemOf = (known: Known): MenuItem => ({
      label: known.name,
      detail: known.about,
      pick: choose(known),
    });
    const alone = { label: 'nobody', detail: 'See whether it lasts alone', pick: choose() };
    const items = [...bundledLifeforms().map(itemOf), alone, ...championLifeforms().map(itemOf)];
    this.app.push(new Popup(this.app, 'Try it against', numbered(items)));
  }

  private open(wanted: () => boolean, ready: (match: Match) => void): void {
    const { design, rival } = this;
    const sources = (): LifeformSource[] => [design.source, ...(rival ? [readKnown(rival)] : [])];
    openMatch(this.app, sources, String(this.seed), wanted, ready);
  }

  private watch(): void {
    const { app } = this;
    this.open(
      () => app.top === this,
      (match) => app.push(new MatchScreen(app, match)),
    );
  }

  private retry(): void {
    this.stopTrial();
    this.trial = undefined;
    let wanted = true;
    this.stopTrial = () => (wanted = false);
    this.open(
      () => wanted,
      (match) => {
        this.trial = match;
        this.stopTrial = hurry(this.app, match);
      },
    );
  }
}

import { BadInput } from '../../core/bad-input';
import { ONE_UP_COST } from '../../game/wording/costs';
import { prologue } from '../../game/wording/sites';
import { Autosave } from '../../play/autosave';
import { describeNews } from '../../play/chronicle-words';
import { carryOut } from '../../play/errands/errands';
import type { Order } from '../../play/errands/orders';
import { describeMarks } from '../../play/morgue';
import { describeDeeds } from '../../play/obituary';
import { parseScript } from '../../play/script';
import type { Session } from '../../play/session';
import type { Folders } from '../../storage/folders';
import { NamedSaves } from './named-saves';
import { DUEL_NUMBERS, duelMenu, situation } from './narration';
import { news } from './news';
import { answerQuestion } from './questions';
import { warningFor } from './warnings';

const HELP = [
  'Move with up, down, left and right. Walk into a monster to duel it. A star repeats: right*5.',
  'Go further with travel:PLACE, goto:X:Y and explore. If something stops you, an empty line goes on.',
  'At home: rest, tend (harvest and sow), plant:thorn:left, shout, mend. Anywhere: wait, burn, heal, use:ITEM.',
  'In a duel: 1 to 9, or fight to attack until it needs thought. Type menu to hear the choices.',
  'In a saga: plan, for the sites and their odds; circle:DIRECTION in a duel; offer, choose:N, pass, build and drop:RELIC.',
  'Also gather:DIRECTION, throw:meat:X:Y, letter and sign:N, buildings and build:NAME.',
  'To ask: look, status, places, map, about NAME, help. To stop: save, save NAME, quit.',
];

/** The game one line at a time, for screen readers and terminals that cannot draw. */
export class PlainGame {
  readonly autosave: Autosave;
  private readonly namedSaves: NamedSaves;
  private lastLine = '';
  /** The order that was held back by a warning, and is played if it is given again. */
  private warnedOf: string | null = null;

  constructor(
    private readonly session: Session,
    folders: Folders,
    private readonly say: (line: string) => void,
    loadedFrom?: string,
  ) {
    this.autosave = new Autosave(session, folders, loadedFrom);
    this.namedSaves = new NamedSaves(session, folders.saves, loadedFrom);
    session.listen((happenings) => this.sayAll(news(session, happenings)));
  }

  /** Whether there is nothing left to play. */
  get over(): boolean {
    const { view } = this.session;
    return view.status !== 'playing' && view.refusal({ type: 'oneup' }) !== null;
  }

  begin(): void {
    const { view } = this.session;
    this.sayAll([`worldgame, ${view.mode} mode, seed ${view.seed}. Type help for the commands.`]);
    if (view.saga && this.session.commands.length === 0)
      this.sayAll(prologue(view, this.session.names));
    this.prompt(true);
  }

  /** Pauses after each step, so that a long line can be broken off. Returns false to quit. */
  *hear(typed: string): Generator<void, boolean> {
    const line = typed.trim() || this.lastLine;
    const [word = '', ...rest] = line.split(/\s+/);
    if (['quit', 'q', 'exit'].includes(word.toLowerCase())) return false;
    if (word.toLowerCase() !== 'save' || rest.length === 0) this.namedSaves.dropQuestion();
    try {
      const answer = this.answer(word.toLowerCase(), rest.join(' '));
      if (answer) this.sayAll(answer);
      else yield* this.play(line);
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      this.say(error.message);
    }
    return true;
  }

  /** Null if the word is not a question. */
  private answer(word: string, argument: string): string[] | null {
    const { view } = this.session;
    switch (word) {
      case '':
      case '?':
      case 'help':
        return HELP;
      case 'menu':
      case '8':
        return view.duel ? duelMenu(view, view.duel) : ['You are not in a duel.'];
      case 'save':
        if (argument) return [this.namedSaves.save(argument)];
        return this.autosave.write() === null ? [`Saved as ${this.autosave.name}.`] : [];
      default:
        return answerQuestion(view, word, argument);
    }
  }

  private *play(line: string): Generator<void, void> {
    const { session } = this;
    const wasInDuel = session.view.duel !== null;
    const numbered = line.replace(
      /(?<=^|\s)[1-9](?=$|[\s*])/g,
      (digit) => DUEL_NUMBERS[Number(digit) - 1] ?? digit,
    );
    const script = parseScript(numbered, 'your line', session.view.content);
    this.lastLine = line;
    orders: for (const { order, times } of script) {
      for (let done = 0; done < times; done++) {
        const [played, inDuel] = [session.commands.length, session.view.duel !== null];
        if (this.warns(order, line)) break orders;
        for (const steps = carryOut(session, order); !steps.next().done; yield)
          this.autosave.writeIfDue();
        this.autosave.writeIfDue();
        yield;
        // What was typed for the map must not spill into a duel, nor the other way round.
        if (session.commands.length === played || inDuel !== (session.view.duel !== null))
          break orders;
      }
    }
    // Where moves and ground change the menu from turn to turn, it is worth hearing each time.
    this.prompt(!wasInDuel || Boolean(session.view.duel?.bout.counters.tactics));
  }

  private warns(order: Order, line: string): boolean {
    const warning = this.warnedOf !== line && warningFor(this.session, order);
    this.warnedOf = warning ? line : null;
    if (warning) this.say(`${warning} Give the same line again to do it anyway.`);
    return this.warnedOf !== null;
  }

  private prompt(withMenu: boolean): void {
    const { view } = this.session;
    if (view.status !== 'playing') {
      return this.sayAll([
        describeDeeds(view).replaceAll(' ·', ','),
        ...describeMarks(this.session),
        ...describeNews(this.autosave.news(), view.content),
        ...(this.over ? [] : [`Type oneup to wake at the cottage, or quit. ${ONE_UP_COST}`]),
      ]);
    }
    this.sayAll([...(view.duel && withMenu ? duelMenu(view, view.duel) : []), ...situation(view)]);
  }

  private sayAll(lines: readonly string[]): void {
    for (const line of lines) this.say(line);
  }
}

import { prologue } from '../../game/old-saga/wording/sites';
import { ONE_UP_COST } from '../../game/wording/costs';
import { carryOut } from '../../play/errands/errands';
import { describeNews } from '../../play/records/chronicle-words';
import { describeMarks } from '../../play/records/morgue';
import { describeDeeds } from '../../play/records/obituary';
import { parseScript } from '../../play/scripts/script';
import type { Session } from '../../play/sessions/session';
import type { Folders } from '../../storage/folders';
import { Dialogue } from './dialogue';
import { DUEL_NUMBERS, duelMenu, situation } from './narration';
import { news } from './news';
import { answerQuestion } from './questions';
import { warningFor } from './warnings';

const HELP = [
  'Move with up, down, left and right. Walk into a monster to duel it. A star repeats: right*5.',
  'Go further with travel:PLACE, goto:X:Y and explore. If something stops you, an empty line goes on.',
  'At home: rest, tend (harvest and sow), plant:thorn:left, shout, mend. Anywhere: wait, burn, heal, use:ITEM.',
  'In a duel: 1 to 9, or fight to attack until it needs thought. Type menu to hear the choices.',
  'In a saga: plan, for the sites and their guards; circle:DIRECTION in a duel; offer, choose:N, pass, build and drop:RELIC.',
  'Also gather:DIRECTION, throw:meat:X:Y, letter and sign:N, buildings and build:NAME.',
  'To ask: look, look X,Y, status, places, map, about NAME, help. To stop: save, save NAME, quit.',
];

/** `--plain` under rules 1 and 2. */
export class PlainGame extends Dialogue<Session> {
  constructor(
    session: Session,
    folders: Folders,
    say: (line: string) => void,
    loadedFrom?: string,
  ) {
    super(session, folders, say, loadedFrom);
    session.listen((happenings) => this.sayAll(news(session, happenings)));
  }

  protected open(): void {
    const { view, commands, names } = this.session;
    if (commands.length === 0) this.sayAll(prologue(view, names));
    this.prompt(true);
  }

  protected help(): string[] {
    return HELP;
  }

  protected answer(word: string, argument: string): string[] | null {
    const { view } = this.session;
    if (word !== 'menu' && word !== '8') return answerQuestion(view, word, argument);
    return view.duel ? duelMenu(view, view.duel) : ['You are not in a duel.'];
  }

  protected *play(line: string): Generator<void, void> {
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
        if (this.warns(line, () => warningFor(session, order))) break orders;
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
}

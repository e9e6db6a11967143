import { formatCommand } from '../../../game/tactics/command-text';
import { costOf, type View } from '../../../game/tactics/view';
import { describeNews } from '../../../play/records/chronicle-words';
import { parseScript } from '../../../play/scripts/script';
import { isErrand, Walker, type Errand } from '../../../play/tactics/errands';
import type { TacticsSession } from '../../../play/tactics/session';
import { isChaser, isMonster } from '../../../rules/tactics/model/actors';
import type { Command } from '../../../rules/tactics/model/commands';
import { Dialogue } from '../../plain/dialogue';
import { Narrator } from './narrator';
import { answerQuestion, ASKING } from './questions';
import { describeCost } from './steps';
import { inScriptWords } from './typed';

const HELP = [
  'Step with up, down, left and right, or wait. A step into a foe is a light attack. Places are counted from you, as in "2 right 1 up".',
  'light, heavy and special go one way, as in heavy left; with one target, the word is enough. Also defend, heal, flask, repair, shout and burn.',
  'plant thorn X,Y grows a tree. use red eats a mushroom, and throw red X,Y throws it.',
  'explore and goto X,Y walk until something needs you. An empty line repeats the last move, and so does a star: right*5.',
  ASKING,
  'To stop: save, save NAME, quit.',
];

function deathWarning({ known }: View, command: Command): string | null {
  const cost = costOf(known, command);
  if (!cost?.fatal || cost.free) return null;
  return `That is certain death: you would ${describeCost(known, cost, 'all')}.`;
}

/** Why the rest of a line should wait until he has heard how things now stand; `heard` is what he last heard. */
function reasonToPause(heard: View, { known }: View, command: Command): string | null {
  if (known.round === heard.known.round) return null;
  const word = formatCommand(command);
  const isNews = known.actors.some((actor) => {
    const was = heard.known.actors.find(({ id }) => id === actor.id);
    return was ? isChaser(actor) && !isChaser(was) : isMonster(actor);
  });
  if (costOf(known, command)?.hp) return `Stopped before ${word}, which would hurt you.`;
  return isNews || known.arrivals.length > heard.known.arrivals.length
    ? `Stopped before ${word}.`
    : null;
}

/** `--plain` under rules 3. */
export class TacticsPlainGame extends Dialogue<TacticsSession> {
  private walker: Walker | undefined;
  private readonly narrator = new Narrator(this.session);

  /** Somebody who taps Enter to go on must not tap through the question before his death. */
  override *hear(typed: string): Generator<void, boolean> {
    if (typed.trim() === '') this.warnedOf = null;
    return yield* super.hear(typed);
  }

  protected open(): void {
    this.sayAll([...this.narrator.opening(), ...this.narrator.situation()]);
  }

  protected help(): string[] {
    return HELP;
  }

  protected answer(word: string, argument: string): string[] | null {
    return answerQuestion(this.session.view, word, argument);
  }

  /** A failure is told in the log. */
  protected override save(name: string): string[] {
    return [...super.save(name), ...this.narrator.news()];
  }

  protected *play(line: string): Generator<void, void> {
    const { session } = this;
    const [heard, played] = [session.view, session.commands.length];
    const script = parseScript(inScriptWords(heard, line), 'your line', session.content);
    this.lastLine = line;
    orders: for (const { order, times } of script) {
      for (let done = 0; done < times; done++) {
        const goesOn = isErrand(order) ? yield* this.walk(order) : this.act(order, line, heard);
        yield;
        if (!goesOn || this.over) break orders;
      }
    }
    if (session.commands.length === played) return;
    this.sayAll(this.narrator.situation());
    if (session.view.status !== 'playing')
      this.sayAll(describeNews(this.autosave.news(), session.content));
  }

  /** Returns whether it was played. */
  private act(command: Command, line: string, heard: View): boolean {
    const { session } = this;
    const reason = session.whyNot(command) ?? reasonToPause(heard, session.view, command);
    if (reason) this.say(reason);
    if (reason || this.warns(line, () => deathWarning(session.view, command))) return false;
    const { refused } = session.send(command);
    if (refused) this.say(refused);
    this.tell();
    return !refused;
  }

  /** Returns whether he arrived. */
  private *walk(errand: Errand): Generator<void, boolean> {
    const steps = (this.walker ??= new Walker(this.session)).carryOut(errand);
    this.warnedOf = null;
    for (let taken = 0; ; taken++) {
      const step = steps.next();
      this.tell();
      if (step.done) {
        const ending = step.value ?? (taken === 0 ? 'You are as near as you can get.' : null);
        if (ending) this.say(ending);
        return ending === null;
      }
      yield;
    }
  }

  private tell(): void {
    this.autosave.writeIfDue();
    this.sayAll(this.narrator.news());
  }
}

// Somebody's program, which is sent a line and answers with one. It is trusted, but may go wrong in any way.
import { once } from 'node:events';
import { BadInput } from '../../core/bad-input';
import { counted, printable } from '../../core/words';
import { errorCode } from '../../storage/file-errors';
import { Misstep } from '../custom-bots/custom-bot';
import { endingOf, killGroup, MS_TO_LEAVE, spawnGroup, type Child } from './process-groups';

/** Far more than any answer, and little enough to keep. */
const MOST_UNREAD = 65_536;

export class AgentProcess {
  private unread = '';
  private failure: string | undefined;
  private wake = (): void => {};
  private readonly closed: Promise<void>;

  private constructor(
    private readonly child: Child,
    complain: (text: string) => void,
  ) {
    // Its exit tells more than a broken pipe does.
    child.stdin.on('error', () => {});
    child.stderr.setEncoding('utf8').on('data', complain);
    child.stdout.setEncoding('utf8').on('data', (text: string) => {
      if (this.unread.length <= MOST_UNREAD) this.unread += text;
      this.wake();
    });
    this.closed = new Promise((resolve) =>
      child.on('close', (status, signal) => {
        this.failure ??= endingOf(status, signal);
        this.wake();
        resolve();
      }),
    );
  }

  /** No shell reads the words. `complain` hears its stderr. Throws BadInput if it cannot be started. */
  static async start(
    [program, ...args]: readonly string[],
    complain: (text: string) => void,
  ): Promise<AgentProcess> {
    try {
      const child = spawnGroup(program!, args);
      await once(child, 'spawn');
      return new AgentProcess(child, complain);
    } catch (error) {
      throw new BadInput(
        `Cannot start the agent "${printable(program!)}" (${errorCode(error)}); give a program and its arguments as separate words, like -- python3 agent.py.`,
      );
    }
  }

  /** Throws Misstep. */
  async ask(line: string, seconds: number): Promise<string> {
    this.child.stdin.write(`${line}\n`);
    const timer = setTimeout(() => {
      this.failure ??= `gave no answer in ${counted(seconds, 'second')}; flush each line, or raise --timeout`;
      this.wake();
    }, seconds * 1000);
    try {
      for (;;) {
        const end = this.unread.indexOf('\n');
        if (end >= 0) {
          const answer = this.unread.slice(0, end);
          this.unread = this.unread.slice(end + 1);
          return answer;
        }
        if (this.unread.length > MOST_UNREAD) throw new Misstep('wrote a line with no end');
        if (this.failure) throw new Misstep(this.failure);
        await new Promise<void>((resolve) => (this.wake = resolve));
      }
    } finally {
      clearTimeout(timer);
    }
  }

  /** Gives it a last line and the end of its input, and a moment to leave by itself. */
  async end(line: string | undefined): Promise<void> {
    this.child.stdin.end(line && `${line}\n`);
    let timer: NodeJS.Timeout | undefined;
    await Promise.race([
      this.closed,
      new Promise((resolve) => (timer = setTimeout(resolve, MS_TO_LEAVE))),
    ]);
    clearTimeout(timer);
    killGroup(this.child);
  }
}

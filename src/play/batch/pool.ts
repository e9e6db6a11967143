import { Worker } from 'node:worker_threads';
import { BadInput } from '../../core/bad-input';
import type { Answer } from './answering';
import { launchOf } from './launch';

/** How far each thread may run ahead of a slow one. It bounds the memory of any range. */
const LEAD = 32;

interface Request<Question, Result> {
  question: Question;
  answer(answer: Answer<Result>): void;
}

function resultOf<Result>(answer: Answer<Result>): Result {
  if ('result' in answer) return answer.result;
  throw 'badInput' in answer ? new BadInput(answer.badInput) : answer.bug;
}

/** Threads that share out the questions of one job. Each is started only once there is work for it. */
export class Pool<Question, Result> {
  private readonly waiting: Request<Question, Result>[] = [];
  private readonly threads = new Map<Worker, Request<Question, Result> | null>();

  /** `script` is a module that calls `answerEach`, without its extension. `job` is its workerData. */
  constructor(
    private readonly script: string,
    private readonly job: unknown,
    private readonly size: number,
  ) {}

  /** Yields each result as soon as those before it have been, and then ends the threads. */
  async *inOrder(questions: Iterable<Question>): AsyncGenerator<Result> {
    const asked: Promise<Answer<Result>>[] = [];
    try {
      for (const question of questions) {
        asked.push(this.ask(question));
        if (asked.length === this.size * LEAD) yield resultOf(await asked.shift()!);
      }
      for (const answer of asked) yield resultOf(await answer);
    } finally {
      await this.close();
    }
  }

  private ask(question: Question): Promise<Answer<Result>> {
    return new Promise((answer) => {
      this.waiting.push({ question, answer });
      const idle = [...this.threads].find(([, request]) => request === null)?.[0];
      if (idle) this.feed(idle);
      else if (this.threads.size < this.size) this.feed(this.start());
    });
  }

  private async close(): Promise<void> {
    await Promise.all([...this.threads.keys()].map((thread) => thread.terminate()));
  }

  private start(): Worker {
    const { file, flags } = launchOf(this.script);
    const thread = new Worker(file, { workerData: this.job, execArgv: flags });
    thread.on('message', (answer: Answer<Result>) => {
      this.threads.get(thread)?.answer(answer);
      this.feed(thread);
    });
    // A thread that dies, as for want of memory, fails its question; that ends the batch there.
    thread.on('error', (bug) => this.threads.get(thread)?.answer({ bug }));
    return thread;
  }

  private feed(thread: Worker): void {
    const request = this.waiting.shift() ?? null;
    this.threads.set(thread, request);
    if (request) thread.postMessage(request.question);
  }
}

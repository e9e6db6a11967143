import path from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Job } from './job';
import type { Answer } from './worker';

const EXTENSION = path.extname(__filename);
const SCRIPT = path.join(__dirname, `worker${EXTENSION}`);
/** Run from its sources, a thread must compile them too. */
const NODE_FLAGS = EXTENSION === '.ts' ? ['-r', 'ts-node/register/transpile-only'] : undefined;

interface Request {
  seed: string;
  answer(answer: Answer): void;
}

/** Threads that share out the seeds of one job. Each is started only once there is work for it. */
export class Pool {
  private readonly waiting: Request[] = [];
  private readonly threads = new Map<Worker, Request | null>();

  constructor(
    private readonly job: Job,
    private readonly size: number,
  ) {}

  ask(seed: string): Promise<Answer> {
    return new Promise((answer) => {
      this.waiting.push({ seed, answer });
      const idle = [...this.threads].find(([, request]) => request === null)?.[0];
      if (idle) this.feed(idle);
      else if (this.threads.size < this.size) this.feed(this.start());
    });
  }

  async close(): Promise<void> {
    await Promise.all([...this.threads.keys()].map((thread) => thread.terminate()));
  }

  private start(): Worker {
    const thread = new Worker(SCRIPT, { workerData: this.job, execArgv: NODE_FLAGS });
    thread.on('message', (answer: Answer) => {
      this.threads.get(thread)?.answer(answer);
      this.feed(thread);
    });
    // A thread that dies, as for want of memory, fails its seed; that ends the batch there.
    thread.on('error', (bug) => this.threads.get(thread)?.answer({ bug }));
    return thread;
  }

  private feed(thread: Worker): void {
    const request = this.waiting.shift() ?? null;
    this.threads.set(thread, request);
    if (request) thread.postMessage(request.seed);
  }
}

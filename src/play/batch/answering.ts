// The side of a thread that a Pool talks to.
import { parentPort } from 'node:worker_threads';
import { BadInput } from '../../core/bad-input';

/** An error loses its class between threads, so bad input goes as its sentence. */
export type Answer<Result> = { result: Result } | { badInput: string } | { bug: unknown };

/** Answers each question that this thread is sent. */
export function answerEach<Question, Result>(work: (question: Question) => Promise<Result>): void {
  const answer = async (question: Question): Promise<Answer<Result>> => {
    try {
      return { result: await work(question) };
    } catch (error) {
      return error instanceof BadInput ? { badInput: error.message } : { bug: error };
    }
  };
  parentPort?.on('message', async (question: Question) =>
    parentPort?.postMessage(await answer(question)),
  );
}

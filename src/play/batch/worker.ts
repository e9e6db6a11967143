// A thread of a batch: it is sent seeds, and answers each.
import { workerData } from 'node:worker_threads';
import { answerEach } from './answering';
import { doJob, type Job } from './job';

answerEach((seed: string) => doJob(workerData as Job, seed));

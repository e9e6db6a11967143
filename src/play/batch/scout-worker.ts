// A thread of `scout`: it is sent seeds, and answers each.
import { workerData } from 'node:worker_threads';
import { scoutSeed, type Hunt } from '../seeds/scouting';
import { answerEach } from './answering';

answerEach((seed: string) => Promise.resolve(scoutSeed(workerData as Hunt, seed)));

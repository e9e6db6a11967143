// A thread of a tournament: it is sent pairings, and plays each.
import { workerData } from 'node:worker_threads';
import { answerEach } from '../batch/answering';
import { playPairing, type Field, type Pairing } from './pairing';

answerEach((pairing: Pairing) => playPairing(workerData as Field, pairing));

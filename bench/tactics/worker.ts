// A thread of the sweep: it is sent a player and a setup, and plays that game.
import { answerEach } from '../../src/play/batch/answering';
import { botNamed } from '../../src/bots/tactics';
import { HABITS, HANDICAPS } from './habits';
import { play, type Setup } from './play';

export interface Question {
  player: string;
  setup: Setup;
}

answerEach(({ player, setup }: Question) =>
  Promise.resolve(play({ ...HABITS, ...HANDICAPS }[player] ?? botNamed(player), setup)),
);

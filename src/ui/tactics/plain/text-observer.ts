// `agent --observe text` under rules 3: what `--plain` says, for a language model.
import type { Observing } from '../../../play/agents/observer';
import type { TacticsSession } from '../../../play/tactics/session';
import type { TextObservation } from '../../plain/text-observer';
import { Narrator } from './narrator';
import { answerQuestion, ASKING } from './questions';

const HELP = [
  'Answer with one of the legal words, or with goto:X:Y, plant:KIND:X:Y or throw:COLOUR:X:Y. A step into a foe is a light attack. Places are counted from you, as in "2 right 1 up".',
  ASKING,
];

export const textObserver: Observing<TextObservation, TacticsSession> = (session, hints) => {
  const narrator = new Narrator(session, true);
  const greeting = `worldgame, ${session.view.mode} mode, seed ${session.view.seed}.`;
  const unsaid = [greeting, ...narrator.opening(), ...HELP];
  let reply: string[] | null = null;
  return {
    listsErrands: true,
    observe() {
      const { seed, known, status, score } = session.view;
      const lines = reply ?? [
        ...unsaid.splice(0),
        ...narrator.news(),
        ...narrator.situation(hints),
      ];
      reply = null;
      return { seed, round: known.round, status, score, text: lines.join('\n') };
    },
    hears(line) {
      const [first = '', ...rest] = line.split(/\s+/);
      const word = first.toLowerCase();
      reply = word === 'help' ? HELP : answerQuestion(session.view, word, rest.join(' '));
      return reply !== null;
    },
  };
};

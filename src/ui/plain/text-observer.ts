// `agent --observe text`: what `--plain` says, for a language model.
import { prologue } from '../../game/old-saga/wording/sites';
import { ONE_UP_COST } from '../../game/wording/costs';
import type { Observer, Observing } from '../../play/agents/observer';
import { describeDeeds } from '../../play/records/obituary';
import type { Session } from '../../play/sessions/session';
import { duelMenu, situation } from './narration';
import { news } from './news';
import { answerQuestion } from './questions';

export interface TextObservation {
  seed: string;
  round: number;
  status: string;
  score: number;
  text: string;
}

const HELP = [
  'Answer with one of the legal words, or with goto:X:Y. Walk into a monster to duel it.',
  'Asking takes no turn: look, status, places, map, about NAME, help, and in a saga plan, offer, build, buildings and letter.',
];

function opening({ view, names, commands }: Session): string[] {
  return [
    `worldgame, ${view.mode} mode, seed ${view.seed}.`,
    ...(commands.length === 0 ? prologue(view, names) : []),
    ...HELP,
  ];
}

function prompt({ view }: Session, hints: boolean): string[] {
  if (view.status === 'playing')
    return [
      ...(view.duel && hints ? duelMenu(view, view.duel, 'word') : []),
      ...situation(view, hints),
    ];
  return [
    describeDeeds(view).replaceAll(' ·', ','),
    ...(view.refusal({ type: 'oneup' })
      ? []
      : [`Type oneup to wake at the cottage. ${ONE_UP_COST}`]),
  ];
}

export const textObserver: Observing<TextObservation> = (
  session,
  hints = true,
): Observer<TextObservation> => {
  const unsaid = opening(session);
  let reply: string[] | null = null;
  session.listen((happenings) => unsaid.push(...news(session, happenings)));
  return {
    listsErrands: true,
    observe() {
      const { seed, round, status, score } = session.view;
      const text = (reply ?? [...unsaid.splice(0), ...prompt(session, hints)]).join('\n');
      reply = null;
      return { seed, round, status, score, text };
    },
    hears(line) {
      const [first = '', ...rest] = line.split(/\s+/);
      const word = first.toLowerCase();
      reply = word === 'help' ? HELP : answerQuestion(session.view, word, rest.join(' '));
      if (reply?.length === 0) reply = ['There is nothing to tell.'];
      return reply !== null;
    },
  };
};

// `agent --observe full` under rules 3: all that the hero knows.
import { formatCommand } from '../../../game/tactics/command-text';
import { legalWords, observe, type Observation } from '../../../game/tactics/observation';
import { costOf, type View } from '../../../game/tactics/view';
import { happeningOf, type Happening } from '../../tactics/happenings';
import { previewAsked, previewOf } from '../../tactics/previews';
import type { TacticsSession } from '../../tactics/session';
import type { Observing } from '../observer';

export interface FullObservation extends Observation {
  difficulty: string;
  events: Happening[];
  /** Null unless this answers `preview:COMMAND`. The cost is that of the whole round. */
  preview: { command: string; free: boolean; hpLost: number; fatal: boolean } | null;
}

/** `legal` stays that of the present, since the next line is played there. */
function previewed(view: View, text: string): Omit<FullObservation, 'difficulty'> {
  const { command, state, events, free } = previewOf(view, text);
  const { hp, fatal } = costOf(view.known, command)!;
  return {
    ...observe({ ...view, known: state }),
    legal: legalWords(view),
    events: events.map((event) => happeningOf(event, state.round, state.grid)),
    preview: { command: formatCommand(command), free, hpLost: hp, fatal },
  };
}

export const fullObserver: Observing<FullObservation, TacticsSession> = (session) => {
  const { difficulty } = session.game;
  const unreported: Happening[] = [];
  let reply: ReturnType<typeof previewed> | null = null;
  session.listen((happenings) => unreported.push(...happenings));
  return {
    observe() {
      const answer = reply ?? {
        ...observe(session.view),
        events: unreported.splice(0),
        preview: null,
      };
      reply = null;
      return { ...answer, difficulty };
    },
    hears(line) {
      const asked = previewAsked(line);
      reply = asked === null ? null : previewed(session.view, asked);
      return reply !== null;
    },
  };
};

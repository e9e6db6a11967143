// `agent --observe full`: all that the hero knows.
import { observe, type Observation } from '../../game/view/observation';
import type { Happening } from '../sessions/happenings';
import { reported } from '../sessions/reported-event';
import type { Observing } from './observer';

/** Each event has the fields of its type, and `text`, its line in the log. */
export interface FullObservation extends Observation {
  events: (Pick<Happening, 'round' | 'type'> & { text: string | null })[];
}

export const fullObserver: Observing<FullObservation> = (session) => {
  const unreported: Happening[] = [];
  session.listen((happenings) => unreported.push(...happenings));
  return {
    observe() {
      const events = unreported.splice(0).map((event) => reported(event, session.log));
      return { ...observe(session.game), events };
    },
  };
};

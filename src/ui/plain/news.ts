import { seasonNews } from '../../game/old-saga/wording/sites';
import type { Happening } from '../../play/sessions/happenings';
import type { Session } from '../../play/sessions/session';
import { letter } from '../old-saga/narration';

/** What is said of one step, as soon as it has been played. */
export function news({ log, view, names }: Session, happenings: readonly Happening[]): string[] {
  const lines = happenings.map((happening) => log.lineOf(happening));
  const heard = (type: Happening['type']): boolean => happenings.some((one) => one.type === type);
  return [
    ...new Set(lines.flatMap((line) => (line && line.tone !== 'faint' ? [line.text] : []))),
    // The season's own line has said the first of its news.
    ...(heard('season') ? seasonNews(view, names).slice(1) : []),
    ...(heard('wave-announced') && view.saga?.policies.length ? letter(view) : []),
  ];
}

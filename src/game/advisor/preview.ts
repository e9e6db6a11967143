import { sum } from '../../core/arithmetic';
import type { Bout } from '../../rules/combat/bout';
import { copyOf } from '../../rules/combat/copy-bout';
import type { Fighter } from '../../rules/combat/ground';
import { WORST_LUCK, type Luck } from '../../rules/combat/luck';
import { costOf } from '../../rules/combat/self-care';
import { spar, type Hit, type SparringNotes } from '../../rules/combat/sparring';
import type { DuelCommand } from '../../rules/round/commands';

/** What one command would lead to, by the end of its round. */
export interface Preview extends SparringNotes {
  end: Bout;
  /** All the harm to the hero. */
  taken: number;
}

export const harmTo = (victim: Fighter, hits: readonly Hit[]): number =>
  sum(hits.map((hit) => (hit.victim === victim ? hit.amount : 0)));

/** It may be asked about a command that he cannot pay for, to show what he is missing. */
export function preview(bout: Bout, command: DuelCommand, luck: Luck = WORST_LUCK): Preview {
  const notes: SparringNotes = { hits: [], events: [] };
  const end = copyOf(bout);
  const { vitals } = end.hero;
  vitals.mp = Math.max(vitals.mp, costOf(end.content, end.hero, command.type, end));
  spar(end, command, luck, notes);
  return { ...notes, end, taken: harmTo('hero', notes.hits) };
}

import { readiness, type Readiness } from '../sparring/readiness';
import type { View } from '../view/view';

const VERDICTS: Record<Readiness, string> = {
  ready: 'You are a match for it, if you hit hard with your MP and your flask.',
  barely: 'You could just beat it, if you waste no move. Another level would make it safer.',
  'needs-rest': 'You are not at your best. Come with full HP, MP and armour.',
  'needs-stars': "The pedlar's stars would give you a better chance.",
  'too-weak':
    "It would probably beat you. Duels bring levels, and guarana and the pedlar's stars help.",
};

/** How a duel with the Dragon would go. */
export function describeReadiness(view: View): string {
  return VERDICTS[readiness(view)];
}

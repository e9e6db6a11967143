import { readiness } from '../sparring/readiness';
import type { View } from '../view/view';

const VERDICTS = {
  ready: 'You are a match for it, if you hit hard with your MP and your flask.',
  barely: 'You could just beat it, if you waste no move.',
  'too-weak': 'It would probably beat you.',
};

const CURES = {
  rest: 'Full HP, MP and armour would help.',
  stars: "The pedlar's stars would help.",
  levels: 'Duels bring levels, and guarana sharpens your weapon.',
};

/** How a duel with the Dragon would go. */
export function describeReadiness(view: View): string {
  const { grade, wants } = readiness(view);
  return wants ? `${VERDICTS[grade]} ${CURES[wants]}` : VERDICTS[grade];
}

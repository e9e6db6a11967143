import { inescapable } from '../../rules/monsters/nature';
import { readiness } from '../advisor/readiness';
import type { View } from '../view/view';
import type { Names } from './names';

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

/** How a duel with the boss would go. */
export function describeReadiness(view: View): string {
  const { grade, wants } = readiness(view);
  return wants ? `${VERDICTS[grade]} ${CURES[wants]}` : VERDICTS[grade];
}

/** "the Dragon": whoever is next behind the gate. */
export function nextBoss({ bosses: [boss] }: View, names: Names): string {
  return boss ? names.the(boss.id) : `the ${names.boss}`;
}

/** What to know before the gate is passed. */
export function describeLairWarning(view: View, names: Names): string {
  const [boss] = view.bosses;
  return `${boss && inescapable(boss) ? `Nobody flees from ${names.the(boss.id)}: one of you dies. ` : ''}${describeReadiness(view)}`;
}

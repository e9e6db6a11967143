import { counted, listed } from '../../../core/words';
import { rosterOf } from '../../../rules/homestead/waves';
import type { View } from '../../view/view';
import { COST_OF_SIGNING } from '../../wording/costs';
import type { Names } from '../../wording/names';

/** Who is calling and when, and what each answer would cost. Only while a letter is waiting. */
export function describeLetter(view: View, names: Names): string {
  const homestead = view.homestead!;
  const { pays = 0 } = view.content.homestead.waves.campaign;
  const roster =
    rosterOf(view.content, 'campaign', homestead.wave - Number(homestead.callers > 0)) ?? [];
  const who = listed(
    [...new Set(roster)].map((id) =>
      counted(
        roster.filter((other) => other === id).length,
        names.title(id).toLowerCase(),
        names.plural(id),
      ),
    ),
  );
  const when = homestead.announced
    ? `They call in ${counted(homestead.announced.rounds, 'round')}`
    : 'They are in the valley now';
  return `${when}: ${who || 'insurers'}. Seen off, they drop ${counted(pays, 'coin')}. If they condemn the cottage, you lose a building and what is in your plots. ${COST_OF_SIGNING}`;
}

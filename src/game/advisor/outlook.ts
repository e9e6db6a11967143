import type { Monster } from '../../rules/combat/tables';
import { fullVitals } from '../../rules/organism';
import { nextBout, type Opponent } from '../view/duel-view';
import type { Sighting } from '../view/map-view';
import type { ChampionView, View } from '../view/view';
import { movesIn, playedOut } from './foresight';

export const foeOf = ({ species, vitals, risen, mutation }: Sighting): Opponent => ({
  species: species as Monster,
  vitals: vitals!,
  risen,
  mutation,
});

export const freshFoe = (species: Monster): Opponent => ({
  species,
  vitals: fullVitals(species.hp, species.mp),
});

/** The percentage of his HP that he would have left after duelling each in turn; 0 if he falls. */
export function outlook(view: View, champion: ChampionView, foes: readonly Opponent[]): number {
  const { hp, mp, maxHp, armour, pack } = champion;
  const moves = movesIn(view);
  let bout = view.imagine(foes[0]!);
  Object.assign(bout.hero.vitals, { hp, mp });
  Object.assign(bout.hero.sheet, { armour, pack });
  for (const [index, foe] of foes.entries()) {
    bout = playedOut(index === 0 ? bout : nextBout(bout, foe), moves, true);
    if (bout.outcome !== 'won') return 0;
  }
  return Math.ceil((100 * bout.hero.vitals.hp) / maxHp);
}

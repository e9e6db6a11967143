import { FRESH_COUNTERS, type Bout } from '../../rules/duel/blows';
import type { Monster } from '../../rules/duel/tables';
import { fullVitals } from '../../rules/organism';
import type { Sighting } from '../view/map-view';
import type { ChampionView, View } from '../view/view';
import { isWon, playedOut, sparOf, treesOver } from './foresight';

type Foe = Bout['enemy'];

export const foeOf = ({ species, vitals }: Sighting): Foe => ({
  species: species as Monster,
  vitals: vitals!,
});

export const freshFoe = (species: Monster): Foe => ({
  species,
  vitals: fullVitals(species.hp, species.mp),
});

/** The percentage of his HP that he would have left after duelling each in turn; 0 if he falls. */
export function outlook(view: View, champion: ChampionView, foes: readonly Foe[]): number {
  const { heroClass, hp, maxHp, mp, maxMp, armour, pack } = champion;
  const { content } = view;
  const { power, cell } = view.hero!;
  const vitals = { hp, maxHp, mp, maxMp };
  const hero = { heroClass, power, vitals, armour, stars: pack.star ?? 0 };
  const counters = { ...FRESH_COUNTERS };
  let spar = sparOf(
    view,
    { content, hero, enemy: foes[0]!, counters },
    false,
    treesOver(view, cell),
  );
  for (const enemy of foes) {
    spar = playedOut({ ...spar, enemy, counters, risen: false }, true);
    if (!isWon(spar)) return 0;
  }
  return Math.ceil((100 * spar.hero.vitals.hp) / maxHp);
}

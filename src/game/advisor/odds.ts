import { enemyBlow } from '../../rules/combat/blows';
import type { Bout } from '../../rules/combat/bout';
import { WORST_LUCK } from '../../rules/combat/luck';
import { spar } from '../../rules/combat/sparring';
import type { Monster } from '../../rules/combat/tables';
import { fullHp } from '../../rules/old-saga/year/calendar';
import { fullVitals } from '../../rules/world/organism';
import { nextBout, type Opponent } from '../view/duel-view';
import type { Sighting } from '../view/map-view';
import type { ChampionView, View } from '../view/view';
import { ALL_IN } from './appraisal';
import { playedSoundly } from './lookahead';
import { movesIn, playedOut } from './rollouts';

export function foeOf({ species, vitals, risen, mutation, grown, larder = 0 }: Sighting): Opponent {
  const monster = species as Monster;
  return {
    species: monster,
    vitals: vitals!,
    risen,
    mutation,
    grown,
    fed: larder >= (monster.larder?.needs ?? Infinity),
  };
}

/** A monster as the season has made it. */
export function seasonedFoe({ content, saga }: View, species: Monster): Opponent {
  const grown = saga?.calendar?.grown;
  return {
    species,
    grown,
    vitals: fullVitals(fullHp(content, species, undefined, grown, saga?.tributes), species.mp),
  };
}

export const bossOf = (view: View): Opponent[] =>
  view.bosses.slice(0, 1).map((boss) => seasonedFoe(view, boss));

export const freshFoe = (species: Monster): Opponent => ({
  species,
  vitals: fullVitals(species.hp, species.mp),
});

/** The percentage of his HP that he would have left after duelling each in turn; 0 if he falls. */
export function hpLeftAfter(view: View, champion: ChampionView, foes: readonly Opponent[]): number {
  const { hp, mp, maxHp, armour, pack } = champion;
  const moves = movesIn(view);
  let setting = view.setting();
  Object.assign(setting.hero.vitals, { hp, mp });
  Object.assign(setting.hero.sheet, { armour, pack });
  for (const foe of foes) {
    const bout = nextBout(setting, foe);
    const end = bout.counters.tactics ? playedSoundly(bout, ALL_IN) : playedOut(bout, moves, true);
    if (end.outcome !== 'won') return 0;
    setting = end;
  }
  return Math.ceil((100 * setting.hero.vitals.hp) / maxHp);
}

const LONGEST = 99;
const ENDLESS = 1_000_000;
const LIGHT = { type: 'light' } as const;

interface LightAttackOdds {
  /** The monster's first blow. */
  blow: number;
  /** Exchanges until the hero falls if he never fells it; null if it would take too long to count. */
  defeatsIn: number | null;
  /** How light attacks alone would end, with the worst of luck. */
  lightAttacks: { won: boolean; turns: number; hp: number };
}

function mashed(bout: Bout): LightAttackOdds['lightAttacks'] {
  let turns = 0;
  for (; !bout.outcome && turns < LONGEST; turns++) spar(bout, LIGHT, WORST_LUCK);
  return { won: bout.outcome === 'won', turns, hp: bout.hero.vitals.hp };
}

export function lightAttackOdds(view: View, monster: Sighting): LightAttackOdds {
  const [foe, setting] = [foeOf(monster), view.setting(monster.cell)];
  const tireless = nextBout(setting, {
    ...foe,
    vitals: { ...foe.vitals, hp: ENDLESS, maxHp: ENDLESS },
  });
  const { damage: blow } = enemyBlow(tireless, false);
  const worst = mashed(tireless);
  return {
    blow,
    defeatsIn: worst.hp === 0 ? worst.turns : null,
    lightAttacks: mashed(nextBout(setting, foe)),
  };
}

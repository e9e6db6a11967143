// How fights that have not begun would go, on open ground.
import { sum } from '../../core/arithmetic';
import type { Cell } from '../../core/grid';
import { memoize } from '../../core/memoize';
import { BARE_GROUND, type DuelGround } from '../../rules/combat/ground';
import type { HeroClass } from '../../rules/combat/tables';
import { carriedBy } from '../../rules/hero/build';
import { newSheet, vitalsAtLevel } from '../../rules/hero/levels';
import { isBoss } from '../../rules/monsters/nature';
import { heroClassOf, humanOf } from '../../rules/registry';
import type { Sheet } from '../../rules/state';
import type { Content } from '../../rules/tables';
import { nextBout, type Opponent, type Setting } from '../view/duel-view';
import type { ChampionView, View } from '../view/view';
import { ALL_IN, THRIFTY, worthOf } from './appraisal';
import { playedSoundly } from './lookahead';

/** What a build is made of, as far as a duel can tell. */
export type Build = Pick<
  Sheet,
  'class' | 'level' | 'relics' | 'talents' | 'policies' | 'buildings'
>;

export interface Prospect {
  won: boolean;
  /** The percentage of his greatest HP that he would have left. */
  hpLeft: number;
  /** HP and reserves together, as the appraisal counts them. */
  cost: number;
  /** The HP of his enemies that would be left when he fell. */
  unbeaten: number;
  /** What it would take from his reserves. */
  spent: { mp: number; flask: number; goods: number };
}

const KEPT = 5000;

/** Ground with rock two cells behind the enemy, for judging what a build could make of a drive. */
const BEFORE_ROCK: DuelGround = {
  ...BARE_GROUND,
  spots: BARE_GROUND.spots.with(BARE_GROUND.enemy + 2, 'rock'),
};

/** Each in turn, with those who are still to come as its friends. */
function through(first: Setting, foes: readonly Opponent[]): Prospect {
  const prices = foes.some(({ species }) => isBoss(species)) ? ALL_IN : THRIFTY;
  const before = worthOf(first, prices, false);
  let setting = first;
  const spent = (): Prospect['spent'] => {
    const [was, is] = [first.hero, setting.hero];
    return {
      mp: was.vitals.mp - is.vitals.mp,
      flask: was.sheet.flask - is.sheet.flask,
      goods: sum(Object.values(was.sheet.pack)) - sum(Object.values(is.sheet.pack)),
    };
  };
  for (const [index, foe] of foes.entries()) {
    const friends = foes.slice(index + 1).flatMap(({ species }) => (species.aid ? [species] : []));
    const bout = playedSoundly(nextBout({ ...setting, friends }, foe), prices);
    setting = bout;
    if (bout.outcome === 'lost' || !bout.outcome) {
      const unbeaten =
        bout.enemy.vitals.hp + sum(foes.slice(index + 1).map(({ vitals }) => vitals.hp));
      return { won: false, hpLeft: 0, cost: before + unbeaten, unbeaten, spent: spent() };
    }
  }
  const { hp, maxHp } = setting.hero.vitals;
  return {
    won: true,
    hpLeft: Math.ceil((100 * hp) / maxHp),
    cost: before - worthOf(setting, prices, false),
    unbeaten: 0,
    spent: spent(),
  };
}

/** The guards of a site meet him on the way to their leader. */
const inOrderMet = (foes: readonly Opponent[]): Opponent[] =>
  foes[0]?.species.role === 'lord' ? [...foes.slice(1), foes[0]] : [...foes];

/** For the hero as he is now. */
export function prospectNow(view: View, foes: readonly Opponent[], cell?: Cell): Prospect {
  return through(view.setting(cell), inOrderMet(foes));
}

const knownFor = memoize<Content, Map<string, Prospect>>(() => new Map());

/** For a hero of some build, rested and with an empty pack. It depends on nothing else, so it is kept. */
export function prospectRested(
  content: Content,
  build: Build,
  foes: readonly Opponent[],
  yard: boolean = false,
): Prospect {
  const { level, relics, talents, policies, buildings } = build;
  const known = knownFor(content);
  const key = [
    yard,
    build.class,
    level,
    relics,
    talents,
    policies,
    buildings,
    ...foes.map(({ species, mutation, vitals, grown, fed }) => [
      species.id,
      mutation,
      vitals.hp,
      vitals.maxHp,
      grown,
      fed,
    ]),
  ].join(' ');
  if (known.size > KEPT) known.clear();
  if (!known.has(key)) {
    const heroClass = heroClassOf(content, build.class);
    const sheet = {
      ...newSheet(content, heroClass, level),
      kits: 1,
      relics,
      talents,
      policies,
      buildings,
    };
    known.set(key, through(rested(content, heroClass, sheet, yard), inOrderMet(foes)));
  }
  return known.get(key)!;
}

const verdictsFor = memoize<Content, Map<string, boolean>>(() => new Map());

/** Whether he would win on open ground, with some gauges and pack. Walking changes none of that, so it is kept. */
export function wouldBeat(
  view: View,
  { hp, mp, armour, pack }: ChampionView,
  foe: Opponent,
): boolean {
  const { content, hero } = view.setting();
  Object.assign(hero.vitals, { hp, mp });
  Object.assign(hero.sheet, { armour, pack });
  const known = verdictsFor(content);
  const key = JSON.stringify([
    hero.vitals,
    hero.sheet,
    hero.power,
    foe.species.id,
    foe.vitals,
    foe.grown,
  ]);
  if (known.size > KEPT) known.clear();
  if (!known.has(key)) {
    const setting = {
      content,
      round: 0,
      hero: { ...hero, burnLit: null },
      ground: BARE_GROUND,
      friends: [],
    };
    known.set(key, through(setting, [foe]).won);
  }
  return known.get(key)!;
}

function rested(content: Content, heroClass: HeroClass, sheet: Sheet, yard: boolean): Setting {
  const species = humanOf(content);
  const vitals = vitalsAtLevel(heroClass, sheet.level);
  const carries = carriedBy(content, sheet);
  const hero = {
    species,
    vitals,
    carries,
    heroClass,
    power: species.power,
    sheet,
    burnLit: null,
    safeUntil: 0,
  };
  return { content, round: 0, hero, ground: yard ? BEFORE_ROCK : BARE_GROUND, friends: [] };
}

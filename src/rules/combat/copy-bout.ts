// A look ahead makes millions of copies. Spelt out, they share one shape, which is several times quicker than a spread.
import type { Mind, Sheet, Vitals } from '../world/state';
import type { Bout, Counters } from './bout';

/** With every field named, so that one added later cannot be left out of a copy. */
type Whole<T> = T & Record<keyof T, unknown>;
type Tactics = NonNullable<Counters['tactics']>;

function copyOfVitals({ hp, maxHp, mp, maxMp, statuses }: Vitals): Whole<Vitals> {
  return { hp, maxHp, mp, maxMp, statuses };
}

function copyOfSheet(sheet: Sheet): Whole<Sheet> {
  const { level, xp, armour, flask, kits, coins, seeds, pack, oneUps, keys, duelsWon } = sheet;
  const { relics, talents, policies, buildings } = sheet;
  return {
    class: sheet.class,
    level,
    xp,
    armour,
    flask,
    kits,
    coins,
    seeds,
    pack,
    oneUps,
    keys,
    duelsWon,
    relics,
    talents,
    policies,
    buildings,
  };
}

function copyOfMind(mind: Mind): Whole<Mind> {
  const { aim, home, range, patience, stunnedUntil, drowsyUntil, risen } = mind;
  const { mutation, grown, site, loot } = mind;
  return {
    aim,
    home,
    range,
    patience,
    stunnedUntil,
    drowsyUntil,
    risen,
    mutation,
    grown,
    site,
    loot,
  };
}

function copyOfTactics(tactics: Tactics): Whole<Tactics> {
  const { openedIn, turns, last, phase, move, repeats, announcedAt } = tactics;
  const { cancelled, paid, hpLost, starved } = tactics;
  return {
    openedIn,
    turns,
    last,
    phase,
    move,
    repeats,
    announcedAt,
    cancelled,
    paid,
    hpLost,
    starved,
  };
}

export function copyOf(bout: Bout): Bout {
  const { hero, enemy, counters } = bout;
  const { swings, enemyAttacks, enemyOpen, enemySkips, ambush, tactics } = counters;
  return {
    content: bout.content,
    round: bout.round,
    hero: {
      species: hero.species,
      vitals: copyOfVitals(hero.vitals),
      carries: hero.carries,
      heroClass: hero.heroClass,
      power: hero.power,
      sheet: copyOfSheet(hero.sheet),
      burnLit: hero.burnLit,
      safeUntil: hero.safeUntil,
    },
    enemy: {
      species: enemy.species,
      vitals: copyOfVitals(enemy.vitals),
      mind: copyOfMind(enemy.mind),
    },
    counters: {
      swings,
      enemyAttacks,
      enemyOpen,
      enemySkips,
      ambush,
      tactics: tactics && copyOfTactics(tactics),
    },
    ground: bout.ground,
    friends: bout.friends,
    fed: bout.fed,
    outcome: bout.outcome,
  };
}

// The hero's half of an exchange.
import { sum } from '../../core/arithmetic';
import { whyNotBurn } from '../hero/burn';
import { whyNoGain } from '../hero/gauges';
import { isMissile } from '../items/items';
import { inescapable, whyUnhittable } from '../monsters/nature';
import type { Command, Refusal } from '../round/commands';
import { byEnemy } from '../round/telling';
import type { Cause } from '../world/state';
import { heavyStrike, lightStrike, specialStrike, withEffects, type Strike } from './blows';
import type { Bout } from './bout';
import { circle, drive, whyNotCircle } from './drives';
import type { DuelAction } from './kinds';
import type { Referee } from './referee';
import {
  consume,
  healUp,
  letFly,
  repairArmour,
  shoutBites,
  whyNotHeal,
  whyNotRepair,
  whyNotUse,
} from './self-care';

interface HeroMove<T extends DuelAction> {
  /** Its cost in MP is checked after this. */
  refuse?(bout: Bout, command: Command<T>): Refusal | null;
  takesNoTurn?(bout: Bout): boolean;
  perform(referee: Referee, command: Command<T>): void;
}

function land(referee: Referee, { hits, move }: Strike, drives: number = 0): void {
  const { bout, action } = referee;
  const { hero, enemy, counters } = bout;
  const cause: Cause = move
    ? { how: 'blow', by: hero.species.id, move }
    : { how: 'blow', by: hero.species.id };
  let landed = false;
  for (const damage of hits.map((base) => withEffects(bout, hero, enemy, base, action))) {
    const amount = referee.harm(enemy, damage, cause);
    if (amount === 0 || !counters.tactics) continue;
    landed = true;
    referee.fire('hit', hero, enemy, { amount });
    if (enemy.vitals.hp > 0) referee.fire('hurt', enemy, hero, { amount });
  }
  if (hits.length > 0) counters.enemyOpen = false;
  if (landed) drive(referee, 'enemy', referee.adjusted('drive', drives, hero, enemy));
}

/** A bonus that is only likely is taken at its average, but never counted on to finish. */
function lightWith({ bout, luck }: Referee): Strike {
  const { chance } = bout.hero.heroClass.bonus;
  const share = chance === undefined ? 0 : luck.favours(chance);
  if (share === 0 || share === 100) return lightStrike(bout, share === 100);
  const sure = sum(lightStrike(bout, false).hits);
  const average = sure + Math.floor(((sum(lightStrike(bout, true).hits) - sure) * share) / 100);
  return { hits: [Math.max(sure, Math.min(average, bout.enemy.vitals.hp - 1))] };
}

const ambushes = ({ hero }: Bout): boolean => hero.heroClass.special.ambush !== undefined;

export const HERO_MOVES: { [T in DuelAction]: HeroMove<T> } = {
  light: {
    perform(referee) {
      land(referee, lightWith(referee));
      referee.bout.counters.swings++;
    },
  },
  heavy: {
    perform(referee) {
      land(referee, heavyStrike(referee.bout), 1);
      referee.bout.counters.ambush = false;
    },
  },
  defend: { perform: (referee) => referee.tell({ type: 'defended' }) },
  heal: {
    refuse: ({ content, hero }) => whyNotHeal(content, hero),
    perform: (referee) => healUp(referee, referee.bout.hero),
  },
  special: {
    takesNoTurn: ambushes,
    refuse: (bout) => (ambushes(bout) && bout.counters.enemySkips ? { why: 'ambush-ready' } : null),
    perform(referee) {
      const { bout } = referee;
      const { name, heals } = bout.hero.heroClass.special;
      land(referee, specialStrike(bout));
      if (heals) referee.restore(bout.hero, { hp: heals }, 'special');
      if (!ambushes(bout)) return;
      bout.counters.enemySkips = bout.counters.ambush = true;
      referee.tell({ type: 'ambushed', move: name });
    },
  },
  flask: {
    takesNoTurn: () => true,
    refuse: ({ hero }) =>
      hero.sheet.flask === 0
        ? { why: 'none-left', of: 'flask' }
        : whyNoGain(hero.vitals, hero.heroClass.flask),
    perform(referee) {
      const { hero } = referee.bout;
      hero.sheet.flask--;
      referee.restore(hero, hero.heroClass.flask, 'flask');
    },
  },
  repair: {
    takesNoTurn: ({ content }) => content.duel.quickRepair ?? false,
    refuse: ({ content, hero }) => whyNotRepair(content, hero),
    perform: (referee) => repairArmour(referee, referee.bout.hero),
  },
  flee: {
    refuse: ({ enemy: { species } }) =>
      inescapable(species) ? { why: 'no-escape', enemy: species.id } : null,
    perform(referee) {
      const { content, enemy, round } = referee.bout;
      const { chance, monsterStands } = content.duel.flee;
      if (referee.luck.favours(chance) < 100)
        return referee.tell({ type: 'cornered', ...byEnemy(enemy) });
      enemy.mind.stunnedUntil = round + 1 + monsterStands;
      referee.part('fled');
      referee.tell({ type: 'fled', ...byEnemy(enemy) });
    },
  },
  circle: {
    refuse: (bout, { direction }) => whyNotCircle(bout, direction),
    perform: (referee, { direction }) => circle(referee, direction),
  },
  burn: {
    refuse: ({ content, hero, enemy, round }) =>
      whyUnhittable(enemy.species) ?? whyNotBurn(content, hero.burnLit, round),
    perform: (referee) => referee.burn(),
  },
  shout: {
    refuse({ content, hero, enemy, counters }) {
      if (content.duel.shoutWinds && counters.tactics?.last === 'shout')
        return { why: 'out-of-breath' };
      return enemy.vitals.mp > 0 || shoutBites(hero) ? null : { why: 'no-nerve-left' };
    },
    perform: (referee) => referee.shout(),
  },
  use: {
    refuse: ({ content, hero, enemy }, { item }) =>
      whyNotUse(content, hero, item, whyUnhittable(enemy.species), true),
    perform(referee, { item }) {
      const { content, hero, enemy } = referee.bout;
      if (!isMissile(item)) return consume(referee, hero, item, enemy);
      const returns = letFly(referee, hero, item, referee.luck);
      const cause = { how: item, by: hero.species.id };
      referee.hurt(
        returns ? hero : enemy,
        content.items[item].damage,
        cause,
        returns ? null : hero,
      );
    },
  },
};

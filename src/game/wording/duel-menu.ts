import { counted } from '../../core/words';
import type { Command, Refusal } from '../../rules/commands';
import {
  enemyBlow,
  heavyCost,
  heavyStrike,
  lightStrike,
  specialStrike,
  type Strike,
} from '../../rules/duel/blows';
import type { DUEL_COMMANDS } from '../modes/mode';
import { raceOf } from '../sparring/race';
import type { DuelView } from '../view/duel-view';
import type { ChampionView, View } from '../view/view';
import { describeFlask } from './abilities';
import { actionName } from './refusals';

type DuelCommand = (typeof DUEL_COMMANDS)[number];

/** An action as the menu shows it: what it would do now, and its cost or why it cannot be used. */
export interface DuelOption {
  command: Command;
  name: string;
  effect: string;
  note: string;
  available: boolean;
}

type Preview = (duel: DuelView, champion: ChampionView) => [effect: string, note: string];

const damage = ({ hits }: Strike): string => hits.join('+');
const cost = (mp: number): string => (mp > 0 ? `${mp} MP` : 'free');

const PREVIEWS: Record<DuelCommand, Preview> = {
  light({ bout }) {
    const strike = lightStrike(bout, false);
    const { chance, every, name } = bout.hero.heroClass.bonus;
    if (strike.move) return [damage(strike), `${strike.move}!`];
    if (chance) return [damage(strike), `${chance}%: ${damage(lightStrike(bout, true))}`];
    return [
      damage(strike),
      every ? `bonus in ${every - 1 - (bout.counters.swings % every)}` : name,
    ];
  },
  heavy: ({ bout }) => [damage(heavyStrike(bout)), cost(heavyCost(bout))],
  defend({ bout, next }) {
    const { mp } = bout.hero.heroClass.defend;
    if (!next || next.unblockable) return ['no use', cost(mp)];
    return [`take ${enemyBlow(bout, true).damage}`, `${cost(mp)}, opens it`];
  },
  heal({ bout }, { hp, maxHp }) {
    const { heal } = bout.content.duel;
    return [`+${Math.min(heal.hp, maxHp - hp)} HP`, cost(heal.mp)];
  },
  special({ bout, next }, { hp, maxHp }) {
    const { mp, heals, ambush } = bout.hero.heroClass.special;
    if (ambush) return [next?.unblockable ? 'delays' : 'it skips', `${cost(mp)}, no turn`];
    const healing = heals ? `, +${Math.min(heals, maxHp - hp)} HP` : '';
    return [damage(specialStrike(bout)), cost(mp) + healing];
  },
  flask: (_, { heroClass, flask }) => [describeFlask(heroClass), `×${flask}, no turn`],
  repair: ({ bout }, { armour, kits }) => [`+${bout.content.duel.armour - armour}`, `${kits} left`],
  flee: ({ bout }) => [`${bout.content.duel.flee.chance}%`, ''],
};

function inBrief(refusal: Refusal): string {
  if (refusal.why === 'needs-mp') return `needs ${refusal.needs} MP`;
  if (refusal.why === 'already-full') return 'not needed';
  if (refusal.why === 'none-left') return 'none left';
  return refusal.why === 'no-escape' ? 'no escape' : 'already done';
}

export function duelOption(view: View, duel: DuelView, type: DuelCommand): DuelOption {
  const champion = view.champion!;
  const [effect, note] = PREVIEWS[type](duel, champion);
  const refusal = view.refusal({ type });
  return {
    command: { type },
    name: actionName(type, champion.heroClass),
    effect: refusal && refusal.why !== 'needs-mp' ? '' : effect,
    note: refusal ? inBrief(refusal) : note,
    available: !refusal,
  };
}

/** The enemy's next move, announced. */
export function describeNextMove({ next }: DuelView): string {
  if (!next) return 'Next: misses its turn';
  if (!next.unblockable) return `Next: hits for ${next.damage}`;
  return `Next: ${next.move} for ${next.damage}, unblockable`;
}

/** Empty while light attacks would be enough. */
export function describeRace(view: View, duel: DuelView): string {
  const race = raceOf(view, duel);
  return race ? `You last ${counted(race.turns, 'turn')}: deal ${race.damage} a turn` : '';
}

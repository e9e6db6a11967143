// A newcomer's duel: one answer to each kind of move, and a few rules of thumb.
import { sum } from '../../core/arithmetic';
import { preview } from '../../game/advisor/preview';
import type { Bout } from '../../rules/combat/bout';
import { whyNotPlay } from '../../rules/combat/exchange';
import { comingMove } from '../../rules/combat/monster-moves';

import { statusesOf } from '../../rules/effects/statuses';
import { isBoss } from '../../rules/monsters/nature';
import type { DuelCommand } from '../../rules/round/commands';
import { cribbed, type CribSheet } from '../crib-sheet';

/** What the help says of each kind of move. */
const SHEET: CribSheet = {
  hit: 'heavy',
  flurry: 'heavy',
  windup: 'heavy',
  smash: 'defend',
  guard: 'heavy',
  dodge: 'light',
  chant: 'heavy',
  venom: 'heavy',
  acid: 'heavy',
  charge: 'circle',
  drain: 'defend',
  steal: 'heavy',
  call: 'heavy',
};

/** What each hero soon learns of his own special. */
const OWN_ANSWERS = new Map<string, Partial<CribSheet>>([
  [
    'assassin',
    {
      smash: 'special',
      venom: 'special',
      flurry: 'special',
      steal: 'special',
      acid: 'special',
      chant: 'shout',
    },
  ],
  ['knight', { flurry: 'defend', venom: 'defend' }],
  [
    'wizard',
    { hit: 'special', windup: 'special', dodge: 'special', venom: 'defend', call: 'light' },
  ],
]);

/** So many stacks of harmful statuses are worth a Heal. */
const AILING = 9;

const BLOWS: DuelCommand[] = [{ type: 'light' }, { type: 'heavy' }, { type: 'special' }];

/** The flask and the kit take no turn. A turn in which no blow is coming is the one for his pack. */
export function duelMove(bout: Bout): DuelCommand {
  const { content, hero, enemy } = bout;
  const { hp, maxHp, mp, maxMp } = hero.vitals;
  const { id, flask, defend } = hero.heroClass;
  const legal = (command: DuelCommand | false): command is DuelCommand =>
    command && !whyNotPlay(bout, command);
  const winning = BLOWS.find((blow) => legal(blow) && preview(bout, blow).end.outcome === 'won');
  if (winning) return winning;
  const thirsty =
    hp + flask.hp <= maxHp && mp + flask.mp <= maxMp && (flask.mp === 0 || 2 * mp < maxMp);
  const lull = !comingMove(bout)?.damage;
  const prepares = lull && isBoss(enemy.species);
  const stacks = sum(
    statusesOf(content, hero.vitals).map(([{ harmful }, count]) => (harmful ? count : 0)),
  );
  const answer = cribbed({ ...SHEET, ...OWN_ANSWERS.get(id) }, bout);
  const wishes: (DuelCommand | false)[] = [
    thirsty && { type: 'flask' },
    hero.sheet.armour === 0 && { type: 'repair' },
    prepares && { type: 'use', item: 'guarana' },
    lull && mp < defend.mp && { type: 'use', item: 'chivalry' },
    prepares && { type: 'use', item: 'shell' },
    stacks >= AILING && answer.type !== 'defend' && { type: 'heal' },

    answer,
    cribbed(SHEET, bout),
  ];
  return wishes.find(legal) ?? { type: 'light' };
}

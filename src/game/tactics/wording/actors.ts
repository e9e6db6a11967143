// What somebody is doing, and is about to do.
import { throughArmour } from '../../../rules/tactics/effects/blows';
import { damageOf, forceOf } from '../../../rules/tactics/effects/damage';
import { strikingOrder } from '../../../rules/tactics/landing';
import { turnsIn } from '../../../rules/tactics/minds/idling';
import { mealOf } from '../../../rules/tactics/minds/quarry';
import { isExposed, isRelentless } from '../../../rules/tactics/minds/senses';
import {
  isHeld,
  isHero,
  isInsurer,
  isMonster,
  isObject,
  traitsOf,
  isOpen,
  isRaging,
} from '../../../rules/tactics/model/actors';
import { groundAt } from '../../../rules/tactics/model/board';
import { rowOf } from '../../../rules/tactics/model/rows';
import type { Actor, Mind, State } from '../../../rules/tactics/model/state';
import type { Content, Move } from '../../../rules/tactics/model/tables';
import { marksOf, SHAPES, victimsIn } from '../../../rules/tactics/physics/shapes';
import { ARROWS, type WayNames } from './offsets';
import { tagged, twinsOf, type Twins } from './twins';

export { ARROWS, describeOffset, WAY_WORDS, type WayNames } from './offsets';

/** What a move does besides its damage. */
export function ridersOf(
  { grounds }: Content,
  { quick, onHit = {}, onCell = {}, after = {} }: Move,
): string[] {
  const ground = onCell.ground ?? after.ground;
  const pushes = onHit.push ?? onHit.hurl;
  return [
    pushes && `push ${pushes}`,
    onHit.pull && `pull ${onHit.pull}`,
    onHit.hold && 'holds',
    onHit.drain && `heals ${onHit.drain}`,
    onHit.heal && `heals ${onHit.heal}`,
    onHit.sap && `-${onHit.sap} MP`,
    onCell.ignite && 'fire',
    ground ? rowOf(grounds, ground).name : after.summon?.replace('-', ' '),
    quick && 'quick',
  ].filter((rider) => typeof rider === 'string');
}

/** "smash 24", and what else it does. */
export function describeMove(content: Content, move: Move): [figure: string, riders: string] {
  return [
    `${move.name} ${move.damage || ''}`.trim(),
    [...(move.slow ? ['later'] : []), ...ridersOf(content, move)].join(', '),
  ];
}

/** How many blows would hit a victim before this one's, if nobody moved. */
export function blowsBefore(known: State, striker: Actor, victim: Actor): number {
  const order = strikingOrder(known);
  return order.slice(0, order.indexOf(striker)).filter((other) => {
    const { move, in: due } = other.intent!;
    return (
      isMonster(other) &&
      move.damage > 0 &&
      due === striker.intent!.in &&
      victimsIn(known, marksOf(known, other), move).includes(victim)
    );
  }).length;
}

const omitDrain = (move: Move): Move => ({ ...move, onHit: { ...move.onHit, drain: undefined } });

export interface Threat {
  text: string;
  /** For where there is less room, and less again. The last has only whom it hits, and for how much. */
  briefs: string[];
  /** Whether the hero would be hit where he stands. */
  atHero: boolean;
}

/** "smashes YOU 21", "shoots ← 15", "later: lobs fire at YOU 9". */
export function describeIntent(
  known: State,
  actor: Actor,
  ways: WayNames = ARROWS,
  twins: Twins = twinsOf(known),
): Threat | null {
  const { intent } = actor;
  if (!intent) return null;
  const { move } = intent;
  const victims = victimsIn(known, marksOf(known, actor), move).filter(
    (victim) => victim !== actor,
  );
  const victim = victims.find(isHero) ?? victims[0];
  const atHero = victim !== undefined && isHero(victim);
  const { aimed } = SHAPES[move.shape];
  const vacant =
    aimed === 'way' ? ways[intent.way]!.trim() : aimed === 'round' ? 'all round' : 'ground';
  const amount = victim
    ? damageOf(known, actor, move, victim, { earlier: blowsBefore(known, actor, victim) })
    : forceOf(known, actor, move);
  const idle = isInsurer(actor) && !(victim && isMonster(victim));
  const figure = (!idle && (atHero ? throughArmour(known, amount) : amount)) || '';
  const others = victims
    .filter((other) => other !== victim)
    .map(({ species }) => species.glyph ?? species.letter);
  const whom = atHero ? 'YOU' : victim ? tagged(twins, victim.id, victim.species.name) : vacant;
  const blow =
    `${move.verb} ${whom} ${figure}`.trim() +
    (others.length > 0 && ways === ARROWS ? ` +${others.join('')}` : '');
  const feeds = !victim || !isObject(victim);
  const riders = ridersOf(known.content, feeds ? move : omitDrain(move));
  const rider = riders.find((each) => each !== 'quick');
  const hit = `${whom} ${figure}`.trim();
  const [told, besides] = [`${move.verb} ${hit}`, rider ? `, ${rider}` : ''];
  return {
    atHero,
    briefs: [
      told + besides,
      `${move.name}: ${hit}${besides}`,
      `${move.name}: ${hit}`,
      hit + besides,
      hit,
    ],
    text: `${intent.in > 1 ? 'later: ' : ''}${[blow, ...riders].join(', ')}`,
  };
}

export const CHASING = 'chasing';

const MINDS: Record<Mind, string> = {
  sleeps: 'asleep',
  guards: 'watching',
  patrols: 'patrolling',
  seeks: 'searching',
  chases: CHASING,
  wanders: '',
  follows: 'with you',
};

/** "asleep", "watching ←", "open", "chasing, held". */
export function describeState(known: State, actor: Actor, ways: WayNames = ARROWS): string {
  const { mind, intent } = actor;
  const open = isOpen(known, actor) && mind !== 'sleeps';
  const looks = isMonster(actor) && (mind === 'guards' || mind === 'patrols');
  const lost = mind === 'chases' && !isExposed(known) && !isRelentless(known, actor);
  const busy = known.fires.has(actor.cell) || isRaging(known, actor);
  const [{ drop }, { flies, climbs }] = [groundAt(known, actor.cell), traitsOf(known, actor)];
  const hungry = mind === 'chases' && mealOf(known, actor);
  const doing = isInsurer(actor)
    ? 'on his way'
    : hungry
      ? 'hungry'
      : lost
        ? 'lost you'
        : MINDS[mind];
  return [
    open && `OPEN ${actor.openUntil - known.round}`,
    !open &&
      !intent &&
      !(doing === MINDS.chases && busy) &&
      `${doing}${looks ? ` ${ways[actor.facing]!.trim()}` : ''}`,
    mind === 'guards' && !open && `turns in ${turnsIn(known, actor)}`,
    isRaging(known, actor) && 'raging',
    known.fires.has(actor.cell) &&
      !actor.species.traits?.fireproof &&
      `burning ${known.content.fire.damage}`,
    drop !== undefined && !flies && (climbs ? `any harm adds ${drop}` : 'any harm kills'),
    isHeld(known, actor) && 'held',
  ]
    .filter(Boolean)
    .join(', ');
}

// What the round would cost the hero. What it would do to the monsters is for him to see.
import type { Direction } from '../../../core/grid';
import { costOf, type Cost } from '../../../game/tactics/view';
import { describeCause } from '../../../game/tactics/wording/endings';
import { tagged, twinsOf } from '../../../game/tactics/wording/twins';
import { heroOf } from '../../../rules/tactics/model/actors';
import { actorAt } from '../../../rules/tactics/model/board';
import type { Command } from '../../../rules/tactics/model/commands';
import type { Actor, Cause, State } from '../../../rules/tactics/model/state';
import { inSiege } from '../../../rules/tactics/model/year';
import { marksOf, victimsIn } from '../../../rules/tactics/physics/shapes';
import { describeStakes } from '../../../game/tactics/wording/year';
import { INK } from '../../drawing/palette';
import { widthOf, type Span, type Text } from '../../drawing/text';

/** The width of the line on the narrowest screen. */
const ROOM = 79;

function figureOf({ hp, fatal, seen, later, trapped, events }: Cost): Span {
  const held = events.some((event) => event.type === 'status' && event.status === 'held');
  const hanging = events.some((event) => event.type === 'status' && event.status === 'hanging');
  const warnings = [
    held && (hanging ? 'left hanging' : 'no step next round'),
    seen && 'seen',
    later && (trapped ? `but then too late to dodge -${later}` : `then -${later}`),
  ].filter(Boolean);
  if (fatal) return ['DEATH', INK.danger];
  const words = [hp > 0 ? `-${hp}` : 'no harm', ...warnings].join(', ');
  return [words, hp > 0 ? INK.danger : warnings.length > 0 ? INK.warning : INK.good];
}

export function siegeCost(known: State, command: Command, lead: string): Text {
  const stakes = describeStakes(known, command);
  return [[`${lead} you lose: `, INK.soft], stakes ? [stakes, INK.danger] : ['nothing', INK.good]];
}

function isAimedAtHero(known: State, actor: Actor): boolean {
  const { intent } = actor;
  if (intent?.in !== 1 || intent.move.damage === 0) return false;
  return victimsIn(known, marksOf(known, actor), intent.move).includes(heroOf(known));
}

/** What standing still would cost. Which step is better is for him to see. */
export function standingCost(known: State): Text | null {
  const wait: Command = { type: 'wait' };
  if (inSiege(known)) return siegeCost(known, wait, 'As it stands');
  const stay = costOf(known, wait);
  if (!stay) return null;
  const calm = known.actors.every(({ intent }) => !intent) && known.fires.size === 0;
  if (calm && !stay.seen && !stay.hp) return null;
  const averted = stay.hp === 0 && known.actors.some((actor) => isAimedAtHero(known, actor));
  const why: Span = [averted ? ' (an earlier blow spoils theirs)' : '', INK.soft];
  return [...describeCost(known, stay, 'If you stay'), why];
}

/** Why a step should be shown before it is taken, or null. What the map already tells is no reason, unless it makes things worse. */
export function warningOf(known: State, direction: Direction): string | null {
  const [stay, cost] = [
    costOf(known, { type: 'wait' }),
    costOf(known, { type: 'move', direction }),
  ];
  if (!stay || !cost) return null;
  const cell = known.grid.toward(heroOf(known).cell, direction);
  if (cost.trapped && (!stay.trapped || !actorAt(known, cell)))
    return 'A dead end: no step from there escapes the blow that follows.';
  if (cost.hp > stay.hp) return 'That is worse than standing still.';
  if (actorAt(known, cell) || known.fires.has(cell)) return null;
  const foreseen = known.actors.flatMap((actor) =>
    actor.intent?.move.quick || marksOf(known, actor).includes(cell) ? actor.intent!.move.name : [],
  );
  const hidden = cost.events.some(
    (event) => event.type === 'harmed' && !foreseen.includes(event.cause.name),
  );
  return hidden ? 'More would hurt you there than is marked.' : null;
}

/** "left goblin's jab 8, borsch 16", or in `brief`, "left jab 8, borsch 16". */
export function woundsOf(known: State, { events, blows }: Cost, brief: boolean = false): string {
  const [twins, untold] = [twinsOf(known), [...blows]];
  const nameOf = (cause: Cause): string => {
    const name = brief ? cause.name : describeCause(known.content, cause).replace(/^(the|a) /, '');
    const at = untold.findIndex((blow) => blow.species === cause.by && blow.name === cause.name);
    return at < 0 ? name : tagged(twins, untold.splice(at, 1)[0]!.who, name);
  };
  return events
    .flatMap((event) => (event.type === 'harmed' ? `${nameOf(event.cause)} ${event.amount}` : []))
    .join(', ');
}

export function describeCost(known: State, cost: Cost, lead: string): Span[] {
  const told = (brief: boolean): Span[] => [
    [`${lead}: `, INK.soft],
    figureOf(cost),
    [cost.hp > 0 ? ` (${woundsOf(known, cost, brief)})` : '', INK.text],
  ];
  return told(widthOf(told(false)) > ROOM);
}

// The bots that plan nothing.
import { Dice } from '../../core/dice';
import { DIRECTIONS } from '../../core/grid';
import { legalCommands } from '../../game/tactics/legal';
import { preview, type View } from '../../game/tactics/view';
import { HERO_ID, heroOf, isFighting } from '../../rules/tactics/model/actors';
import { isFree } from '../../rules/tactics/model/board';
import type { Command } from '../../rules/tactics/model/commands';
import type { State } from '../../rules/tactics/model/state';
import { marksOf } from '../../rules/tactics/physics/shapes';
import { allowed, blowsAtFoes, stepOnward, stepToFoe, WAIT, type Bot } from './common';
import { GO_HOME, setOut } from './year';
import { isDoneHere } from '../../game/tactics/routes';
import { inSiege } from '../../rules/tactics/model/year';

const FIRST_CHOICE: Command = { type: 'choose', choice: '1' };

/** A stride in a siege takes no turn, so it takes one a round: the same dice would pace for ever. */
export const random: Bot = ({ seed, known }) => {
  const strode = inSiege(known) && known.year!.siege!.from !== heroOf(known).cell;
  const commands = legalCommands(known).filter(({ type }) => !strode || type !== 'move');
  return Dice.seeded(seed, `random:${known.round}:${known.hero.mp}`).pick(commands)!;
};

/** A lord a season, and whatever the insurers ask. */
function keepCalendar(view: View): Command | null {
  const { known } = view;
  if (inSiege(known)) return allowed(known, { type: 'sign', n: 1 }) ?? WAIT;
  return setOut(view) ?? (isDoneHere(known) ? allowed(known, GO_HOME) : null);
}

/** Walks at the nearest monster, and strikes. */
export const masher: Bot = (view) => {
  const { known } = view;
  return (
    allowed(known, FIRST_CHOICE) ??
    keepCalendar(view) ??
    blowsAtFoes(known, 'light')[0] ??
    stepToFoe(known) ??
    stepOnward(known)
  );
};

function stepOffMarks(known: State): Command | null {
  const { cell } = heroOf(known);
  const marks = known.actors.flatMap((actor) =>
    actor.intent?.move.quick ? [] : marksOf(known, actor),
  );
  const unsafe = (place: number): boolean => marks.includes(place) || known.fires.has(place);
  if (!unsafe(cell)) return null;
  const direction = DIRECTIONS.find((way) => {
    const next = known.grid.toward(cell, way);
    return isFree(known, next) && !unsafe(next);
  });
  return direction ? allowed(known, { type: 'move', direction }) : null;
}

function pushInFront(view: View): Command | undefined {
  return blowsAtFoes(view.known, 'heavy').find((command) =>
    preview(view, command)?.events.some(
      (event) => event.type === 'harmed' && event.who !== HERO_ID && event.cause.how !== 'weapon',
    ),
  );
}

function lookAfterHimself(known: State): Command | null {
  const { hp, maxHp } = heroOf(known);
  const { mp, armour, class: heroClass } = known.hero;
  if (mp < heroClass.heavy.mp && known.hero.flask > 0) return allowed(known, { type: 'flask' });
  if (isFighting(known)) return null;
  return (
    (armour === 0 ? allowed(known, { type: 'repair' }) : null) ??
    (hp * 2 < maxHp
      ? (allowed(known, { type: 'use', item: 'health' }) ?? allowed(known, { type: 'heal' }))
      : null)
  );
}

/** Steps off marks, takes a push that is in front of it, and plans nothing. */
export const novice: Bot = (view) =>
  allowed(view.known, FIRST_CHOICE) ??
  keepCalendar(view) ??
  lookAfterHimself(view.known) ??
  stepOffMarks(view.known) ??
  pushInFront(view) ??
  masher(view);

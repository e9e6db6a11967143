// What sets a game apart from those that are played alone and as they come.
import { ofKind } from '../../rules/tables/registry';
import type { Help } from '../../storage/save-schema';
import { isTactics } from '../sessions/any-session';
import type { AnySession } from '../sessions/engine';

type Mark = 'mod' | 'map' | 'lifeform' | Help;

function worldMarks(session: AnySession): Partial<Record<Mark, boolean>> {
  if (isTactics(session)) {
    const { map, mod, lifeform } = session.startedWith ?? {};
    return { mod: mod !== undefined, map: map !== undefined, lifeform: lifeform !== undefined };
  }
  const { start, game } = session;
  return {
    mod: session.flags.mod !== undefined,
    // A practice duel counts as drawn, but has no board.
    map: start.drawn && Boolean(game.mode.board),
    lifeform: ofKind(game.world.content, 'lifeform').length > 0,
  };
}

export function marksOf(session: AnySession): Mark[] {
  const { help } = session;
  const marks = {
    ...worldMarks(session),
    bot: help.has('bot'),
    'take-over': help.has('take-over'),
    repeat: help.has('repeat'),
  };
  return (Object.keys(marks) as Mark[]).filter((mark) => marks[mark]);
}

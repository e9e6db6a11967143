// What sets a game apart from those that are played alone and as they come.
import { fingerprint } from '../core/hash';
import { contentOf } from '../game/new-game';
import { editionOf, ofKind } from '../rules/registry';
import type { Content, Species } from '../rules/tables';
import type { Help } from '../storage/save-schema';
import { isTactics, type AnySession } from './any-session';
import type { Session } from './session';

export type Mark = 'mod' | 'map' | 'lifeform' | Help;

function withoutLifeforms(content: Content): Content {
  const released = ofKind(content, 'lifeform').map(({ id }) => id);
  const kept = (id: string): boolean => !released.includes(id);
  const asBefore = (row: Species): Species =>
    row.kind === 'animal'
      ? { ...row, needs: { ...row.needs, eats: row.needs.eats.filter(kept) } }
      : row;
  return { ...content, species: content.species.filter(({ id }) => kept(id)).map(asBefore) };
}

/** A save of format 1 names no mod, but its tables give one away. */
function isModded({ startedWith, start, game }: Session): boolean {
  if (startedWith) return startedWith.mod !== undefined;
  const { content } = game.world;
  if (editionOf(content) !== 1) return false;
  const usual = contentOf({ seed: start.seed }, start.difficulty);
  return fingerprint(withoutLifeforms(content)) !== fingerprint(usual);
}

function worldMarks(session: AnySession): Partial<Record<Mark, boolean>> {
  if (isTactics(session)) return { map: session.startedWith?.map !== undefined };
  const { start, game } = session;
  return {
    mod: isModded(session),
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

// What a seed or a save holds, under any rules. All of it is plain data, so that it can cross threads.
import { BadInput } from '../../core/bad-input';
import { quoted, suggestion } from '../../core/words';
import * as worlds from '../../game/catalogue/catalogue';
import * as valleys from '../../game/tactics/catalogue';
import { beginSession, isTactics, type AnyOptions } from '../sessions/any-session';
import type { AnySession } from '../sessions/engine';

export type AnyCatalogue = worlds.Catalogue | valleys.Catalogue;

export const isValley = (catalogue: AnyCatalogue): catalogue is valleys.Catalogue =>
  'camps' in catalogue;

export interface Hunt {
  options: AnyOptions;
  wanted: readonly string[];
}

/** A misspelt id would be hunted for ever. */
function checkWanted(session: AnySession, wanted: readonly string[]): void {
  const known = isTactics(session)
    ? valleys.findableIds(session.content, session.game.state.hero.class.id)
    : worlds.findableIds(session.content);
  const hint = session.view.mode === 'saga' ? '' : ' To scout a saga, add --mode saga.';
  for (const id of wanted.filter((one) => !known.includes(one)))
    throw new BadInput(
      `--has cannot find ${quoted(id)} with these rules and this hero; ${suggestion(id, known)}${hint}`,
    );
}

/** Of a game that has not begun. Null unless it holds all that is wanted. */
export function scout(session: AnySession, wanted: readonly string[]): AnyCatalogue | null {
  if (session.view.mode === 'duel')
    throw new BadInput('A practice duel has no land to scout; choose another mode.');
  checkWanted(session, wanted);
  const catalogue = isTactics(session)
    ? valleys.catalogueOf(session.game)
    : worlds.catalogueOf(session.game);
  const held = isValley(catalogue) ? valleys.idsIn(catalogue) : worlds.idsIn(catalogue);
  return wanted.every((id) => held.includes(id)) ? catalogue : null;
}

export const scoutSeed = ({ options, wanted }: Hunt, seed: string): AnyCatalogue | null =>
  scout(beginSession({ ...options, seed }), wanted);

// Rules 3 have an engine and a session of their own. Each kind is loaded only when it is meant.
import { TACTICS_EDITION } from '../../content/tactics/edition';
import type { AnySave } from '../../storage/any-save';
import { isTacticsSave, readAnySave } from '../../storage/save-file';
import { isExample } from '../../storage/save-names';
import type { TacticsSave } from '../../storage/tactics-save-schema';
import type { StartOptions } from '../scripts/starting-flags';
import type { TacticsOptions, TacticsSession } from '../tactics/session';
import type { AnySession } from './engine';
import { engineOf } from './engines';
import type { Session } from './session';

export type AnyOptions = StartOptions | TacticsOptions;

const sessions = (): typeof import('./session') => require('./session');
const tactics = (): typeof import('../tactics/session') => require('../tactics/session');

export const isTactics = (session: AnySession): session is TacticsSession =>
  'state' in session.game;

export const areTactics = (options: AnyOptions): options is TacticsOptions =>
  options.rules === TACTICS_EDITION;

export function beginSession(options: AnyOptions): AnySession {
  return areTactics(options)
    ? tactics().TacticsSession.begin(options)
    : sessions().Session.begin(options);
}

export type SessionOf<S extends AnySave> = S extends TacticsSave ? TacticsSession : Session;

export function resumeSession<S extends AnySave>(save: S): SessionOf<S>;
export function resumeSession(save: AnySave): AnySession {
  return isTacticsSave(save)
    ? tactics().TacticsSession.resume(save)
    : sessions().Session.resume(save);
}

/** To go on with an example is to take over the moves that somebody else has made. */
export function loadSession(file: string): AnySession {
  const session = resumeSession(readAnySave(file));
  if (isExample(file) && session.commands.length > 0) session.help.add('take-over');
  return session;
}

/** With its lifeforms, if it has any, ready to choose. */
export async function woken(session: AnySession): Promise<AnySession> {
  await engineOf(session).wake(session);
  return session;
}

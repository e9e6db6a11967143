// Each engine is loaded only when it is meant.
import { TACTICS_EDITION } from '../../content/tactics/edition';
import type { AnySession, Engine } from './engine';

let worlds: Engine | undefined;
let tactics: Engine | undefined;

export function engineFor(edition: number | undefined): Engine {
  return edition === TACTICS_EDITION
    ? (tactics ??= (require('../tactics/engine') as typeof import('../tactics/engine')).ENGINE)
    : (worlds ??= (require('./world-engine') as typeof import('./world-engine')).ENGINE);
}

export const engineOf = ({ content }: AnySession): Engine => engineFor(content.edition);

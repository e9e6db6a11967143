import { TACTICS_CONTENT } from '../../src/content/tactics/tactics';

/** Rules 3, with heroes who last. */
export const STURDY = {
  ...TACTICS_CONTENT,
  heroes: TACTICS_CONTENT.heroes.map((row) => ({ ...row, hp: 999 })),
};

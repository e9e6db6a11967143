// Apart from the tables, so that asking which rules are meant loads none of them.
export const TACTICS_EDITION = 3;

interface Asked {
  mode?: string;
  rules?: number;
  mod?: readonly unknown[];
  lifeform?: readonly unknown[];
}

/** A saga is under rules 3 unless it is told otherwise, or has a mod or a lifeform, which are written for rules 2. */
export function meansTactics({ mode, rules, mod, lifeform }: Asked): boolean {
  if (typeof rules === 'number') return rules === TACTICS_EDITION;
  return mode?.toLowerCase() === 'saga' && !mod?.length && !lifeform?.length;
}

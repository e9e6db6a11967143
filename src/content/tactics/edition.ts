// Apart from the tables, so that asking which rules are meant loads none of them.
export const TACTICS_EDITION = 3;

interface Asked {
  mode?: string;
  rules?: number;
  mod?: readonly unknown[];
}

/** The rules that the first of some mods to name any is for. */
export function rulesOfMods(mods: readonly { data: unknown }[]): number | undefined {
  return mods
    .map(({ data }) => (data as { rules?: unknown } | null)?.rules)
    .find((rules): rules is number => rules === 1 || rules === 2 || rules === TACTICS_EDITION);
}

/**
 * Without `rules`, a mod that says it is for rules 3 means them, if it has been `read`. So does a saga,
 * unless it has another mod, which is written for rules 2.
 */
export function meansTactics(
  { mode, rules, mod }: Asked,
  read: readonly { data: unknown }[] = [],
): boolean {
  if (typeof rules === 'number') return rules === TACTICS_EDITION;
  if (rulesOfMods(read) === TACTICS_EDITION) return true;
  return mode?.toLowerCase() === 'saga' && !mod?.length;
}

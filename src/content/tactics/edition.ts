// Apart from the tables, so that asking which rules are meant loads none of them.
export const TACTICS_EDITION = 3;

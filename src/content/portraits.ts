// The portraits of rules 1, whose tables cannot gain a field. A row's own `portrait` comes first.

/** Five rows each, by hero class, species or family. */
const PORTRAITS = new Map<string, string>(
  Object.entries({
    knight: String.raw`
     _n_     /
    |=-=|   /
 .--.\_/\_-+-
 |++|| : |/
 '..'/_^_\ `,
    assassin: String.raw`
     .^.
    /- -\
   (#####)
  /|\___/|\_
 ' |_/ \_| +-->`,
    wizard: String.raw`
      /\     |\
   __/_*\__  | )
     (oo)  >-|-)>
    /\\//\__/| )
   /__\/__\  |/ `,
    goblin: String.raw`
 <\ .---. />  _
  \( o O )/  (*)
    \vVv/    /
   /|:::|\__/
    d' 'b `,
    skeleton: String.raw`
    ,---.
   ( O O )   /
    \ m /   /
  o--}#{--o+
    _/ \_ `,
    vampire: String.raw`
 /\   .vVv.   /\
/  \ ( - - ) /  \
|   \ \v"v/ /   |
 \/\/\|\_/|/\/\/
      |_|_| `,
    dragon: String.raw`
     \\_//    /\/\
  ___/ @  \  / /\ \
~{,,,__    \/ /  \/
   ^^^ \  ~~  \___
       /_/-\_\---->`,
  }),
);

const STRANGER = String.raw`
     .---.
    / o o \
   |   ?   |
    \ --- /
     '^-^' `;

export function portraitOf({
  id,
  family = id,
  portrait,
}: {
  id: string;
  family?: string;
  portrait?: string[];
}): string[] {
  const drawing = PORTRAITS.get(id) ?? PORTRAITS.get(family) ?? STRANGER;
  return (
    portrait ??
    drawing
      .split('\n')
      .slice(1)
      .map((row) => row.trimEnd())
  );
}

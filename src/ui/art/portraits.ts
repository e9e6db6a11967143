/** Five rows each, by hero class or species. */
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

export const PORTRAIT_HEIGHT = 5;

export function portraitOf(id: string): string[] {
  return (PORTRAITS.get(id) ?? STRANGER)
    .split('\n')
    .slice(1)
    .map((row) => row.trimEnd());
}

const HERO_COLOURS = new Map([
  ['assassin', 141],
  ['knight', 153],
  ['wizard', 79],
]);

export function heroColour(id: string): number {
  return HERO_COLOURS.get(id) ?? 252;
}

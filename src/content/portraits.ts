// The portraits of rules 1, whose tables cannot gain a field. A row's own `portrait` comes first.
import { accents, drawing, PAINT, type Likeness } from './drawing';

const { blood, bone, ember, flame, frost, glare, gold } = PAINT;
const { leather, shadow, steel, velvet, violet, white, wine } = PAINT;

/** By hero class, species or family. Heroes face right, and monsters left. */
const PORTRAITS = new Map<string, Likeness>(
  Object.entries({
    knight: {
      portrait: drawing`
   %%_n_     |
  % |=-=|    |
 .--.\_/\_  ~T~
 |++||#:#|'--o
 '..'/_^_\
`,
      largePortrait: drawing`
      %%%%%%,           /\
    %%%  .-%-.          ||
   %%   /###|#\         ||
   %   |#====|=|        ||
       |###::|:|        ||
     .--\####|/--.      ||
 .---------.#(####\   ~~TT~~
 |###+++###|###\###'.___(o)
 |#+++++++#|###|'-.#####)!
  \##+++##/~~~~|
   '.#+#.'|#|\#\
     '-' /##| \##\
`,
      portraitColours: accents({ '%,+': blood, '~T!': gold, '=': frost, '#': 67 }),
    },
    assassin: {
      portrait: drawing`
     .^.
  % /o o\
 %%(#####)
  /|\___/|\_
 ' |_/ \_| +==>
`,
      largePortrait: drawing`
            _.--.
          .';;;;;'.
         /;;;.----.\
        |;;;/  o  o|
 %%,  ,%%\;;\######/
  "%%%%" %%%%%%%%%'
      .-';;\;;;;;\'-.___
    .';;/|;;\;;;;;|-.;;;)+===>
   /;;(_)|~~~~$~~~|
  /;;;;+ /;;;/\;;;'.
 /_/\_ H/;;.'  '-.;;\
       V\__\     /___>
`,
      portraitColours: accents({
        o: glare,
        '%,"': velvet,
        '#': shadow,
        '=>HV': steel,
        '+$': gold,
        '~': leather,
        ';': violet,
      }),
    },
    wizard: {
      portrait: drawing`
      /\     :}
   __/_*\__  : }
     (oo)  >=:=}=>
    /;;;;\__/: }
   /__;;__\  :}
`,
      largePortrait: drawing`
     .-.
    '-.#\          :},
      /#*\         : "},
     /#*##\        :   },
 ___/####*#\___    :    }
    ;( o o)        :    }
   .;;;;;;;\   >=======o}===>
  /##;;;;;;########:##" }
 /##*#;;;;##\      :   }"
/##/###;;###|      : ,}"
'-/#*######*\      :}"
 /###########\
`,
      portraitColours: accents({
        '*': gold,
        ';': white,
        '},"': 172,
        ':': shadow,
        '=>': frost,
        '#': 30,
      }),
    },
    goblin: {
      portrait: drawing`
 <\ .---. />  _
  \( o O )/  (*)
    \vVv/    /
   /|:::|\__/
    d' 'b
`,
      portraitColours: accents({ oO: glare, vV: white, ':*': leather }),
    },
    skeleton: {
      portrait: drawing`
    ,---.
   ( O O )   /
    \ m /   /
  o--}#{--o+
    _/ \_
`,
      portraitColours: accents({ O: frost, m: white, '+': leather }),
    },
    vampire: {
      portrait: drawing`
 /\   .vVv.   /\
/  \ ( o o ) /  \
|   \ \v"v/ /   |
 \/\/\|\_/|/\/\/
      |_|_|
`,
      portraitColours: accents({ o: blood, vV: white }),
    },
    dragon: {
      portrait: drawing`
     \\_//    /\/\
  ___/ @  \  / /\ \
%{vvv__    \/ /  \/
   AAA \  ))  \___
       /_/-\_\---->
`,
      largePortrait: drawing`
                       _,;;;;'   _,;;'
  ~                ,;;;;;;'  ,;;;;'
   ~    ,#,   ,#####;;;####;;;;;'  _,
  ~   ,#######\___ "#############<"
    ,# ######## <@@> ###)##)##)####,_,
    #####################)##)##)###<"
 *   VvVvvVvvVvvV"#######)##)##)####,
*%%%&&&&&&&&&&&&&& )#####/##)##)##)##,
%%&&&% AAAAAAAAA,######"==###)##)##)##
*%%&%* "#############"=====###)##)##)#
 *%%*    \/ \/ \/    =======###)##)###
  * *               =========##)##)###
`,
      portraitColours: accents({
        '@&': glare,
        '%': flame,
        '*': ember,
        vVA: white,
        '=': 215,
        '~': shadow,
        ";'": bone,
        ')': wine,
      }),
    },
  }),
);

const HERO_COLOURS = new Map([
  ['assassin', 141],
  ['knight', 153],
  ['wizard', 79],
]);

export function heroColour(id: string): number {
  return HERO_COLOURS.get(id) ?? 252;
}

const STRANGER: Likeness = {
  portrait: drawing`
     .---.
    / o o \
   |   ?   |
    \ --- /
     '^-^'
`,
};

/** What a row leaves out comes from its namesake here, unless it has a drawing of its own. */
export function likenessOf(row: { id: string; family?: string } & Partial<Likeness>): Likeness {
  const { id, family = id, portrait, largePortrait, portraitColours } = row;
  if (portrait) return { portrait, largePortrait, portraitColours };
  const usual = PORTRAITS.get(id) ?? PORTRAITS.get(family) ?? STRANGER;
  return {
    portrait: usual.portrait,
    largePortrait: largePortrait ?? usual.largePortrait,
    portraitColours: portraitColours ?? (largePortrait ? undefined : usual.portraitColours),
  };
}

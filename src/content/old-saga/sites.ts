// In map letters. A digit is a monster's post, `L` the lord's or the Dragon's, `^` a brazier,
// and `$` the spot that the hero must reach.
import type { Site } from '../../rules/old-saga/tables';

const site =
  (kind: Site['kind']) =>
  (id: string, name: string, about: string, drawing: string): Site => ({
    id,
    kind,
    name,
    about,
    drawing: drawing.trim().split(/\s+/),
  });

const camp = site('camp');
const den = site('den');
const vault = site('vault');
const meeting = (offers: string[], ...fields: Parameters<typeof camp>): Site => ({
  ...site('meeting')(...fields),
  offers,
});
const lair = site('lair');

const WALLED = [
  'watchtower',
  'graveyard',
  'smithy',
  'hogweed-tomb',
  'wishing-well',
  'tinkers-cart',
];

const DRAWN: Site[] = [
  camp(
    'campfire',
    'Campfire',
    'An open camp. Everything in it has its back to the fire, or could have.',
    `
    .......
    ..:1:..
    .::^::.
    .2:::3.
    .......`,
  ),
  camp(
    'stockade',
    'Stockade',
    'One gate. Whoever holds it fights them one at a time.',
    `
    XXXXXXX
    X:2:3:X
    X::^::X
    X::1::X
    XXX:XXX`,
  ),
  camp(
    'ford',
    'Ford',
    'They levy a toll here. So can you.',
    `
    .~~:~~.
    ~~:2:~~
    .::1::.
    ~~:3:~~
    .~~:~~.`,
  ),
  camp(
    'quarry',
    'Quarry',
    'Rock on every side, for you as for them.',
    `
    .##.##.
    ##:2:##
    .::#:3.
    #:1::##
    .##.##.`,
  ),
  camp(
    'hogweed-patch',
    'Hogweed patch',
    'They know where to stand. See that they do not get to.',
    `
    &.....&
    ..:1:..
    .2:::3.
    ..:::..
    &.....&`,
  ),
  camp(
    'watchtower',
    'Watchtower',
    'One on the door, and friends with a clear shot over the water.',
    `
    .#####.
    .#2:3#.
    .~~:~~.
    ..:1:..
    .......`,
  ),
  camp(
    'graveyard',
    'Graveyard',
    'There is a headstone behind nearly everybody.',
    `
    .#.#.#.
    ::1:::.
    .#:#2#.
    .:3:::.
    .#.#.#.`,
  ),
  camp(
    'briar-hollow',
    'Briar hollow',
    'The thorns lash whoever goes hunting here.',
    `
    TT...TT
    T::2::T
    .:1:3:.
    .:::::.
    T..Y..T`,
  ),
  camp(
    'smithy',
    'Smithy',
    'A forge at one end and a trough at the other.',
    `
    ###:###
    #::1::#
    #^:::~#
    #:2:3:#
    ###:###`,
  ),
  camp(
    'berry-garden',
    'Berry garden',
    'Somebody has been making jam.',
    `
    ..%.%..
    .::1::.
    %:::::%
    .:2:3:.
    ..%.%..`,
  ),
  camp(
    'bridge',
    'Bridge',
    'A plank over deep water, with no room to circle.',
    `
    ..:2:..
    ~~~:~~~
    ~~~1~~~
    ~~~:~~~
    ..:3:..`,
  ),
  camp(
    'toadstool-ring',
    'Toadstool ring',
    'A spore tree makes everyone here slow to join in.',
    `
    ..T.T..
    .::1::.
    T:2O3:T
    .:::::.
    ..T.T..`,
  ),
  camp(
    'standing-stones',
    'Standing stones',
    'Keep a stone between you and the others.',
    `
    ..#.#..
    #::2::#
    .:1#3:.
    #:::::#
    ..#.#..`,
  ),

  vault(
    'hogweed-tomb',
    'Hogweed tomb',
    'The passage is choked with borsch. Fire would clear it, and so would a cyber-sheep.',
    `
    #######
    #&&$&&#
    ##&&&##
    .#&&&#.
    .#&&&#.`,
  ),
  {
    ...vault(
      'wolf-cave',
      'Wolf cave',
      'The pack sleeps on something that glints. They would leave it for meat.',
      `
    .#####.
    #w:$:w#
    #:w:w:#
    ##:w:##
    .##:##.`,
    ),
    habitat: 'woods',
  },
  vault(
    'island-shrine',
    'Island shrine',
    'The causeway has gone to borsch and berries. In winter there is another way.',
    `
    .~~~~~~~.
    ~~~:$:~~~
    ~~~~&~~~~
    .~~~%~~~.
    ..~~&~~..`,
  ),
  vault(
    'briar-chapel',
    'Briar chapel',
    'Berries, three deep. Pick your way in, or put a match to the hay.',
    `
    """""""
    "%%%%%"
    "%%$%%"
    "%%%%%"
    "%%%%%"`,
  ),

  meeting(
    ['hard-lesson', 'nettle-tea'],
    'hermitage',
    'Hermitage',
    '"I was a hero once," says the hermit. "I can show you what I did wrong."',
    `
    .TTT.
    T:$:T
    T:::T
    ..:..`,
  ),
  meeting(
    ['lucky-dip', 'spare-parts', 'odd-jobs'],
    'tinkers-cart',
    "Tinker's cart",
    '"Everything here fell off something," says the tinker. "Some of it off me."',
    `
    .##..
    .:$:^
    .:::.`,
  ),
  meeting(
    ['blood-wish', 'silver-wish'],
    'wishing-well',
    'Wishing well',
    'A voice a long way down says: "No refunds."',
    `
    .#:#.
    ::$::
    .#~#.`,
  ),
  meeting(
    ['severance', 'free-samples'],
    'lost-broker',
    'Lost broker',
    "He came with last year's wave, and has been living on brochures.",
    `
    T.T.T
    .:$:.
    T.:.T`,
  ),

  den(
    'great-hall',
    'Great hall',
    'Pillars, two braziers, and a doorkeeper.',
    `
    #########
    #^:::::^#
    #:#:L:#:#
    #:::::::#
    #:#:::#:#
    #:::1:::#
    ####:####`,
  ),
  den(
    'moated-keep',
    'Moated keep',
    'A drawbridge, and water at every back.',
    `
    .~~~~~~~.
    ~~:::::~~
    ~:::L:#:~
    ~:^:::::~
    ~~::1::~~
    .~~~:~~~.
    ....:....`,
  ),
  den(
    'walled-garden',
    'Walled garden',
    'Two doors, a pond, and nothing fit to eat.',
    `
    #########
    #%:::::%#
    #:::L:::#
    ::#:::~::
    #::::1::#
    #&:::::^#
    #########`,
  ),

  lair(
    'pool-cave',
    'Pool cave',
    'A pool, a pillar and a smouldering heap, and little room between them.',
    `
    .#######.
    ##::^::##
    #:::::::#
    #:~:L:#:#
    #:::::::#
    ##:::::##
    .###>###.`,
  ),
  lair(
    'hoard-cave',
    'Hoard cave',
    'The fire is on one hand and the water on the other.',
    `
    .#######.
    ##::#::##
    #:::::::#
    #^::L::~#
    #~:::::^#
    ##:::::##
    .###>###.`,
  ),
];

export const SITES = DRAWN.map((one): Site =>
  one.kind === 'den' || WALLED.includes(one.id) ? { ...one, walled: true } : one,
);

import type { Camp, Site } from '../../rules/tactics/model/tables';

function camp(id: string, name: string, tier: number, members: string, toys: string): Camp {
  return { id, name, tier, members: members.split(' '), toys: toys.split(' ') };
}

export const CAMPS: Camp[] = [
  camp('cookfire', 'Cookfire', 1, 'goblin goblin bruiser netter goblin', 'brazier borsch grass'),
  camp(
    'boar-pen',
    'Boar pen',
    1,
    'goblin boar-rider goblin keg-goblin boar-rider',
    'pit water borsch',
  ),
  camp('diggings', 'Diggings', 1, 'goblin sapper goblin fanatic keg-goblin', 'keg borsch rock'),
  camp(
    'picket',
    'Picket',
    1,
    'goblin bone-archer goblin spear-skeleton shieldbearer',
    'water borsch brazier',
  ),
  camp(
    'powder-store',
    'Powder store',
    2,
    'shieldbearer keg-goblin firepot goblin bruiser',
    'keg keg grass',
  ),
  camp('snare', 'Snare', 2, 'goblin netter boar-rider bruiser goblin', 'pit borsch borsch'),
  camp(
    'barrow',
    'Barrow',
    2,
    'spear-skeleton bone-archer vampire spear-skeleton goblin',
    'pit brazier rock',
  ),
  camp(
    'shield-wall',
    'Shield wall',
    2,
    'shieldbearer shieldbearer bone-archer sapper goblin',
    'water borsch brazier',
  ),
  camp(
    'seance',
    'Seance',
    3,
    'vampire mesmerist fanatic spear-skeleton goblin',
    'brazier pit grass',
  ),
  camp(
    'war-band',
    'War band',
    3,
    'shieldbearer bruiser bone-archer goblin firepot',
    'water keg borsch',
  ),
  camp(
    'stampede',
    'Stampede',
    3,
    'goblin boar-rider netter boar-rider vampire',
    'pit borsch water',
  ),
  camp('mincer', 'Mincer', 3, 'goblin bruiser mesmerist keg-goblin vampire', 'keg borsch brazier'),
];

export const SITES: Site[] = [
  {
    id: 'goblin-hall',
    name: "Goblin King's hall",
    about: 'A ring of stones, a throne of sorts, and a pen of sheep at the back.',
    lord: 'goblin-king',
    drawing: [
      ' ;;;;;;;;;;;;;;;  ',
      ';;#########||/|#  ',
      ';##"".....#|55|## ',
      ';#"""..&...|""|.# ',
      '::.""......||||.# ',
      '::..^....2......##',
      '##....#....U.....#',
      ' #.~~.....3...1.^#',
      '##.~~..#.........#',
      '::..o.....&..4..##',
      '::...""...6...""# ',
      '##..""".&...#"""# ',
      ' ####""""....""## ',
      '    ############  ',
    ],
    legend: {
      1: 'guarding goblin-king',
      2: 'guarding shieldbearer',
      3: 'sleeping goblin',
      4: 'sleeping netter',
      5: 'penned sheep',
      6: 'sleeping keg-goblin',
    },
  },
  {
    id: 'briar-tomb',
    name: 'Briar tomb',
    about: 'Somebody was buried with a relic, and somebody planted borsch to keep them in.',
    drawing: ['  ...  ', '."&&&".', '"&1"2&.', '"&"$"&"', '.&&1&&"', '.""&"".', '  "^"  '],
    legend: { 1: 'sleeping spear-skeleton', 2: 'sleeping vampire' },
  },
  {
    id: 'fairy-ring',
    name: 'Fairy ring',
    about: 'Mushrooms, and a sheep who will eat anything.',
    drawing: [' ."1". ', '.""..".', '.1.s.1.', '."..."s', ' ."".. '],
    legend: { 1: 'mushroom' },
  },
  {
    id: 'wolf-den',
    name: 'Wolf den',
    about: 'The pack lies on the bundle of a less lucky hero.',
    drawing: [' .#.#. ', '.#w1w#.', '..#w...', '.;;..2.', ' ;;... '],
    legend: { 1: 'flask', 2: 'mushroom' },
  },
];

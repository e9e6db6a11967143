import type { Camp } from '../../rules/tactics/model/tables';

type Row = [name: string, tier: number, members: string, toys: string];

function campsIn(location: string, rows: Row[]): Camp[] {
  return rows.map(([name, tier, members, toys]) => ({
    id: name.toLowerCase().replaceAll(' ', '-'),
    name,
    location,
    tier,
    members: members.split(' '),
    toys: toys.split(' '),
  }));
}

export const CAMPS: Camp[] = [
  ...campsIn('forest', [
    ['Cookfire', 1, 'goblin goblin bruiser netter goblin', 'brazier borsch grass'],
    ['Boar pen', 1, 'goblin boar-rider goblin boar-rider boar-rider', 'pit water borsch'],
    ['Diggings', 1, 'goblin sapper goblin bruiser goblin', 'keg borsch rock'],
    ['Powder store', 2, 'goblin keg-goblin firepot keg-goblin bruiser', 'keg keg grass'],
    ['Snare', 2, 'goblin netter boar-rider bruiser goblin', 'pit borsch borsch'],
    ['Charcoal kiln', 2, 'goblin firepot firepot bruiser goblin', 'brazier water grass'],
    ['Toll', 2, 'goblin bone-archer sapper bruiser keg-goblin', 'water borsch berries'],
    ['War band', 3, 'goblin bruiser bruiser goblin firepot', 'water keg borsch'],
    ['Stampede', 3, 'goblin boar-rider netter boar-rider bone-jackal', 'pit borsch water'],
    ['Mincer', 3, 'goblin fanatic fanatic netter goblin', 'keg borsch brazier'],
  ]),
  ...campsIn('village', [
    [
      'Picket',
      1,
      'shieldbearer bone-archer spear-skeleton spear-skeleton bone-jackal',
      'water brazier',
    ],
    ['Kennels', 1, 'bone-jackal spear-skeleton bone-jackal bellman bone-jackal', 'cart borsch'],
    ['Building site', 1, 'shieldbearer mason spear-skeleton bone-jackal mason', 'pit cart'],
    [
      'Shield wall',
      2,
      'shieldbearer shieldbearer bone-archer bone-archer bone-jackal',
      'borsch brazier',
    ],
    ['Battery', 2, 'bone-jackal shieldbearer catapult catapult spear-skeleton', 'keg cart'],
    [
      'Parade ground',
      2,
      'bone-jackal drummer spear-skeleton spear-skeleton shieldbearer',
      'pit brazier',
    ],
    ['Belfry', 2, 'bone-jackal bellman bellman mason shieldbearer', 'cart water'],
    [
      'Barrow',
      3,
      'spear-skeleton bone-archer bone-jackal spear-skeleton bone-jackal',
      'pit brazier',
    ],
    ['Siege train', 3, 'shieldbearer bone-jackal catapult mason bruiser', 'keg keg cart'],
    ['Last post', 3, 'bone-jackal drummer bellman bone-archer bone-jackal', 'borsch brazier'],
  ]),
  ...campsIn('ruins', [
    ['Roost', 1, 'bat bat gargoyle shade bat', 'brazier borsch'],
    ['Charnel house', 1, 'leech ghoul ghoul bat shade', 'pit brazier'],
    ['Cistern', 1, 'leech bone-archer leech gargoyle shade', 'water turtle'],
    ['Seance', 2, 'vampire mesmerist ghoul mesmerist bat', 'brazier pit grass'],
    ['Chapel', 2, 'shade priest gargoyle vampire ghoul', 'pillar brazier'],
    ['Parapet', 2, 'bat gargoyle gargoyle netter leech', 'pit pillar'],
    ['Hall of mirrors', 2, 'shade shade mesmerist shade ghoul', 'berries pillar'],
    ['Blood feast', 3, 'vampire ghoul priest vampire bone-archer', 'pit brazier grass'],
    ['Crypt', 3, 'vampire gargoyle mesmerist leech gargoyle', 'keg pillar'],
    ['Masque', 3, 'shade vampire firepot gargoyle bat', 'brazier grass borsch'],
  ]),
];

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
    ['Cookfire', 1, 'goblin bruiser netter goblin bruiser', 'brazier borsch grass'],
    ['Boar pen', 1, 'goblin boar-rider boar-rider keg-goblin bruiser', 'pit water borsch'],
    ['Diggings', 1, 'goblin sapper bruiser goblin goblin', 'keg borsch rock'],
    ['Powder store', 2, 'goblin keg-goblin firepot firepot shieldbearer', 'keg keg grass'],
    ['Snare', 2, 'goblin netter boar-rider goblin bruiser', 'pit borsch borsch'],
    ['Charcoal kiln', 2, 'goblin firepot firepot firepot goblin', 'brazier water grass'],
    ['Toll', 2, 'goblin bone-archer sapper keg-goblin firepot', 'water borsch berries'],
    ['War band', 3, 'goblin bruiser bruiser firepot goblin keg-goblin', 'water keg borsch'],
    ['Stampede', 3, 'goblin boar-rider boar-rider netter goblin firepot', 'pit borsch water'],
    ['Mincer', 3, 'goblin fanatic fanatic bruiser boar-rider goblin', 'keg borsch brazier'],
  ]),
  ...campsIn('village', [
    ['Picket', 1, 'shieldbearer bone-archer mason bone-jackal shieldbearer', 'water brazier'],
    ['Kennels', 1, 'bone-jackal bone-jackal bellman shieldbearer bone-jackal', 'cart borsch'],
    ['Building site', 1, 'shieldbearer mason spear-skeleton bone-jackal bellman', 'pit cart'],
    [
      'Shield wall',
      2,
      'shieldbearer shieldbearer bone-archer bellman shieldbearer',
      'borsch brazier',
    ],
    ['Battery', 2, 'bone-jackal catapult spear-skeleton bone-jackal bellman', 'keg cart'],
    [
      'Parade ground',
      2,
      'shieldbearer drummer spear-skeleton spear-skeleton shieldbearer',
      'pit brazier',
    ],
    ['Belfry', 2, 'bone-jackal bellman bellman shieldbearer bone-jackal', 'cart water'],
    [
      'Barrow',
      3,
      'vampire spear-skeleton spear-skeleton bone-jackal mason bone-jackal',
      'pit brazier',
    ],
    [
      'Siege train',
      3,
      'bone-jackal catapult mason bruiser bone-jackal bone-jackal',
      'keg keg cart',
    ],
    ['Last post', 3, 'shieldbearer drummer bellman bellman shieldbearer bellman', 'borsch brazier'],
  ]),
  ...campsIn('ruins', [
    ['Roost', 1, 'bat bat bat vampire gargoyle', 'brazier borsch'],
    ['Charnel house', 1, 'leech ghoul gargoyle leech gargoyle', 'pit brazier'],
    ['Cistern', 1, 'leech leech bone-archer gargoyle shade', 'water turtle'],
    ['Seance', 2, 'vampire mesmerist vampire bat leech', 'brazier pit grass'],
    ['Chapel', 2, 'vampire priest gargoyle gargoyle shade', 'pillar brazier'],
    ['Parapet', 2, 'bat gargoyle gargoyle shade vampire', 'pit pillar'],
    ['Hall of mirrors', 2, 'shade shade mesmerist vampire vampire', 'berries pillar'],
    ['Blood feast', 3, 'vampire vampire priest shade gargoyle vampire', 'pit brazier grass'],
    ['Crypt', 3, 'vampire gargoyle mesmerist shade shade leech', 'keg pillar'],
    ['Masque', 3, 'shade firepot vampire bat gargoyle bat', 'brazier grass borsch'],
  ]),
];

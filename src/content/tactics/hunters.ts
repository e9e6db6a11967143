import type { Content } from '../../rules/tactics/model/tables';

/** Each is one idea, and comes from beyond the valley, so it is unlike the camps. */
const PARTIES: [name: string, tier: number, members: string][] = [
  ['Boar hunt', 1, 'boar-rider goblin goblin boar-rider'],
  ['Powder run', 1, 'keg-goblin firepot goblin keg-goblin keg-goblin'],
  ['Night flight', 1, 'bat mesmerist spear-skeleton bat bat'],
  ['Jackal pack', 2, 'bone-jackal bone-jackal netter bellman bone-jackal'],
  ['Pike square', 2, 'spear-skeleton spear-skeleton drummer goblin goblin'],
  ['Burial club', 2, 'sapper ghoul leech goblin sapper'],
  ['Flail dance', 3, 'fanatic fanatic mesmerist vampire bone-jackal'],
  ['Archery club', 3, 'bone-archer bone-archer shieldbearer bone-jackal bone-archer goblin'],
  ['Wedding party', 3, 'bellman bellman shade vampire priest'],
  ['Wild hunt', 4, 'vampire boar-rider boar-rider vampire netter bone-jackal'],
  ['Wrecking crew', 4, 'bruiser firepot shade bruiser keg-goblin bone-jackal'],
  ['Black mass', 4, 'vampire gargoyle priest vampire shade bone-archer'],
];

export const HUNTERS: Content['hunters'] = {
  every: 110,
  alarm: 15,
  parties: PARTIES.map(([name, tier, members]) => ({ name, tier, members: members.split(' ') })),
};

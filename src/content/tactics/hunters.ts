import type { Content } from '../../rules/tactics/model/tables';

/** Each is one idea, and mixes the families, so it is unlike the camps. */
const PARTIES: [name: string, tier: number, members: string][] = [
  ['Boar hunt', 1, 'bone-jackal boar-rider boar-rider goblin leech'],
  ['Powder run', 1, 'keg-goblin firepot goblin shieldbearer keg-goblin leech'],
  ['Night flight', 1, 'bat bat gargoyle bat vampire'],
  ['Jackal pack', 2, 'bone-jackal bone-jackal bellman bone-jackal vampire bruiser'],
  ['Pike square', 2, 'leech spear-skeleton spear-skeleton drummer shieldbearer goblin'],
  ['Burial club', 2, 'goblin sapper sapper gargoyle vampire shade'],
  ['Flail dance', 3, 'fanatic fanatic mesmerist vampire bone-jackal shieldbearer'],
  ['Archery club', 3, 'leech bone-archer bone-archer bone-archer gargoyle shade'],
  ['Wedding party', 3, 'bellman bellman shade vampire priest bone-jackal'],
  ['Wild hunt', 4, 'vampire boar-rider boar-rider shade netter bone-jackal'],
  ['Wrecking crew', 4, 'bruiser firepot shade bruiser goblin bone-jackal'],
  ['Black mass', 4, 'vampire gargoyle priest vampire shade bone-archer'],
];

export const HUNTERS: Content['hunters'] = {
  every: 80,
  alarm: 15,
  parties: PARTIES.map(([name, tier, members]) => ({ name, tier, members: members.split(' ') })),
};

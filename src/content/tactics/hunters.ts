import type { Content } from '../../rules/tactics/model/tables';

/** Each is one idea, and mixes the families, so it is unlike the camps. */
const PARTIES: [name: string, tier: number, members: string][] = [
  ['Boar hunt', 1, 'boar-rider boar-rider vampire goblin'],
  ['Powder run', 1, 'firepot firepot keg-goblin leech'],
  ['Night flight', 1, 'bat bat gargoyle bat'],
  ['Heavy mob', 2, 'bruiser bruiser netter vampire'],
  ['Pike square', 2, 'spear-skeleton spear-skeleton shade shieldbearer'],
  ['Burial club', 2, 'sapper sapper vampire shade'],
  ['Flail dance', 3, 'fanatic fanatic gaoler vampire shieldbearer'],
  ['Archery club', 3, 'bone-archer bone-archer ogre bone-archer shade'],
  ['Wedding party', 3, 'bellman bellman revenant vampire priest'],
  ['Wild hunt', 4, 'gaoler boar-rider boar-rider vampire headsman'],
  ['Wrecking crew', 4, 'ogre fire-eater shade bruiser vampire'],
  ['Black mass', 4, 'revenant banshee priest vampire gargoyle'],
];

export const HUNTERS: Content['hunters'] = {
  every: 80,
  alarm: 15,
  parties: PARTIES.map(([name, tier, members]) => ({ name, tier, members: members.split(' ') })),
};

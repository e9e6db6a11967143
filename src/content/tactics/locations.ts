import type { Location } from '../../rules/tactics/model/tables';

const ids = (words: string): string[] => words.split(' ');

export const LOCATIONS: Location[] = [
  {
    id: 'forest',
    name: 'Dark Forest',
    family: 'goblin',
    clearings: 'round',
    about: 'Goblins, among bracken that hides, borsch that scalds and grass that burns.',
    wall: 'tree',
    floor: 'ground',
    verge: 'borsch',
    path: ids('road road road road grass bracken'),
    scenery: ids('grass grass bracken bracken bracken tree rock borsch borsch'),
    extras: ids('sheep sheep fox cyber-sheep berries berries guarana sonchus wolf'),
    company: ids('ogre fire-eater gaoler headsman'),
  },
  {
    id: 'village',
    name: 'Mountain Village',
    family: 'skeleton',
    clearings: 'square',
    about: 'Skeletons, in yards on the edge of a cliff, with carts to roll and kegs to light.',
    wall: 'wall',
    floor: 'cobbles',
    verge: 'rock',
    rim: 'cliff',
    path: ids('road road road road road cobbles'),
    scenery: ids('grass bracken wall wall cart cart keg'),
    extras: ids('antelope antelope sheep sonchus guarana borsch fox'),
    company: ids('gaoler headsman revenant fire-eater'),
  },
  {
    id: 'ruins',
    name: 'Ancient Ruins',
    family: 'vampire',
    clearings: 'square',
    dark: true,
    about:
      'Vampires, in flooded halls too dark to see across, under pillars that a knock will topple.',
    wall: 'ruin',
    floor: 'flags',
    verge: 'water',
    rim: 'water',
    path: ids('flags flags flags flags flags bracken'),
    scenery: ids('water bracken ruin pillar pillar pillar brazier'),
    extras: ids('turtle turtle turtle guarana berries sonchus borsch'),
    company: ids('revenant banshee ogre headsman'),
  },
];

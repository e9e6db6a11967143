// Each is something that happens in one round of a saga.
import type { Content, Feat } from '../../rules/tactics/model/tables';

function feat(name: string, about: string, does: Partial<Feat>): Content['achievements'][number] {
  return {
    id: name.toLowerCase().replace(/[^a-z]+/g, '-'),
    name,
    about,
    feat: { event: 'died', ...does },
  };
}

export const ACHIEVEMENTS: Content['achievements'] = [
  feat('Three with one keg', 'Kill three monsters with blasts in one round.', {
    count: 3,
    by: ['lit-keg'],
  }),
  feat('Clean sweep', 'See four monsters die in one round.', { count: 4 }),
  feat('Friendly fire', 'Have monsters kill two of their own in one round.', {
    count: 2,
    how: ['blow'],
    byRole: 'common',
  }),
  feat('Heads together', 'Kill two monsters by collisions in one round.', {
    count: 2,
    how: ['collision'],
  }),
  feat('Wildfire', 'Have fire kill two monsters in one round.', { count: 2, how: ['fire'] }),
  feat('Mind the gap', 'Put a massive monster down a pit.', {
    species: ['bruiser', 'gargoyle'],
    cause: ['pit'],
  }),
  feat('Long way down', 'Drop two monsters from a cliff in one round.', {
    count: 2,
    cause: ['cliff'],
  }),
  feat('Timber', 'Kill two monsters with falling pillars in one round.', {
    count: 2,
    by: ['pillar'],
  }),
  feat('Right of way', 'Finish a lord with a cart.', { role: 'lord', by: ['cart'] }),
  feat('Slow and steady', 'Kill a monster with a turtle.', { by: ['turtle'] }),
  feat('Startled', 'Have an antelope trample a monster to death.', { by: ['antelope'] }),
  feat('Firmware update', 'Have a cyber-sheep kill a monster.', { by: ['cyber-sheep'] }),
  feat('Thrown to the wolves', 'Have a wolf finish a lord.', { role: 'lord', by: ['wolf'] }),
  feat('Just desserts', 'Kill a monster with poison weed.', { cause: ['poison weed'] }),
  feat('Hedge fund', 'Have thorn trees kill two monsters in one round.', {
    count: 2,
    by: ['thorn'],
  }),
  feat('Palace coup', 'Have a lord killed by one of his own.', { role: 'lord', byRole: 'common' }),
  feat('Not a scratch', 'Win a key in a fight that costs no HP.', {
    event: 'key-won',
    unhurt: true,
  }),
  feat('By a thread', 'Win a key with 5 HP or less.', { event: 'key-won', hpAtMost: 5 }),
  feat('Cold call', 'Make the director flee.', { species: ['director'] }),
  feat('Mass resignation', 'Make three insurers flee in one round.', { count: 3, role: 'insurer' }),
  feat('Dragonslayer', 'Slay the Dragon.', { event: 'dragon-slain' }),
  feat('Early bird', 'Slay the Dragon before autumn.', {
    event: 'dragon-slain',
    season: ['spring', 'summer'],
  }),
  feat('Home ground', 'Slay the Dragon in winter.', { event: 'dragon-slain', season: ['winter'] }),
  feat('Look before you leap', 'Have the Dragon killed by what it lands on.', {
    role: 'dragon',
    how: ['ground', 'collision'],
    leapt: true,
  }),
];

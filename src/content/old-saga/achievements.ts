import type { Achievement } from '../../rules/old-saga/tables';

const feat = (id: string, name: string, about: string, when: Achievement['when']): Achievement => ({
  id,
  name,
  about,
  when,
});

export const ACHIEVEMENTS: Achievement[] = [
  feat('first-furrow', 'First furrow', 'Sow a plot.', { deed: 'sow' }),
  feat('first-harvest', 'First harvest', 'Harvest a fully grown crop.', { deed: 'harvest' }),
  feat('forester', 'Forester', 'Plant a tree.', { deed: 'plant' }),
  feat('no-cold-callers', 'No cold callers', 'See off a wave of insurers.', { deed: 'repel' }),
  feat('small-print', 'Small print', 'Sign a policy.', { deed: 'sign' }),
  feat('squire', 'Squire', 'Own 3 buildings.', { atLeast: { buildings: 3 } }),

  feat('first-blood', 'First blood', 'Win a duel.', { duel: {} }),
  feat('untouched', 'Untouched', 'Win a duel without losing any HP.', { duel: { unhurt: true } }),
  feat('by-a-thread', 'By a thread', 'Win a duel with under 10% of your HP left.', {
    duel: { hpBelow: 10 },
  }),
  feat('giant-killer', 'Giant killer', 'Beat a champion in a duel.', { duel: { champion: true } }),
  feat('regicide', 'Regicide', 'Beat a lord in a duel.', { duel: { role: 'lord' } }),

  feat('hard-place', 'A hard place', 'Make the ground take its toll of a monster.', {
    deed: 'toll',
  }),
  feat('matador', 'Matador', 'Circle out of the way of a charge.', { deed: 'sidestep' }),
  feat('ground-down', 'Ground down', 'Kill a monster with a toll.', { deed: 'toll-kill' }),

  feat('magpie', 'Magpie', 'Carry 4 relics.', { atLeast: { relics: 4 } }),
  feat('one-idea', 'One idea', 'Have 7 relics and talents that share a tag.', {
    atLeast: { sharedTag: 7 },
  }),

  feat('dinner-bell', 'Dinner bell', 'Throw meat as bait.', { deed: 'bait' }),
  feat('bare-cupboard', 'Bare cupboard', 'Beat a lord while he is starved.', {
    duel: { role: 'lord', starved: true },
  }),
  feat('famine', 'Famine', 'Beat a starved lord without losing any HP.', {
    duel: { role: 'lord', starved: true, unhurt: true },
  }),

  feat('firestarter', 'Firestarter', 'Start a wildfire.', { deed: 'wildfire' }),
  feat('inferno', 'Inferno', 'Have 30 cells of wildfire alight at once.', {
    atLeast: { burningCells: 30 },
  }),

  feat('dragonslayer', 'Dragonslayer', 'Win a saga.', { atLeast: { victories: 1 } }),
  feat('home-by-winter', 'Home by winter', 'Win with a whole season to spare.', {
    atLeast: { victories: 1, seasonsLeft: 1 },
  }),
  feat('tempered', 'Tempered', 'Win at ordeal 5 or above.', {
    atLeast: { victories: 1, ordeal: 5 },
  }),
];

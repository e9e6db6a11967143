// Each ordeal adds its rule to those before it.
import type { Relic } from '../../rules/tactics/model/tables';

function ordeal(name: string, about: string, does: Pick<Relic, 'traits' | 'effects'>): Relic {
  return { id: name.toLowerCase().replaceAll(' ', '-'), name, family: 'ordeal', about, ...does };
}

export const ORDEALS: Relic[] = [
  ordeal('No quarter', 'The last of a camp never flees.', { traits: { hated: true } }),
  ordeal('Bloodhounds', 'Each alarm brings the hunters another 12 rounds nearer.', {
    effects: [{ on: 'alarm', do: { hasten: 12 } }],
  }),
  ordeal('Thin pickings', 'You choose from two relics, not three.', { traits: { pinched: true } }),
  ordeal('Dry well', 'Home does not fill your flask.', { traits: { thirsty: true } }),
  ordeal('Bad name', 'Camps have the champion that one more key would bring.', {
    traits: { notorious: true },
  }),
  ordeal('Restless dead', 'Whoever your own weapon kills leaves bones, which rise.', {
    effects: [{ on: 'kill', if: { direct: true }, do: { raise: 'risen-skeleton' } }],
  }),
  ordeal('Long shadow', 'The Dragon flies over with each party of hunters.', {
    traits: { shadowed: true },
  }),
  ordeal('Old wounds', 'Home heals only half of your wounds.', { traits: { scarred: true } }),
  ordeal('Loud horn', "A lord's horn calls two from each camp.", { traits: { besieged: true } }),
  ordeal('No respite', 'You cannot Heal.', { traits: { unhealing: true } }),
];

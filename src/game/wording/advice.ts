import type { Cell } from '../../core/grid';
import { memoize } from '../../core/memoize';
import { capitalised, counted, listed } from '../../core/words';
import { nextAdvice } from '../advisor/advice';
import type { NextAdvice, StepReason } from '../advisor/next-step';
import type { View } from '../view/view';
import { SIDE_NAMES } from './homestead-events';
import { describePeril } from './look';
import { Names, whichWay } from './names';
import { nextBoss } from './readiness';

/** The one line that says what to do next, and the action that would do it. */
export interface Advice {
  text: string;
  act?: 'travel' | 'rest' | 'shout' | 'tend' | 'plant' | 'burn' | 'look' | 'pack' | 'build';
  urgent?: true;
}

type Wording<R extends StepReason> = (step: NextAdvice<R>, view: View, names: Names) => Advice;

const calm = (text: string, act?: Advice['act']): Advice => ({ text: capitalised(text), act });
const urgent = (text: string, act?: Advice['act']): Advice => ({
  ...calm(text, act),
  urgent: true,
});

/** What the smallest screen has room for, beside the key. */
const LONGEST_ADVICE = 74;

const fitting = (full: string, brief: string): string =>
  full.length <= LONGEST_ADVICE ? full : brief;

const toGo = ({ champion }: View): string =>
  `${counted(champion!.missingKeys.length, 'key')} to go.`;

function bossAt(lair: Cell | undefined, view: View, names: Names): string {
  return nextBoss(view, names) + (lair === undefined ? '' : whichWay(view, lair));
}

const WORDING: { [R in StepReason]: Wording<R> } = {
  'game-over': () => calm('The world goes on without you.'),
  'stay-alive': () => calm('Stay alive. Walk into the weak, eat guarana (!), and burn the strong.'),
  peril: ({ peril, canBurn }, _, names) =>
    urgent(
      `${describePeril(peril, names)} Step away${canBurn ? ', or burn it' : ''}.`,
      canBurn ? 'burn' : undefined,
    ),
  stalked({ hunter: { species, wound }, canBurn }, { champion }, names) {
    const harm = champion && wound < champion.hp ? `bite for ${wound}` : 'kill you';
    return urgent(
      `${names.a(species.id)} could ${harm}. Keep away${canBurn ? ', or burn' : ''}.`,
      canBurn ? 'burn' : undefined,
    );
  },
  ailing({ harm, cure }, { content }) {
    const heal = content.duel.heal.cleanses ? 'Heal to be rid of it.' : 'Heal, or eat.';
    const remedy = cure === 'heal' ? heal : cure ? 'Eat something.' : 'You lack the MP to heal.';
    return urgent(`What ails you will take ${harm} HP more. ${remedy}`, cure ? 'pack' : undefined);
  },
  shout: () => urgent('They are within earshot. Shout!', 'shout'),
  'eat-to-shout': () => urgent('You are too hoarse to shout. Eat a Chivalry crop.', 'pack'),
  'harvest-to-shout': ({ cell }, view) =>
    urgent(`You are too hoarse to shout. Step on the ripe Chivalry crop${whichWay(view, cell)}.`),
  shove: () => urgent('No Chivalry to shout with: shove them by walking into them.'),
  'hurry-home'({ cell, assessed }, view) {
    const news = assessed
      ? 'They are wrecking your cottage'
      : 'Insurers are making for your cottage';
    return urgent(`${news}${whichWay(view, cell)}. Hurry home!`, 'travel');
  },
  'get-in-earshot': () => calm('Your shout carries as far as the tinted square. Get them into it.'),
  'let-them-come': () => calm('Insurers are on the road. Let them come within earshot.', 'rest'),
  rebuild: ({ cell, atHome }, view) =>
    atHome
      ? calm('Rest beside the cottage to rebuild it.', 'rest')
      : calm(`Your cottage${whichWay(view, cell)} is condemned. Go and rebuild it.`, 'travel'),
  'wave-is-due': ({ cell, rounds }, view) =>
    calm(
      `Insurers call in ${counted(rounds, 'round')}. Head home${whichWay(view, cell)}.`,
      'travel',
    ),
  heal: ({ cell, atHome }, view) =>
    atHome
      ? calm(
          `Rest beside the cottage until you are ${view.champion!.hp < view.champion!.maxHp ? 'healed' : 'fit for the road'}.`,
          'rest',
        )
      : calm(`You are hurt. Rest at your cottage${whichWay(view, cell)}.`, 'travel'),
  'low-mp': ({ cell }, view) =>
    calm(`Your Chivalry is low. Crops at home${whichWay(view, cell)} restore it.`, 'travel'),
  sow: () => calm('Sow your plots: crops restore the MP that duels and shouts cost.', 'tend'),
  harvest: () => calm('Crops are grown. Harvest them, and sow again.', 'tend'),
  'await-wave'({ rounds, from, canPlant }) {
    const news = `Insurers call in ${counted(rounds, 'round')}, from the ${SIDE_NAMES[from]}.`;
    return canPlant
      ? calm(`${news} Trees would help.`, 'plant')
      : calm(`${news} Wait for them.`, 'rest');
  },
  offer: () => calm('An offer is waiting for your answer.', 'build'),
  bare: ({ cell }, view) =>
    calm(`Your armour is worn. Rest at home${whichWay(view, cell)} mends it.`, 'travel'),
  'in-aura': ({ canBurn }) =>
    urgent(
      `This spot poisons you. Step away${canBurn ? ', or burn it' : ''}.`,
      canBurn ? 'burn' : undefined,
    ),
  'in-fire': () => urgent('The fire is upon you. Get onto a road, or burnt ground.'),
  'see-off-actuary': ({ species }, _, names) =>
    urgent(`${names.the(species)} keeps your shouts off them. See him off first.`),
  lull: ({ canPlant }) =>
    canPlant
      ? calm('A lull. Forage for seeds under old trees, and plant defences.', 'plant')
      : calm('A lull. Forage for seeds under old trees.'),
  hunted({ species, mutation, outmatched }, _, names) {
    const hunts = `${names.a(species, mutation)} hunts you`;
    return outmatched
      ? urgent(`${hunts}, and would probably win.`, 'look')
      : calm(fitting(`${hunts}. Walk into it to duel, or size it up.`, `${hunts}.`), 'look');
  },
  'pick-up-key': ({ key, cell }, view, names) =>
    calm(`Pick up ${names.keys([key])}${whichWay(view, cell)}.`, 'travel'),
  'find-keys': (_, view, names) =>
    calm(fitting(`${toGo(view)} Find ${names.keys(view.champion!.missingKeys)}.`, toGo(view))),
  'lair-open': (_, view, names) =>
    calm(`You hold every key. ${capitalised(nextBoss(view, names))} is in the lair.`, 'travel'),
  'search-here': ({ kinds }, view, names) =>
    calm(
      `${toGo(view)} Search here for ${listed(
        kinds.map((id) => names.a(id)),
        'or',
      )}.`,
      'travel',
    ),
  'go-to-haunt'({ place, cell, kinds }, view, names) {
    const who =
      kinds.length > 2 ? 'Their bearers' : capitalised(listed(kinds.map((id) => names.plural(id))));
    return calm(
      `${toGo(view)} ${who} haunt the ${names.place(place)}${whichWay(view, cell)}.`,
      'travel',
    );
  },
  'fill-up': ({ lair }, view, names) =>
    calm(`Fill your HP, MP and armour before you face ${bossAt(lair, view, names)}.`, 'pack'),
  'await-crops': () =>
    calm('You need more MP for the lair. Rest until your crops are grown.', 'rest'),
  'buy-stars': ({ cell }, view, names) =>
    calm(
      `The pedlar's stars${whichWay(view, cell)} could tip a duel with ${nextBoss(view, names)}.`,
      'travel',
    ),
  train({ place }, view, names) {
    const verdict = `${nextBoss(view, names)} would beat you.`;
    if (!place) return calm(`${verdict} Find guarana and stars.`);
    const here = view.map.placeAt(view.hero!.cell) === place.id;
    return calm(
      `${verdict} Duel ${here ? 'here' : `in the ${names.place(place.id)}${whichWay(view, place.centre)}`} for levels.`,
      'travel',
    );
  },
  'face-boss'({ lair, barely }, view, names) {
    const boss = bossAt(lair, view, names);
    return calm(
      barely
        ? `You could just beat ${boss}. Another level would be safer.`
        : `You hold every key, and are a match for ${boss}.`,
      'travel',
    );
  },
};

function worded<R extends StepReason>(step: NextAdvice<R>, view: View): Advice {
  const wording: Wording<R> = WORDING[step.why];
  return wording(step, view, new Names(view.content));
}

export const adviceFor = memoize((view: View): Advice => worded(nextAdvice(view), view));

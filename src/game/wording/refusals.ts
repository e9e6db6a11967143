import { capitalised, counted, listed } from '../../core/words';
import type { HeroClass } from '../../rules/combat/tables';
import type { Command, CommandType, Reason, Refusal } from '../../rules/round/commands';
import { row } from '../../rules/tables/registry';
import { TERRAIN } from '../../rules/world/terrain';
import { GOOD_NAMES, type Names } from './names';

const ACTION_NAMES: Record<CommandType, string> = {
  move: 'Walking',
  wait: 'Waiting',
  burn: 'Burn',
  add: 'Adding an organism',
  light: 'Light attack',
  heavy: 'Heavy attack',
  defend: 'Defend',
  heal: 'Heal',
  special: 'Special',
  flask: 'Flask',
  repair: 'Repair kit',
  flee: 'Flee',
  circle: 'Circle',
  sow: 'Sowing',
  plant: 'Planting',
  fell: 'Felling',
  shout: 'Shout',
  mend: 'Mending',
  buy: 'Buying',
  use: 'Using an item',
  throw: 'Throwing',
  oneup: 'One-up',
  choose: 'Choosing',
  pass: 'Passing',
  drop: 'Dropping',
  gather: 'Gathering',
  build: 'Building',
  sign: 'Signing',
};

export function actionName(type: CommandType, heroClass?: HeroClass): string {
  return type === 'special' && heroClass ? heroClass.special.name : ACTION_NAMES[type];
}

type Wording<R extends Reason> = (refusal: Refusal<R>, action: string, names: Names) => string;

const WORDING: { [R in Reason]: Wording<R> } = {
  'game-over': () => 'The game is over.',
  'not-in-mode': ({ mode }, action) => `${action} is not part of ${mode} mode.`,
  'not-in-rules': ({ rules }, action) => `${action} is not part of rules ${rules}.`,
  'not-a-flank': () => 'You can circle only to one of its flanks.',
  'no-policy': () => 'No insurer has anything for you to sign.',
  'not-a-plant': () => 'No plant grows there.',
  'on-fire': () => 'That ground is on fire.',
  'already-built': () => 'You have built that already.',
  'too-hurt': () => 'You are too hurt to live through that.',
  condemned: () => 'Nothing can be built while the cottage is condemned.',
  'no-offer': () => 'No offer is waiting.',
  'not-offered': ({ ids }) => `That is not on offer; choose ${listed(ids, 'or')}.`,
  'no-such-choice': ({ choices }) =>
    `The offer has ${counted(choices, 'choice')}, numbered from 1.`,
  'no-room': ({ room }) => `You have room for only ${counted(room, 'relic')}; drop one first.`,
  'not-held': ({ relic }, _, { content }) =>
    `You hold no ${row(content.relics!, relic).name.toLowerCase()}.`,
  'duel-only': (_, action) => `${action} is for duels, and you are not in one.`,
  'map-only': (_, action) => `${action} must wait until the duel is over.`,
  'off-board': () => 'That is beyond the edge of the world.',
  impassable: ({ terrain }) => `The ${TERRAIN[terrain].name} is in the way.`,
  taken: ({ species }, _, names) => `That cell is taken by ${names.a(species)}.`,
  'not-wildlife': () => 'Only animals and plants can be added.',
  'gate-locked': ({ missing }, _, names) => `The gate is locked: you lack ${names.keys(missing)}.`,
  'burn-cooling': ({ rounds }) => `Burn is ready again in ${counted(rounds, 'round')}.`,
  'needs-mp': ({ needs, has }, action) => `${action} needs ${needs} MP; you have ${has}.`,
  'already-full': ({ gauge }) =>
    gauge === 'armour' ? 'Your armour is whole.' : `Your ${gauge.toUpperCase()} is already full.`,
  'none-left': ({ of }) =>
    of === 'flask' ? 'Your flask is empty.' : `You have no ${GOOD_NAMES[of]}.`,
  'tree-in-the-way': ({ species }, _, names) =>
    `${names.the(species)} is in the way; you can fell it.`,
  'not-a-plot': () => 'Crops grow only on a plot beside you.',
  'already-sown': () => 'A crop already grows on that plot.',
  'needs-seeds': ({ needs, has }, action) =>
    `${action} needs ${counted(needs, 'seed')}; you have ${has}.`,
  'not-a-tree': () => 'There is no planted tree there.',
  'kept-for-crops': () => 'Plots are kept for crops.',
  'something-lies-there': () => 'Something lies there; pick it up first.',
  'out-of-breath': () => 'You need a turn to get your breath back.',
  'no-nerve-left': () => 'It has no nerve left to lose.',
  'not-beside': ({ what }, action) => `${action} needs you beside the ${what}.`,
  'cottage-whole': () => 'The cottage needs no mending.',
  'sold-out': () => 'The pedlar has sold out of those.',
  'needs-coins': ({ needs, has }) => `That costs ${counted(needs, 'coin')}; you have ${has}.`,
  'already-worn': () => 'A star works by itself, on the next hit that you take.',
  'needs-target': () => 'That must be thrown at something in sight.',
  'too-far': ({ range }) => `You can throw only ${counted(range, 'cell')}.`,
  'out-of-reach': ({ species }, _, names) =>
    `${names.the(species)} is out of reach of fire and missiles.`,
  'not-fallen': () => 'Only a fallen hero can one-up.',
  'no-one-up': () => 'You have no one-up in this game.',
  'no-home': () => 'You have no sound cottage to wake in.',
  'ambush-ready': () => 'You are already out of its sight.',
  'no-escape': ({ enemy }, _, names) => `There is no fleeing from ${names.the(enemy)}.`,
};

export function describeRefusal<R extends Reason>(
  refusal: Refusal<R>,
  command: Command,
  names: Names,
  heroClass?: HeroClass,
): string {
  const wording: Wording<R> = WORDING[refusal.why];
  return capitalised(wording(refusal, actionName(command.type, heroClass), names));
}

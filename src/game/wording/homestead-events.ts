import { counted } from '../../core/words';
import type { Side } from '../../rules/homestead/kinds';
import { ofKind, row } from '../../rules/tables/registry';
import { line } from './line';
import { GOOD_NAMES } from './names';
import { patter } from './patter';
import type { Wordings } from './wordings';

export const SIDE_NAMES: Record<Side, string> = { N: 'north', E: 'east', S: 'south', W: 'west' };

export const HOMESTEAD_WORDING = {
  sown: ({ crop }) => line('plain', `You sow a ${GOOD_NAMES[crop]}.`),
  harvested: ({ crop, stage, packed }) =>
    stage === 'grown'
      ? line('good', `You ${packed ? 'pack' : 'harvest'} a ${GOOD_NAMES[crop]}, and keep its seed.`)
      : line('plain', `You pull up a ${GOOD_NAMES[crop]} as a ${stage}; its seed is lost.`),
  'found-seeds': ({ seeds }) => line('good', `You find ${counted(seeds, 'seed')}.`),
  planted: ({ species }, names) => line('good', `You grow ${names.a(species)}.`),
  shouted: () => line('good', 'You bellow: GET OFF MY LAND!'),
  unnerved: ({ species, mp }, names) =>
    line(
      'good',
      `${names.the(species)} ${mp > 0 ? `flinches: ${mp} ${names.content.saga ? 'nerve' : 'MP'} left.` : 'loses its nerve!'}`,
    ),
  patter: ({ species, line: index }, names) => {
    const { name, calls } = row(ofKind(names.content, 'insurer'), species);
    return line('speech', `${name}: "${patter(calls, index)}"`);
  },
  pestered: ({ species, mp }, names) =>
    line('bad', `${names.a(species)} talks you out of ${mp} MP.`),
  routed: ({ species }, names) =>
    line('good', `${names.a(species)} remembers another appointment.`),
  // A line for each blow would crowd everything else out of the log.
  'cottage-damaged': ({ amount, hp, byFire }) =>
    Math.floor(hp / 10) < Math.floor((hp + amount) / 10)
      ? line('bad', `Your cottage is ${byFire ? 'on fire' : 'being assessed'}: ${hp} HP left.`)
      : null,
  mended: ({ amount }) => line('good', `You mend the cottage by ${amount}.`),
  condemned: () => line('alarm', 'Your cottage is condemned!'),
  reprieved: () => line('triumph', 'Your cottage is fit to live in again.'),
  'wave-announced': ({ wave, from, rounds }) =>
    line(
      'alarm',
      `A letter: wave ${wave} of insurers will call in ${rounds} rounds, from the ${SIDE_NAMES[from]}.`,
    ),
  'wave-arrived': ({ wave, from, count }) =>
    line(
      'alarm',
      `Wave ${wave}: ${counted(count, 'insurer')} on the way from the ${SIDE_NAMES[from]}!`,
    ),
  'wave-repelled': ({ wave, coins }) =>
    line(
      'triumph',
      `You have seen off wave ${wave}${coins ? `, and they drop ${counted(coins, 'coin')}` : ''}.`,
    ),
  bought: ({ item, price }) =>
    line('good', `You buy a ${GOOD_NAMES[item]} for ${counted(price, 'coin')}.`),
  thrown: ({ item, returns }) =>
    returns ? line('bad', `The ${item} misses, and comes back!`) : null,
  'star-spent': () => line('good', 'Your star takes the worst of it, and goes out.'),
  revived: () => line('triumph', 'One-up! You wake beside your cottage, with lighter pockets.'),
} satisfies Partial<Wordings>;

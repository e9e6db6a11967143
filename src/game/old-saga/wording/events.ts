import { capitalised } from '../../../core/words';
import { rowOfChoice } from '../../../rules/old-saga/offers';
import { row } from '../../../rules/tables/registry';
import { line } from '../../wording/line';
import { GOOD_NAMES } from '../../wording/names';
import type { Wordings } from '../../wording/wordings';

export const SAGA_WORDING = {
  offered: ({ from }) =>
    line(
      'good',
      from === null ? 'A talent is yours to choose.' : 'There are spoils to choose from.',
    ),
  chosen(choice, { content }) {
    const { name } = rowOfChoice(content, choice);
    const deed = { talent: 'learn', relic: 'take the', gift: 'choose:' }[choice.kind];
    return line('triumph', `You ${deed} ${name}.`);
  },
  season({ season }, { content }) {
    const { name, about } = row(content.seasons!, season);
    return line('triumph', `${name}. ${about}`);
  },
  woke: ({ enemy }, names) =>
    line(
      'alarm',
      `The year is out. ${capitalised(names.the(enemy))} is awake, and coming for you.`,
    ),
  tribute: ({ lord, boss }, names) =>
    line(
      'alarm',
      `${names.the(lord)} died fed. The larder goes to ${names.the(boss)}: +${names.content.saga!.tribute}% HP.`,
    ),
  landed: ({ species }, names) => line('alarm', `${names.the(species)} lands!`),
  'fire-caught': () => line('alarm', 'The dry grass catches: wildfire!'),
  gathered: ({ species, good }, names) =>
    line(
      good ? 'good' : 'plain',
      good ? `You pack a ${GOOD_NAMES[good]}.` : `You pull up ${names.the(species)}.`,
    ),
  used: ({ item }) => line('plain', `You use a ${GOOD_NAMES[item]}.`),
  baited: () => line('plain', 'The meat lands with a slap. Noses lift, a long way off.'),
  scattered: ({ count }) =>
    line('plain', `${count === 1 ? 'An animal bolts' : `${count} animals bolt`} from your voice.`),
  recalled: () => line('good', 'The bell rings, and you are at your own door.'),
  signed: ({ policy }, { content }) =>
    line(
      'triumph',
      `You sign for ${row(content.policies!, policy).name}, and the insurers go away happy.`,
    ),
  built: ({ building }, { content }) =>
    line('triumph', `You build a ${row(content.buildings!, building).name.toLowerCase()}.`),
  'building-lost': ({ building }, { content }) =>
    line(
      'alarm',
      `Your ${row(content.buildings!, building).name.toLowerCase()} is pulled down, and your plots are dug up.`,
    ),
  passed: () => line('plain', 'You take nothing.'),
  dropped: ({ relic }, { content }) =>
    line('plain', `You leave the ${row(content.relics!, relic).name} behind.`),
  'site-cleared': ({ site }, names) => line('triumph', `The ${names.place(site)} is cleared.`),
  achieved({ achievement }, { content }) {
    const { name, about } = row(content.achievements!, achievement);
    return line('good', `Achievement: ${name}. ${about}`);
  },
} satisfies Partial<Wordings>;

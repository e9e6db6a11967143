// The lines for what effects, moves and the ground do.
import { counted } from '../../core/words';
import { ofKind, row } from '../../rules/tables/registry';
import { line, type Tone } from './line';
import type { Names } from './names';
import type { Wordings } from './wordings';

const statusName = ({ content }: Names, id: string): string =>
  row(content.statuses!, id).name.toLowerCase();

/** "You gain", "the goblin gains". */
function does(names: Names, species: string, verb: string, third: string = `${verb}s`): string {
  return `${names.the(species)} ${names.isHero(species) ? verb : third}`;
}

/** What is good for the hero is bad for a monster. */
const toneFor = (names: Names, species: string, good: boolean): Tone =>
  names.isHero(species) === good ? 'good' : 'bad';

export const DUEL_WORDING = {
  afflicted({ species, status, stacks }, names) {
    const { harmful } = row(names.content.statuses!, status);
    const gets = does(names, species, harmful ? 'suffer' : 'gain');
    return line(
      toneFor(names, species, !harmful),
      `${gets} ${stacks} ${statusName(names, status)}.`,
    );
  },
  cured: ({ species, status }, names) =>
    line('plain', `${does(names, species, 'shed')} the ${statusName(names, status)}.`),
  healed: ({ species, hp }, names) => line('bad', `${names.the(species)} heals ${hp}.`),
  sapped: ({ species, mp, left }, names) =>
    line(
      toneFor(names, species, false),
      `${does(names, species, 'lose')} ${left > 0 || names.isHero(species) ? `${mp} ${names.isHero(species) ? 'MP' : 'nerve'}.` : 'its nerve!'}`,
    ),
  'chain-stopped': ({ source }) => line('faint', `${source} and its echoes die away.`),
  'enemy-moved': ({ enemy, mutation, move }, names) =>
    line('plain', `${names.the(enemy, mutation)}: ${move}.`),
  cancelled: ({ move }) => line('good', `You break off its ${move}!`),
  phase({ enemy, phase }, { content }) {
    const { name, about } = row(ofKind(content, 'monster'), enemy).phases![phase - 1]!;
    return line('alarm', `${name}! ${about}`);
  },
  driven: ({ species }, names) => line('plain', `${does(names, species, 'give')} ground.`),
  tolled: ({ species, against }, names) =>
    line(
      toneFor(names, species, false),
      `${does(names, species, 'crash', 'crashes')} into the ${against}!`,
    ),
  circled: () => line('plain', 'You circle to its flank.'),
  overshot: ({ move }) => line('good', `Its ${move} goes wide!`),
  robbed: ({ enemy, mutation, coins }, names) =>
    line('bad', `${names.the(enemy, mutation)} lifts ${counted(coins, 'coin')}.`),
  'ran-off': ({ enemy, mutation }, names) =>
    line('alarm', `${names.the(enemy, mutation)} runs off!`),
  called: ({ friend }, names) => line('alarm', `${names.a(friend)} answers the call!`),
} satisfies Partial<Wordings>;

import { capitalised, counted, listed } from '../../core/words';
import type { EventType, GameEvent } from '../../rules/round/events';
import { row } from '../../rules/tables/registry';
import { SAGA_WORDING } from '../old-saga/wording/events';
import { DUEL_WORDING } from './duel-events';
import { describeTreasure } from './goods';
import { HOMESTEAD_WORDING } from './homestead-events';
import { line, type Line } from './line';
import type { Names } from './names';
import type { Wording, Wordings } from './wordings';

function died({ species, mutation, how, by }: GameEvent<'died'>, names: Names): Line | null {
  const { kind } = row(names.content.species, species);
  if (kind === 'human') return line('alarm', 'You fall.');
  if (kind === 'monster') return line('good', `${names.the(species, mutation)} falls.`);
  if (by === null) return null;
  if (kind === 'tree') {
    return names.isHero(by)
      ? line('plain', `You fell ${names.the(species)}.`)
      : line('bad', `${names.a(by)} breaks ${names.a(species)}.`);
  }
  const victim = names.a(species);
  if (names.isHero(by)) {
    if (how === 'eaten') return null;
    return line('plain', `You ${how === 'burn' ? 'burn' : 'kill'} ${victim}.`);
  }
  if (kind === 'plant') return null;
  return how === 'fight'
    ? line('faint', `${names.a(by)} kills ${victim}.`)
    : line('faint', `${victim} dies of ${names.a(by)}.`);
}

function hurt(
  { species, mutation, how, by, byMutation, move, amount }: GameEvent<'hurt'>,
  names: Names,
): Line | null {
  const { kind } = row(names.content.species, species);
  // A crowd's bars tell of shouts and thorns better than a line for each would.
  if (kind === 'tree' || (kind === 'insurer' && how !== 'fight')) return null;
  const tone = names.isHero(species) ? 'bad' : 'plain';
  const victim = names.the(species, mutation);
  if (how === 'status' || how === 'toll')
    return line(tone, `${how === 'toll' ? 'The ' : ''}${move} hurts ${victim} for ${amount}.`);
  // An effect of a monster's own row has no name but the monster's.
  if (by !== null && move === names.title(by))
    return line(tone, `Merely being near ${names.the(by, byMutation)} costs ${victim} ${amount}.`);
  const cry = move ? `${move}! ` : '';
  const source = by === null ? 'something' : names.the(by, byMutation);
  const deed = {
    burn: 'Your fire burns',
    reflection: 'Your armour strikes back at',
    shell: 'Your shell hits',
    boomerang: 'Your boomerang hits',
    thorns: `${source} lashes`,
    aura: `${source} scalds`,
    poison: `Poison from ${source} racks`,
  }[how as string];
  const hits = `${source} ${names.isHero(by) ? 'hit' : 'hits'}`;
  return line(tone, `${cry}${capitalised(deed ?? hits)} ${victim} for ${amount}.`);
}

function restored({ hp, mp, from }: GameEvent<'restored'>): Line {
  const gains = listed([hp > 0 ? `${hp} HP` : '', mp > 0 ? `${mp} MP` : ''].filter(Boolean));
  const how = {
    heal: 'You heal',
    flask: 'Your flask restores',
    special: 'You regain',
    crop: 'The crop gives you',
    mushroom: 'The mushroom gives you',
    forage: 'You refresh yourself, and regain',
    effect: 'You regain',
  }[from];
  return line('good', `${how} ${gains}.`);
}

const WORDING: Wordings = {
  ...HOMESTEAD_WORDING,
  ...DUEL_WORDING,
  ...SAGA_WORDING,
  // The valley's small change would push what matters out of a short log.
  born: () => null,
  added: ({ species }, names) => line('plain', `You add ${names.a(species)}.`),
  died,
  hurt,
  repelled: () => null,
  escaped: ({ species, from }, names) =>
    names.isHero(from) ? line('plain', `${names.a(species)} slips away from you.`) : null,
  strengthened: ({ species, power }, names) =>
    names.isHero(species) ? line('good', `You feel stronger: power ${power}.`) : null,
  'burn-lit': () => line('good', 'You burst into flame!'),
  noticed: ({ species, mutation }, names) =>
    line('alarm', `${names.a(species, mutation)} has seen you!`),
  'gave-up': ({ species }, names) => line('plain', `${names.the(species)} gives up the chase.`),
  rose: ({ species, hp }, names) =>
    line('bad', `${names.the(species)} falls apart, and rises again with ${hp} HP!`),
  'duel-opened'({ enemy, mutation }, names) {
    const about = mutation ? ` ${row(names.content.mutations!, mutation).about}` : '';
    return line('alarm', `You face ${names.a(enemy, mutation)}.${about}`);
  },
  'duel-won': ({ xp, coins }) =>
    xp + coins > 0
      ? line('good', `You win ${xp > 0 ? `${xp} XP and ` : ''}${counted(coins, 'coin')}.`)
      : null,
  defended: () => line('plain', 'You raise your guard.'),
  ambushed: ({ move }) => line('good', `${move}! You slip out of sight.`),
  'enemy-skipped': ({ enemy, mutation }, names) =>
    line('plain', `${names.the(enemy, mutation)} misses its turn.`),
  'enemy-open': ({ enemy, mutation }, names) =>
    line('good', `${names.the(enemy, mutation)} is left wide open.`),
  drained: ({ enemy, mutation, hp }, names) =>
    line('bad', `${names.the(enemy, mutation)} drinks ${hp} HP.`),
  fled: ({ enemy, mutation }, names) =>
    line('good', `You break away, and ${names.the(enemy, mutation)} stands dazed.`),
  cornered: ({ enemy, mutation }, names) =>
    line('bad', `${names.the(enemy, mutation)} cuts off your escape.`),
  restored,
  'armour-broke': () => line('alarm', 'Your armour gives way!'),
  'armour-repaired': () => line('good', 'You patch your armour.'),
  discovered({ discovery }, { content }) {
    const { name, about } = row(content.discoveries, discovery);
    return line('triumph', `${name} ($)! ${about}`);
  },
  'cache-opened'({ discovery }, { content }) {
    const found = row(content.discoveries, discovery);
    return line(
      'triumph',
      `The ${found.name.toLowerCase()} ${describeTreasure(found) ? `gives you ${describeTreasure(found)}` : 'is yours'}.`,
    );
  },
  followed: ({ species }, names) => line('good', `${names.a(species)} trots to your heel.`),
  levelled: ({ level }, { content }) =>
    line('triumph', `You reach level ${level}${content.saga ? '' : ', and feel whole again'}.`),
  'key-dropped': ({ key }, names) => line('triumph', `${names.keys([key])} falls to the ground.`),
  'key-won': ({ key, missing }, names) =>
    line('triumph', `You take ${names.keys([key])}.${missing === 0 ? ' The lair is open!' : ''}`),
};

export function describeEvent<T extends EventType>(event: GameEvent<T>, names: Names): Line | null {
  const wording: Wording<T> = WORDING[event.type];
  return wording(event, names);
}

/** Classic mode's log is a register of every birth and kill. */
export function registerEvent(event: GameEvent, names: Names): Line | null {
  if (event.type === 'born' || event.type === 'added') {
    return line('faint', `New ${names.title(event.species)} on the board`);
  }
  if (event.type !== 'died' || event.by === null) return describeEvent(event, names);
  const verb = event.how === 'eaten' ? 'ate' : event.how === 'burn' ? 'burned' : 'killed';
  const tone = names.isHero(event.species) ? 'alarm' : names.isHero(event.by) ? 'good' : 'plain';
  return line(tone, `${names.title(event.by)} ${verb} ${names.title(event.species)}`);
}

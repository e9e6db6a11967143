import { capitalised, counted, listed } from '../../../core/words';
import { HERO_ID } from '../../../rules/tactics/model/actors';
import type { GameEvent, News, SiegeEnd } from '../../../rules/tactics/model/events';
import { relicOf, rowOf } from '../../../rules/tactics/model/rows';
import type { State } from '../../../rules/tactics/model/state';
import type { Content } from '../../../rules/tactics/model/tables';
import type { Tone } from '../../wording/line';
import { isDoneHere } from '../routes';
import { an, campName, countCrops, findName, placeName, plural, the } from './names';

const SIEGE_ENDS: Record<SiegeEnd, [Tone, string]> = {
  routed: [
    'triumph',
    'The director has fled, with everybody on his payroll. He has dropped his briefcase.',
  ],
  outlasted: ['good', "It is five o'clock, and the insurers go home."],
  condemned: [
    'alarm',
    'The cottage is condemned. They take the crops, and you sleep in the hedge.',
  ],
  signed: ['plain', 'You sign. They take half of the crops, and go.'],
};

/** Only what could change his plans. A herd's births and deaths do not, until a lord goes hungry. */
function describeNews(content: Content, news: News): string | null {
  if (news.what === 'regrew')
    return `the burned ground has come up in ${rowOf(content.grounds, news.as).name}`;
  if (news.what === 'raided')
    return `a hungry ${rowOf(content.species, news.by).name} has fallen on a camp, which is one guard short`;
  if (news.what !== 'larder-gone') return null;
  const { name } = rowOf(content.species, news.species);
  return `${the(content, news.lord)} has no ${plural(name)} left to heal from`;
}

/** What stands as a sentence of its own, outside any chain. */
export function headline(event: GameEvent, known: State): [Tone, string] | null {
  const { content, hero } = known;
  const name = capitalised(the(content, event.species));
  switch (event.type) {
    case 'found':
      return event.find.kind === 'relic'
        ? null
        : ['good', `You take ${an(findName(known, event.find))}.`];
    case 'tried': {
      const { about } = rowOf(content.mushrooms.kinds, event.kind);
      const taster = event.who === HERO_ID ? 'Now you know' : `${name} nibbles one`;
      return ['speech', `${taster}: the ${event.colour} mushroom ${about}.`];
    }
    case 'chose':
      return ['triumph', `You take the ${relicOf(content, event.relic).name}.`];
    case 'cleared': {
      const { hp, mp } = content.level;
      const fed =
        known.year && !isDoneHere(known) && content.camps.some(({ id }) => id === event.camp);
      const weaker = fed ? ` Its lord loses ${content.tribute} HP.` : '';
      return [
        'triumph',
        `The ${campName(content, event.camp)} falls. Level ${hero.level}: +${hp} HP, +${mp} MP.${weaker}`,
      ];
    }
    case 'phase':
      return ['alarm', event.cry];
    case 'horn':
      return event.count === 0
        ? [
            'good',
            `${name} blows the horn. No camp is left to answer, and only the hall's own guard comes.`,
          ]
        : [
            'alarm',
            `${name} blows the horn: the hall's own guard comes, and ${event.count} more from the living camps.`,
          ];
    case 'hunters':
      return [
        'alarm',
        `Horns! The ${event.party} has your scent: ${event.count} will arrive in two rounds, at the marked places.`,
      ];
    case 'hastened':
      return [
        'bad',
        `The ${known.year?.season === 'winter' ? 'Dragon is' : 'hunters are'} ${counted(event.rounds, 'round')} nearer.`,
      ];
    case 'alarm':
      return ['bad', `${name} sees you, and raises the alarm!`];
    case 'key-won':
      return ['triumph', `${name} falls, and the key is yours!`];
    case 'harder-company':
      return [
        'bad',
        'Word spreads: monsters hit you harder, and each unseen camp has hired a champion.',
      ];
    case 'dragon-slain':
      return ['triumph', `${name} is slain!`];
    case 'dragon-comes':
      return ['alarm', 'Wings! The Dragon is coming down, at the marked place.'];
    case 'flight':
      return [
        'alarm',
        `A shadow crosses the ground: the Dragon will burn ${counted(event.count, 'marked lane')}.`,
      ];
    case 'set-out':
      return ['plain', `You set out for ${placeName(content, event.place, 'the ')}.`];
    case 'came-home':
      return ['plain', 'You go home.'];
    case 'siege-began':
      return ['alarm', 'There are insurers in the garden.'];
    case 'siege-ended':
      return SIEGE_ENDS[event.how];
    case 'harvested':
      return event.crops.length > 0
        ? ['good', `You pack ${listed(countCrops(content, event.crops))} to eat on the road.`]
        : null;
    case 'season':
      return ['triumph', `${capitalised(event.season)} has come.`];
    case 'news': {
      const news = describeNews(content, event.news);
      return news ? ['plain', `In ${placeName(content, event.place, 'the ')}, ${news}.`] : null;
    }
    case 'achieved':
      return ['triumph', `A feat: ${rowOf(content.achievements, event.achievement).name}!`];
    case 'stole':
      return ['bad', `${name} makes off with the ${findName(known, event.find)}.`];
    case 'armour-broke':
      return ['alarm', 'Your armour breaks: until you repair it, every blow also pushes you.'];
    case 'repaired':
      return ['plain', 'You mend your armour.'];
    default:
      return null;
  }
}

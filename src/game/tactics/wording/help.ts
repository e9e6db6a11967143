// The rules, as the help gives them.
import { TURNS_EVERY } from '../../../rules/tactics/minds/idling';
import { rowOf } from '../../../rules/tactics/model/rows';
import type { State } from '../../../rules/tactics/model/state';
import { inSiege } from '../../../rules/tactics/model/year';
import { aboutRow } from './names';
import { aboutSiege, aboutYear } from './year';

export interface Section {
  heading: string;
  lines: string[];
}

/** What the actions that are no row of the tables do. */
export function aboutSelfCare({
  content,
  hero,
}: State): Record<'defend' | 'heal' | 'flask' | 'repair', string> {
  const { blocks, flask, armour } = hero.class;
  return {
    defend: `Blocks ${blocks}% of this round's blows and all their pushes, and leaves attackers within ${content.defend.opensWithin} open, unless they are lords. Not twice running.`,
    heal: `Heals ${content.heal.hp} HP.`,
    flask: `Gives ${flask.hp > 0 ? `${flask.hp} HP and ` : ''}${flask.mp} MP. It takes no turn.`,
    repair: `Uses a kit. Armour takes ${armour.softens} off each of ${armour.blows} blows; once it is broken, every blow also pushes you.`,
  };
}

export function aboutRound({ content }: State): string[] {
  return [
    'You act. Quick blows land, then marked blows, in the order listed. Fire burns. Then everybody else steps, and marks his next blow. There are no dice.',
    'A marked blow hits whoever stands there, friend or foe. A quick blow follows one step of yours, unless its owner was pushed. Marks move with their owner, so push monsters into the ground and into the blows of their friends.',
    `Each blow that hits somebody in a round makes the next ${content.bonus.reeling}% worse, so never be surrounded. A monster runs two steps when it is far off, and throws stones if it cannot get at you.`,
    `A monster killed by anything but your own weapon gives ${content.bounty} MP. Nothing heals by waiting, but between fights you get back the MP for one Heavy.`,
  ];
}

export function rulesHelp(known: State): Section[] {
  const { content, hero } = known;
  const { light, heavy, special } = hero.class;
  const care = aboutSelfCare(known);
  const impact = (id: string): number | undefined => rowOf(content.grounds, id).impact;
  const siege = { heading: 'The insurers', lines: aboutSiege(known) };
  return [
    ...(inSiege(known) ? [siege] : []),
    {
      heading: 'A round',
      lines: aboutRound(known),
    },
    {
      heading: 'Pushed into',
      lines: [
        `A tree or rock: ${impact('tree')}. Somebody: ${content.collision} each. Borsch: ${impact('borsch')}. Water: loses its blow and two rounds. A pit: death, once.`,
      ],
    },
    {
      heading: 'Actions',
      lines: [
        ...[light, heavy].map((action) => `${action.name}: ${aboutRow(action)}`),
        `Defend: ${care.defend}`,
        `Heal: ${care.heal}`,
        `${special.name}: ${aboutRow(special)}`,
        `Flask: ${care.flask}`,
        `Repair: ${care.repair}`,
        ...[content.shout, content.burn].map((action) => `${action.name}: ${aboutRow(action)}`),
        `Plant: a seed grows a thorn, spore or barrier tree within ${content.range.plant} cells, at once.`,
        'Mushrooms: eat one, or throw it, which takes no turn. Each colour does one thing, which the seed decides.',
        'Besides the flask, you have one action in a round that takes no turn.',
      ],
    },
    { heading: 'The year', lines: aboutYear(known) },
    {
      heading: 'Stealth',
      lines: [
        `Guards see ${content.range.watch} cells ahead, and turn clockwise every ${TURNS_EVERY} rounds. Bracken hides you. Sleepers wake only to noise or an alarm; a blow is heard ${content.range.noise} steps off.`,
        `Blows do +${content.bonus.unaware}% to the unaware, unless they are searching, and +${content.bonus.open}% to the open.`,
      ],
    },
  ];
}

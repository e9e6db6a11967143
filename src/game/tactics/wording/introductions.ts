// One plain sentence for each thing, when the hero first meets it.
import { capitalised } from '../../../core/words';
import {
  heroOf,
  isHero,
  isMonster,
  isMonsterKind,
  isOpen,
  isUnaware,
} from '../../../rules/tactics/model/actors';
import { verbsOf } from '../../../rules/tactics/hero/relics';
import { groundAt } from '../../../rules/tactics/model/board';
import type { Actor } from '../../../rules/tactics/model/state';
import { inSiege } from '../../../rules/tactics/model/year';
import { huntersWait } from '../../../rules/tactics/year/hunters';
import type { View } from '../view';
import { blowsBefore } from './actors';
import { aboutRow } from './names';

export interface Introduction {
  /** One word, as the list of tips given keeps it. */
  id: string;
  /** How it is drawn on the screen's map. */
  glyph: string;
  name: string;
  text: string;
  /** Whether it bears saying in each game. */
  again?: boolean;
}

/** Ground and things are introduced once they are this near to the hero, with a monster in view. */
const NEAR = 2;

function rulesInPlay({ known }: View): Introduction[] {
  const { bonus, bounty } = known.content;
  const any = (holds: (actor: Actor) => unknown): boolean => known.actors.some(holds);
  const rules: [when: boolean, glyph: string, name: string, text: string][] = [
    [
      any(({ intent }) => intent && !intent.move.quick && intent.in === 1),
      '!',
      'Marked',
      'Hit after your action, friend or foe. Push a foe, and its marks move.',
    ],
    [
      any(({ intent }) => intent?.move.quick),
      '*',
      'Quick',
      'Lands first, and follows one step of yours, unless you push its owner.',
    ],
    [
      any((actor) => actor.intent && blowsBefore(known, actor, heroOf(known)) > 0) &&
        !inSiege(known),
      '!',
      'Ganged up on',
      `Each blow in a round makes the next ${bonus.reeling}% worse.`,
    ],
    [
      any(({ intent }) => intent?.move === known.content.stone),
      '!',
      'Stone',
      'Any monster that cannot get at you throws one now and then.',
    ],
    [
      any(({ intent }) => intent && intent.in > 1),
      ':',
      'Later',
      'These cells are hit a round later, so you have two actions to get out.',
    ],
    [
      known.actors.filter(({ intent }) => intent && !intent.move.quick).length > 1,
      '!',
      'Whose marks',
      "x shows one monster's marks alone, and Tab the next one's.",
    ],
    [
      any((actor) => isUnaware(actor) && actor.mind !== 'sleeps'),
      "'",
      'Watched',
      `End a move here and you are seen. Blows on the unaware do +${bonus.unaware}%.`,
    ],
    [
      any((actor) => isMonster(actor) && isOpen(known, actor)),
      '°',
      'Open',
      `It does nothing for now, and blows on it do +${bonus.open}%.`,
    ],
    [
      any(({ mind }) => mind === 'chases') && !inSiege(known),
      '♦',
      'MP',
      `A monster killed by the ground or by its friends gives you ${bounty}.`,
    ],
  ];
  rules.push([
    known.actors.some(({ species }) => species.traits?.champion),
    '★',
    'Champion',
    "One drawn in gold takes only half from its friends' blows.",
  ]);
  rules.push([
    verbsOf(known.hero.relics).length > 1,
    '$',
    'Two verbs',
    `Using one relic's verb makes the others wait ${known.content.relicsWait} rounds.`,
  ]);
  const abroad = known.year?.stage === 'away' && known.year.deadline === null;
  rules.push(
    [
      abroad,
      '►',
      'The lord',
      `He has the key, and ${known.content.tribute} more HP for each camp (≈) that you leave standing.`,
    ],
    [
      abroad && known.round > 0,
      'Ω',
      'Hunters',
      `They come when the countdown ends, and each alarm takes ${known.content.hunters.alarm} off it.`,
    ],
    [
      abroad && huntersWait(known),
      'Ω',
      'Paused',
      "Hunters keep out of a crowd or a lord's fight, so their countdown stops.",
    ],
    [
      abroad && heroOf(known).hp * 2 < heroOf(known).maxHp,
      'r',
      'Home',
      'Going home heals you, but ends the season. A key that you leave can be won later.',
    ],
  );
  return rules.flatMap(([when, glyph, name, text]) =>
    when ? { id: `rule:${name.replaceAll(' ', '-')}`, glyph, name, text } : [],
  );
}

/** All that is in view and could be introduced, the most pressing first. */
export function introductions(view: View): Introduction[] {
  const { known, sensed } = view;
  const { grid, content } = known;
  const { cell: here } = heroOf(known);
  const others = known.actors
    .filter((actor) => !isHero(actor))
    .sort((a, b) => grid.steps(a.cell, here) - grid.steps(b.cell, here));
  const ofActor = ({ species }: Actor): Introduction => ({
    id: `species:${species.id}`,
    glyph: species.glyph ?? species.letter,
    name: capitalised(species.name),
    text: aboutRow(species),
    again: isMonsterKind(species),
  });
  const near = others.some(isMonster)
    ? grid.square(here, NEAR).filter((cell) => sensed.has(cell))
    : [];
  const grounds = [...new Set(near.map((cell) => groundAt(known, cell)))].filter(
    ({ about }) => about,
  );
  const fire = `Burns whoever ends a round in it for ${content.fire.damage}.`;
  // Home is safe, and its ground can wait until it matters.
  if (known.year?.stage === 'home') return [];
  const all = [
    ...rulesInPlay(view),
    ...others.filter(isMonster).map(ofActor),
    ...(known.fires.size > 0 ? [{ id: 'fire', glyph: '^', name: 'Fire', text: fire }] : []),
    ...others
      .filter(
        (actor) =>
          !isMonster(actor) && (near.includes(actor.cell) || actor.intent || actor.species.hunts),
      )
      .map(ofActor),
    ...grounds.map((ground) => ({
      id: `ground:${ground.id}`,
      glyph: ground.look.glyphs.trim(),
      name: capitalised(ground.name),
      text: aboutRow(ground),
    })),
  ];
  return [...new Map(all.map((each) => [each.id, each])).values()];
}

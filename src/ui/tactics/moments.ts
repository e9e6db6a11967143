// The moments that get a screen of their own.
import { PORTRAITS } from '../../content/monster-portraits';
import { capitalised, counted, listed } from '../../core/words';

import { describeEnding } from '../../game/tactics/wording/endings';
import { headline } from '../../game/tactics/wording/headlines';
import { highlights } from '../../game/tactics/wording/story';
import { aboutSiege } from '../../game/tactics/wording/year';
import { aboutRow, the } from '../../game/tactics/wording/names';
import { describeDeeds } from '../../play/tactics/obituary';
import type { TacticsSession } from '../../play/tactics/session';
import { mightOf } from '../../rules/tactics/effects/damage';
import type { GameEvent } from '../../rules/tactics/model/events';
import { relicOf } from '../../rules/tactics/model/rows';
import type { Actor, State } from '../../rules/tactics/model/state';
import { hasAllKeys } from '../../rules/tactics/model/year';
import { policiesOnOffer } from '../../rules/tactics/year/siege';
import type { LogLine } from '../../storage/save-schema';
import { drawLandscape } from '../art/landscape';
import { drawPortrait } from '../art/portraits';
import { SCENES } from '../art/scenes';
import { INK, TONE_INK } from '../drawing/palette';
import type { Moment } from '../screens/game/moment';
import type { Span } from '../drawing/text';
import { numbered, type MenuItem } from '../widgets/menu';
import type { Controller } from './controller';

const LAST_ROUNDS = 3;
const MOST_LAST_LINES = 4;
const STORY_LINES = { won: 3, lost: 2 };
const TOLD_AT_HOME: GameEvent['type'][] = ['siege-ended', 'harvested', 'dragon-comes', 'news'];
const MOST_NEWS = 7;

const GO_ON = [{ label: 'Go on', pick(): void {} }];

export function entrance(known: State, actor: Actor): Moment {
  const { species, maxHp } = actor;
  const might = mightOf(known, actor);
  const { id, colour, name, role } = species;
  const warning =
    role === 'dragon'
      ? 'Every third blow is Fire Breath, which Defend does not stop. If it lands on borsch, a tree or a thing, it takes three times the harm, and is open.'
      : 'A lord cannot be stunned, and can be pushed only while open, after a big miss. Crashes, kegs, pillars and carts do double. The horn will call the strongest from each camp that still stands.';
  return {
    picture(pane) {
      drawLandscape(pane, SCENES.menace, { dim: true });
      drawPortrait(
        pane.part(0, 0, pane.width, pane.height - (pane.height >> 3)),
        { id, colour, ...PORTRAITS[id] },
        colour,
      );
    },
    heading: `The ${name}, ${maxHp} HP${might > 0 ? `, blows +${might}%` : ''}`,
    paragraphs: [
      [aboutRow(species), INK.text],
      [warning, INK.warning],
    ],
    choices: GO_ON,
  };
}

/** `last` is the round in which he fell, which this screen covers. */
export function keyWon(known: State, lord: string, last: readonly LogLine[]): Moment {
  const { content, hero } = known;
  const { season } = known.year!;
  const fall = last[last.findIndex(({ tone }) => tone === 'triumph') - 1];
  const price = `The keys weigh on you: monsters' blows on you are now ${content.bonus.key * hero.keys.length}% worse.`;
  const next = !hasAllKeys(known)
    ? season === 'winter'
      ? 'The passes lead to the other lords.'
      : 'Go home when you like, to end the season. Or stay, for the relics that are left, or for another lord.'
    : season === 'winter'
      ? 'The Dragon is coming down.'
      : 'Seek the Dragon in its lair, for a higher score. Or go home and heal, and let it come to you in winter.';
  return {
    picture: (pane) => drawLandscape(pane, SCENES.dawn, { key: true }),
    heading: `${capitalised(the(content, lord))}'s key: ${hero.keys.length} of ${content.locations.length}`,
    paragraphs: [
      ...(fall ? [[fall.text, TONE_INK.good] as Span] : []),
      [price, INK.warning],
      [next, INK.text],
    ],
    choices: GO_ON,
  };
}

export function seasonTurned(known: State, events: readonly GameEvent[]): Moment {
  const { season, stage } = known.year!;
  const told = events.flatMap((event) =>
    TOLD_AT_HOME.includes(event.type) ? [headline(event, known)] : [],
  );
  const dragon: Span[] =
    stage === 'dragon'
      ? [['It lands in six rounds, below the cottage. Plant what seeds you have.', INK.warning]]
      : [];
  return {
    picture: (pane) =>
      drawLandscape(
        pane,
        SCENES[stage === 'dragon' ? season : 'dusk'],
        stage === 'dragon' ? { title: 'Winter' } : {},
      ),
    heading: 'Home',
    paragraphs: [
      ...told
        .flatMap((line): Span[] => (line ? [[line[1], TONE_INK[line[0]]]] : []))
        .slice(0, MOST_NEWS),
      ...dragon,
    ],
    choices: GO_ON,
  };
}

export function insurers(controller: Controller): Moment {
  const { known } = controller.session.view;
  const policies = policiesOnOffer(known).map((id) => relicOf(known.content, id));
  return {
    picture: (pane) => drawLandscape(pane, SCENES.summer),
    heading: '"Lovely crops. It would be a shame if they were not covered."',
    paragraphs: [
      ...aboutSiege(known).map((text): Span => [text, INK.text]),
      ...policies.map(({ name, about }): Span => [`${name}: ${about}`, INK.magic]),
    ],
    choices: numbered([
      { label: 'See them off', pick() {} },
      ...policies.map(({ name }, index) => ({
        label: `Sign the ${name}`,
        detail: 'for half of the crops',
        pick: () => controller.order({ type: 'sign', n: index + 1 }),
      })),
    ]),
  };
}

function unused({ hero }: State): string[] {
  const held = [
    hero.mp > 0 && `${hero.mp} MP`,
    hero.flask > 0 && counted(hero.flask, 'flask'),
    hero.seeds > 0 && counted(hero.seeds, 'seed'),
    hero.pack.length > 0 && counted(hero.pack.length, 'mushroom'),
    hero.crops.length > 0 && counted(hero.crops.length, 'crop'),
    hero.burns > 0 && 'Burn',
  ].filter((each) => each !== false);
  return held.length > 0 ? [`You still held ${listed(held)}.`] : [];
}

export function ending(
  { view, log, story }: TacticsSession,
  choices: MenuItem[],
  news: string[] = [],
): Moment {
  const { known, status, seed } = view;
  const won = status === 'won';
  const last = log
    .slice(
      0,
      log.findLastIndex(({ tone }) => tone === 'alarm'),
    )
    .filter(
      ({ round, tone }) =>
        round > known.round - LAST_ROUNDS && tone !== 'speech' && tone !== 'plain',
    )
    .slice(-MOST_LAST_LINES);
  const regrets = [
    ...last.map(({ text, tone }): Span => [text, TONE_INK[tone]]),
    ...unused(known).map((text): Span => [text, INK.warning]),
  ];
  return {
    picture: (pane) =>
      drawLandscape(pane, won ? SCENES.dawn : SCENES.night, { title: won ? 'Victory' : 'Defeat' }),
    heading: `${capitalised(describeEnding(view)!)}, in round ${known.round} of seed ${seed}`,
    paragraphs: [
      ...(won ? [] : regrets),
      ...highlights(story, won ? STORY_LINES.won : STORY_LINES.lost).map(({ text }): Span => [
        text,
        TONE_INK.speech,
      ]),
      [describeDeeds(view), INK.soft],
      ...news.map((text): Span => [text, INK.good]),
    ],
    choices,
    inBar: true,
  };
}

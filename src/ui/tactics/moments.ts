// The moments that get a screen of their own.
import { GOBLIN_PORTRAITS } from '../../content/saga/portraits/goblins';
import { sum } from '../../core/arithmetic';
import { capitalised, counted, listed } from '../../core/words';
import type { View } from '../../game/tactics/view';
import { describeEnding } from '../../game/tactics/wording/endings';
import { prologue } from '../../game/tactics/wording/help';
import { aboutRow } from '../../game/tactics/wording/names';
import type { TacticsSession } from '../../play/tactics/session';
import type { State } from '../../rules/tactics/model/state';
import type { Species } from '../../rules/tactics/model/tables';
import { drawLandscape } from '../art/landscape';
import { drawPortrait } from '../art/portraits';
import { SCENES } from '../art/scenes';
import { INK, TONE_INK } from '../palette';
import type { Moment } from '../screens/game/moment';
import type { Span } from '../text';
import type { MenuItem } from '../widgets/menu';

const LAST_ROUNDS = 3;
const MOST_LAST_LINES = 5;

export function beginning({ known }: View): Moment {
  return {
    picture: (pane) => drawLandscape(pane, SCENES.spring, { title: 'Spring' }),
    heading: 'The Dark Forest',
    paragraphs: prologue(known).map((text, index) => [
      text,
      [INK.text, INK.magic, INK.warning][index]!,
    ]),
    choices: [{ label: 'Set out', pick() {} }],
  };
}

export function entrance(lord: Species): Moment {
  const { id, colour, name, hp } = lord;
  return {
    picture(pane) {
      drawLandscape(pane, SCENES.menace, { dim: true });
      drawPortrait(
        pane.part(0, 0, pane.width, pane.height - (pane.height >> 3)),
        { id, colour, ...GOBLIN_PORTRAITS[id] },
        colour,
      );
    },
    heading: `The ${name}, ${hp} HP`,
    paragraphs: [
      [aboutRow(lord), INK.text],
      [
        'Twice, as he weakens, his horn calls a monster from each of up to three living camps.',
        INK.warning,
      ],
    ],
    choices: [{ label: 'Go on', pick() {} }],
  };
}

function unused({ hero }: State): string[] {
  const held = [
    hero.mp > 0 && `${hero.mp} MP`,
    hero.flask > 0 && counted(hero.flask, 'flask'),
    hero.seeds > 0 && counted(hero.seeds, 'seed'),
    hero.pack.length > 0 && counted(hero.pack.length, 'mushroom'),
    hero.burns > 0 && 'Burn',
  ].filter((each) => each !== false);
  return held.length > 0 ? [`You still held ${listed(held)}.`] : [];
}

export function ending({ view, log }: TacticsSession, choices: MenuItem[]): Moment {
  const { known, status, score, seed } = view;
  const won = status === 'won';
  const kills = sum(known.fights.map((fight) => fight.kills));
  const indirect = sum(known.fights.map((fight) => fight.indirectKills));
  const deeds = `${known.hero.class.name}, level ${known.hero.level}, seed ${seed}. ${counted(kills, 'kill')}, ${indirect} by the ground or a friend. Score ${score}.`;
  const last = log
    .slice(0, -1)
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
    heading: `${capitalised(describeEnding(view)!)}, in round ${known.round}`,
    paragraphs: [...(won ? [] : regrets), [deeds, INK.soft]],
    choices,
  };
}

// The moments that get a screen of their own.
import { capitalised, counted } from '../../../core/words';
import { prologue, seasonNews } from '../../../game/old-saga/wording/sites';
import type { View } from '../../../game/view/view';
import { describeLarder } from '../../../game/wording/effects';
import type { Names } from '../../../game/wording/names';
import { describeLairWarning, nextBoss } from '../../../game/wording/readiness';
import type { Session } from '../../../play/sessions/session';
import type { Monster } from '../../../rules/combat/tables';
import { drawLandscape } from '../../art/landscape';
import { drawPortrait } from '../../art/portraits';
import { sceneOf, SCENES } from '../../art/scenes';
import type { Pane } from '../../drawing/canvas';
import { INK } from '../../drawing/palette';
import type { Span } from '../../drawing/text';
import type { MenuItem } from '../../widgets/menu';
import type { Moment } from './moment';

const onward = (label: string): MenuItem[] => [{ label, pick() {} }];
const plain = (words: string): Span => [words, INK.text];

function looming(monster: Monster): (pane: Pane) => void {
  return (pane) => {
    drawLandscape(pane, SCENES.menace, { dim: true });
    drawPortrait(
      pane.part(0, 0, pane.width, pane.height - (pane.height >> 3)),
      monster,
      monster.colour,
    );
  };
}

export function beginning({ view, names }: Session): Moment | null {
  const words = prologue(view, names);
  if (words.length === 0) return null;
  const season = view.saga!.calendar?.season;
  return {
    picture: (pane) => drawLandscape(pane, sceneOf(season?.id), { title: season?.name }),
    heading: 'The saga begins',
    paragraphs: words.map((text, index) => [
      text,
      [INK.text, INK.magic, INK.warning, INK.danger][index] ?? INK.text,
    ]),
    choices: onward('Set out'),
  };
}

export function newSeason({ view, names }: Session): Moment {
  const { season, next, roundsLeft } = view.saga!.calendar!;
  const [about, ...rest] = seasonNews(view, names);
  return {
    picture: (pane) => drawLandscape(pane, sceneOf(season.id), { title: season.name }),
    heading: `${season.name}, for ${counted(roundsLeft, 'round')}`,
    paragraphs: [
      plain(about!),
      ...rest.map((words, index): Span => [
        words,
        !next && index === rest.length - 1 ? INK.warning : INK.soft,
      ]),
    ],
    choices: onward('Go on'),
  };
}

function larderNews({ duel, practice }: View, names: Names): Span[] {
  const { enemy, fed } = duel!.bout;
  const { larder } = enemy.species;
  if (!larder) return [];
  if (fed) return [[`Fed. ${describeLarder(names, enemy.species)}`, INK.warning]];
  return practice
    ? [[`A practice yard has no larder, so it is without the boon "${larder.name}".`, INK.soft]]
    : [[`Starved, and without the boon "${larder.name}".`, INK.good]];
}

/** The first sight of a lord or a boss, as his duel opens. */
export function entrance({ view, names }: Session): Moment {
  const { species } = view.duel!.bout.enemy;

  const phases = species.phases?.length ?? 0;
  return {
    picture: looming(species),
    heading: capitalised(names.the(species.id)),
    paragraphs: [
      plain(species.about),
      ...larderNews(view, names),
      ...(phases > 0
        ? [
            [
              `It changes its ways ${phases === 1 ? 'once' : `${phases} times`} as it weakens.`,
              INK.soft,
            ] as const,
          ]
        : []),
    ],
    choices: onward('Fight'),
  };
}

export function waking({ view, names }: Session): Moment | null {
  const [boss] = view.bosses;
  if (!boss) return null;
  return {
    picture: looming(boss),
    heading: 'The year is out',
    paragraphs: [
      plain(`${capitalised(names.the(boss.id))} is awake, and coming for you. Choose your ground.`),
    ],
    choices: onward('Let it come'),
  };
}

export function keyWon({ view, names }: Session, goToLair: (() => void) | null): Moment {
  const { keys, missingKeys } = view.champion!;
  const { calendar } = view.saga ?? {};
  const picture = (pane: Pane): void =>
    drawLandscape(pane, sceneOf(calendar?.season.id), { key: true });

  if (!goToLair)
    return {
      picture,
      heading: `${'◆ '.repeat(keys.length)}${'◇ '.repeat(missingKeys.length)} A key is yours`,
      paragraphs: [
        plain(`You hold ${names.keys(keys)}. You still need ${names.keys(missingKeys)}.`),
      ],
      choices: onward('Go on'),
    };
  const words = `You hold every key, and ${nextBoss(view, names)} ${calendar ? 'grows stronger with each season' : 'will wait'}.`;
  return {
    picture,
    heading: `${'◆ '.repeat(keys.length)} The lair is open`,
    paragraphs: [plain(words), [describeLairWarning(view, names), INK.warning]],
    choices: [
      { key: 'n', label: 'Not yet', pick() {} },
      { key: 'g', label: 'Go to the lair', pick: goToLair },
    ],
  };
}

// The screens that are only read: help, relics, messages and the whole map.
import { NOWHERE } from '../../core/grid';
import { rulesHelp } from '../../game/tactics/wording/help';
import { aboutRelic } from '../../game/tactics/wording/names';
import { heroOf } from '../../rules/tactics/model/actors';
import { INK, TONE_INK } from '../drawing/palette';
import { wrap, type Text } from '../drawing/text';
import type { Intent } from '../keys/keymap';
import { Pager } from '../screens/pager';
import { drawHints, keyLabel } from '../widgets/frame';
import type { Controller } from './controller';
import { drawMap } from './panes/map';

const SIGNS = [
  '! hit this round   * quick blow   : hit next round   ^ fire   ˄ catches next',
  "ᶻ asleep   ←↑↓→ a guard, facing   ? searching   ° open   ' watched cell",
  '$ relic   τ mushroom   + kit   , seeds   } flask   ≈ smoke   ► banner',
  '& borsch   Ø pit   ~ water   ; bracken   " grass   ψ brazier   o keg',
  '▼ cliff   ▣ cart   Π pillar   ∴ poison weed   ¡ guarana   ☼ sonchus',
];

const KEYS: [Intent, string][] = [
  ['wait', 'wait'],
  ['explore', 'walk on to the next find or smoke'],
  ['travel', 'travel to a camp, a hall, a find or a pass'],
  ['rest', 'go home, which ends the season'],
  ['look', "look (Tab too), and see one foe's marks alone"],
  ['shout', 'shout'],
  ['burn', 'burn'],
  ['plant', 'plant a tree'],
  ['pack', 'eat a crop, or throw or eat a mushroom'],
  ['build', 'your relics, or an offer that waits'],
  ['bestiary', 'the monsters that you have met, and practice against them'],
  ['map', 'the whole map'],
  ['history', 'all messages'],
  ['quit', 'save and quit'],
];

const PAN = 4;

const paragraph = (text: string, width: number): string[] =>
  wrap(text, width - 2).map((line, index) => (index > 0 ? `  ${line}` : line));

export function openHelp({ app, session }: Pick<Controller, 'app' | 'session'>): void {
  const keys = [
    'Arrows step, or strike whoever is there. 1 to 7 preview an action; arrows aim it, and Enter does it. A click steps, walks, aims or looks.',
    ...KEYS.map(([intent, does]) => `${keyLabel(app.keys.keyOf(intent))}  ${does}`),
  ];
  const [round, ...rest] = rulesHelp(session.view.known);
  const sections = [
    round!,
    { heading: 'The map', lines: SIGNS },
    ...rest,
    { heading: 'Keys', lines: keys },
  ];
  app.push(
    new Pager(app, 'Help', (width) =>
      sections.flatMap(({ heading, lines }): Text[] => [
        [[heading, INK.heading]],
        ...lines.flatMap((line) => paragraph(line, width)),
        '',
      ]),
    ),
  );
}

export function openRelics({ app, session }: Controller): void {
  const { hero } = session.view.known;
  const relics = [...hero.relics, ...hero.ordeals];
  app.push(
    new Pager(app, 'Your relics', (width) =>
      relics.length === 0
        ? ['You hold none.']
        : relics.flatMap((relic): Text[] => [
            [[relic.name, INK.magic]],
            ...wrap(aboutRelic(relic), width),
            '',
          ]),
    ),
  );
}

export function openHistory({ app, session }: Controller): void {
  const lines = (width: number): Text[] =>
    session.log.flatMap(({ round, tone, text }) =>
      wrap(text, width - 6).map((line, index): Text => [
        [(index > 0 ? '' : `${round}`).padStart(4), INK.dim],
        [`  ${line}`, TONE_INK[tone]],
      ]),
    );
  app.push(new Pager(app, 'Messages', lines, 'end'));
}

export function openOverview({ app, session }: Controller): void {
  const { known, sensed } = session.view;
  let centre = heroOf(known).cell;
  const press = (key: string): void => {
    const direction = app.keys.directionOf(key);
    if (!direction) return app.pop();
    for (let left = PAN; left > 0; left--) {
      const next = known.grid.toward(centre, direction);
      if (next !== NOWHERE) centre = next;
    }
  };
  app.push({
    press,
    draw(pane) {
      const wide = pane.width >= 2 * known.grid.width;
      drawMap(
        pane.part(0, 0, pane.width, pane.height - 1),
        { state: known, sensed, centre },
        wide ? 2 : 1,
      );
      drawHints(
        pane,
        [
          ['escape', 'back'],
          ['down', 'scroll', '←↑↓→'],
        ],
        press,
      );
    },
  });
}

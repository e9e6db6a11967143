// The numbers of a compact observation, under rules 3. A place is counted from the hero.
import { least } from '../../../core/arithmetic';
import type { Cell } from '../../../core/grid';
import { memoize } from '../../../core/memoize';
import { intentReport, type IntentReport } from '../../../game/tactics/report';
import { isHall, landmarksOf } from '../../../game/tactics/routes';
import { heroOf, isHeld, isOpen } from '../../../rules/tactics/model/actors';
import { SEASONS } from '../../../rules/tactics/model/seasons';
import { HOME, MINDS, STAGES, type Actor, type State } from '../../../rules/tactics/model/state';
import type { Content } from '../../../rules/tactics/model/tables';
import { regionAt } from '../../../rules/tactics/model/year';
import { placesOf } from '../../../game/tactics/legal';
import { policiesOnOffer } from '../../../rules/tactics/year/siege';
import { amounts, kind, type Stat } from '../stat';
import { foesIn } from './actions';

const FOES_LISTED = 4;

/** What he knows, with what many stats would each have to work out. */
export interface Scene {
  known: State;
  hero: Actor;
  foes: { actor: Actor; intent: IntentReport | null }[];
  smoke: Cell | undefined;
  banner: Cell | undefined;
}

export function sceneOf(known: State): Scene {
  const hero = heroOf(known);
  const nearest = (halls: boolean): Cell | undefined =>
    least(
      landmarksOf(known).filter((camp) => isHall(known, camp) === halls),
      ({ sign }) => known.grid.steps(hero.cell, sign),
    )?.sign;
  const foes = foesIn(known)
    .slice(0, FOES_LISTED)
    .map((actor) => ({ actor, intent: intentReport(known, actor) }));
  return { known, hero, foes, smoke: nearest(false), banner: nearest(true) };
}

const idsOf = (rows: readonly { id: string }[]): string[] => rows.map(({ id }) => id);

const eachOf = (
  prefix: string,
  ids: readonly string[],
  read: (known: State, id: string) => number | boolean,
): Stat<Scene>[] => ids.map((id) => ({ name: prefix + id, of: ({ known }) => read(known, id) }));

function offset(name: string, cellIn: (scene: Scene) => Cell | undefined): Stat<Scene>[] {
  return (['x', 'y'] as const).map((axis) => ({
    name: `${name}:d${axis}`,
    of(scene) {
      const [cell, { grid }] = [cellIn(scene), scene.known];
      return cell === undefined ? 0 : grid[axis](cell) - grid[axis](scene.hero.cell);
    },
  }));
}

const SHEET = [
  'mp',
  'maxMp',
  'level',
  'armour',
  'flask',
  'kits',
  'seeds',
  'burns',
  'swings',
] as const;

const HERO: Stat<Scene>[] = [
  ...amounts<Scene>({
    x: ({ known, hero }) => known.grid.x(hero.cell),
    y: ({ known, hero }) => known.grid.y(hero.cell),
    hp: ({ hero }) => hero.hp,
    maxHp: ({ hero }) => hero.maxHp,
    held: ({ known, hero }) => isHeld(known, hero),
    keys: ({ known }) => known.hero.keys.length,
    huntersIn: ({ known: { hunt, round } }) => hunt && hunt.due - round,
    roundsLeft: ({ known: { year, round } }) => year?.deadline && year.deadline - round,
  }),
  ...SHEET.map((name): Stat<Scene> => ({ name, of: ({ known }) => known.hero[name] })),
];

function foeStats({ species }: Content, index: number): Stat<Scene>[] {
  const name = `foe${index + 1}`;
  return [
    kind<Scene>(name, idsOf(species), ({ foes }) => foes[index]?.actor.species.id),
    kind<Scene>(`${name}:mind`, MINDS, ({ foes }) => foes[index]?.actor.mind),
    ...offset(name, ({ foes }) => foes[index]?.actor.cell),
    ...amounts<Scene>({
      [`${name}:hp`]: ({ foes }) => foes[index]?.actor.hp,
      [`${name}:damage`]: ({ foes }) => foes[index]?.intent?.damage,
      [`${name}:open`]: ({ known, foes }) => foes[index] && isOpen(known, foes[index].actor),
    }),
  ];
}

export const statsOf = memoize((content: Content): Stat<Scene>[] => {
  const { mushrooms, relics, policies } = content;
  const colours = idsOf(mushrooms.colours);
  return [
    ...HERO,
    kind<Scene>('class', idsOf(content.heroes), ({ known }) => known.hero.class.id),
    kind<Scene>('season', SEASONS, ({ known }) => known.year?.season),
    kind<Scene>('stage', STAGES, ({ known }) => known.year?.stage),
    kind<Scene>(
      'place',
      [HOME, ...placesOf(content)],
      ({ known, hero }) => regionAt(known, hero.cell)?.id,
    ),
    ...offset('smoke', ({ smoke }) => smoke),
    ...offset('banner', ({ banner }) => banner),
    ...Array.from({ length: FOES_LISTED }, (_, index) => foeStats(content, index)).flat(),
    ...[0, 1, 2].flatMap((n) => [
      kind<Scene>(`offer:${n + 1}`, idsOf(relics), ({ known }) => known.offers[0]?.[n]),
      kind<Scene>(`policy:${n + 1}`, idsOf(policies), ({ known }) => policiesOnOffer(known)[n]),
    ]),
    ...eachOf(
      'pack:',
      [...colours, ...idsOf(content.home.crops)],
      ({ hero }, id) => [...hero.pack, ...hero.crops].filter((item) => item === id).length,
    ),
    ...colours.map((id) =>
      kind<Scene>(`mushroom:${id}`, idsOf(mushrooms.kinds), ({ known }) => known.mushrooms[id]),
    ),
    ...eachOf('has:', idsOf([...relics, ...policies]), ({ hero }, id) =>
      hero.relics.some((relic) => relic.id === id),
    ),
  ];
});

import type { Cell } from '../../core/grid';
import type { ChampionView, HeroView, HomesteadView, View } from '../../game/view/view';
import { whichWay } from '../../game/wording/names';
import { GOODS } from '../../rules/hero/goods';
import { row } from '../../rules/tables/registry';
import type { Content } from '../../rules/tables/tables';
import type { Pane } from '../drawing/canvas';
import { FILL, INK, type Style } from '../drawing/palette';
import { packed, padded, type Span, type Text } from '../drawing/text';
import { drawBar, drawGauge } from '../widgets/gauge';
import { statusSpans } from './fighters';
import { drawSightings } from './sightings';

const ROOMY = 22;
const SIGHTINGS_ROOM = 8;

const stat = (label: string, value: number | string): Text => [
  [`${label} `, INK.soft],
  String(value),
];

function burnState({ burn }: HeroView): Span {
  if (burn.left > 0) return [`Ablaze ${burn.left}`, { fg: 208, bold: true }];
  return burn.readyIn > 0 ? [`Burn in ${burn.readyIn}`, INK.dim] : ['Burn ready', INK.warning];
}

/** Each block returns the number of rows that it took. */
function drawHuman(pane: Pane, view: View, hero: HeroView): number {
  pane.text(0, 0, '@ Human', INK.bright);
  pane.right(0, view.status === 'playing' ? [burnState(hero)] : [['dead', INK.danger]]);
  pane.text(0, 1, stat('Power', hero.power));
  pane.right(1, stat('Kills', hero.kills));
  pane.text(0, 2, stat('Score', view.score));
  return 3;
}

/** With how far he has come toward the next. */
function levelOf({ duel }: Content, { level, xp }: ChampionView): string {
  const percent = Math.floor((100 * (xp % duel.xpPerLevel)) / duel.xpPerLevel);
  return `level ${level}${percent > 0 && level < duel.topLevel ? ` +${percent}%` : ''}`;
}

function drawChampion(
  pane: Pane,
  content: Content,
  hero: HeroView,
  champion: ChampionView,
): number {
  const { heroClass, hp, maxHp, mp, maxMp, armour, keys, missingKeys, coins, seeds, pack } =
    champion;
  pane.text(0, 0, `@ ${heroClass.name}`, INK.bright);
  pane.right(0, levelOf(content, champion), INK.soft);
  drawGauge(pane.row(1), 'HP', hp, maxHp, FILL.hp);
  drawGauge(pane.row(2), 'MP', mp, maxMp, FILL.mp);
  pane.text(0, 3, armour > 0 ? stat('Armour', armour) : [['No armour', INK.danger]]);
  pane.right(3, stat('Power', hero.power));
  pane.text(0, 4, [
    [keys.length + missingKeys.length > 0 ? 'Keys ' : '', INK.soft],
    ['◆ '.repeat(keys.length), INK.heading],
    ['◇ '.repeat(missingKeys.length), INK.dim],
  ]);
  pane.right(4, [burnState(hero)]);
  pane.text(0, 5, stat('Seeds', seeds));
  pane.right(5, stat('Coins', coins));
  const carried = GOODS.filter((good) => pack[good]).map((good): Span => [
    `${pack[good]} ${good}`,
    INK.soft,
  ]);
  const brief = pane.height < ROOMY;
  const rows = packed(carried, pane.width - (brief && carried.length > 2 ? 3 : 0));
  const shown = rows.slice(0, brief ? 1 : undefined);
  shown.forEach((line, y) => pane.text(0, 6 + y, line));
  const more = carried.length - shown.flat().length;
  if (more > 0) pane.right(5 + shown.length, `+${more}`, INK.dim);
  return 6 + shown.length;
}

function waveState({ condemned, callers, announced, wave }: HomesteadView): Span {
  if (condemned) return ['Condemned', INK.danger];
  if (callers > 0) return [`Wave ${wave}: ${callers} to see off`, INK.danger];
  if (announced)
    return [`Wave ${wave + 1} in ${announced.rounds}, from ${announced.from}`, INK.warning];
  return ['No wave announced', INK.dim];
}

function drawHomestead(pane: Pane, view: View, homestead: HomesteadView): number {
  const aside =
    `${homestead.hp}${homestead.beside ? '' : whichWay(view, homestead.cottage).replace(/[()]/g, '')}`.padStart(
      6,
    );
  const start = pane.text(0, 0, 'Cottage ', homestead.assessed ? INK.danger : INK.soft);
  drawBar(
    pane.part(start, 0, pane.width - start - aside.length - 1),
    homestead.hp,
    view.content.homestead.cottageHp,
    FILL.cottage,
  );
  pane.right(0, aside);
  pane.text(0, 1, [waveState(homestead)]);
  return 2;
}

/** In a lord's land, how his larder stands. */
function larderRow({ saga, map, hero, content }: View): Text | undefined {
  const { guards, larder: count } =
    saga
      ?.sites()
      .find(
        ({ guards: [lord], larder, post }) =>
          larder !== null && map.grid.range(hero!.cell, post) <= lord!.species.larder!.range + 3,
      ) ?? {};
  if (!guards) return undefined;
  const { species, needs } = guards[0]!.species.larder!;
  const state: Span = count! < needs ? ['starved', INK.good] : [`fed at ${needs}`, INK.warning];
  return [[`${row(content.species, species).plural} `, INK.soft], `${count}, `, state];
}

/** A tall sidebar ends with the hero's build, and the lords who still hold their keys. */
function questRows({ content, saga, champion }: View, width: number): Text[] {
  if (!saga || !champion) return [];
  const names = (
    ids: readonly string[] = [],
    rows: readonly { id: string; name: string }[] = [],
    ink: Style,
  ): Span[] => ids.map((id) => [row(rows, id).name, ink]);
  const build = packed(
    [
      ...names(champion.relics, content.relics, INK.magic),
      ...names(champion.talents, content.talents, INK.soft),
    ],
    width,
  );
  const lords = saga.sites().flatMap(({ guards: [leader], clearedIn }): Text[] => {
    if (clearedIn !== null || !leader?.species.carriesKey) return [];
    const { name, colour, letter } = leader.species;
    const state: Span = leader.fed ? ['fed', INK.dim] : ['starved', INK.good];
    return [
      [
        [`${letter} `, { fg: colour, bold: true }],
        padded(name, width - 2 - state[0].length),
        state,
      ],
    ];
  });
  return [...build, ...(build.length > 0 ? [''] : []), ...lords];
}

export function drawSidebar(pane: Pane, view: View, onPick?: (cell: Cell) => void): void {
  const { hero, champion, homestead } = view;
  let y = 0;
  if (hero)
    y +=
      1 +
      (champion ? drawChampion(pane, view.content, hero, champion) : drawHuman(pane, view, hero));
  for (const line of champion ? packed(statusSpans(view.content, champion), pane.width) : [])
    pane.text(0, y++ - 1, line);
  // A short sidebar has no row to spare between the hero and his cottage.
  if (homestead && pane.height < ROOMY) y--;
  if (homestead) y += 1 + drawHomestead(pane.part(0, y), view, homestead);
  const larder = hero && larderRow(view);
  if (larder) pane.text(0, y++ - 1, larder);
  const quest = questRows(view, pane.width);
  const foot = pane.height - y - quest.length > SIGHTINGS_ROOM ? quest : [];
  foot.forEach((line, index) => pane.text(0, pane.height - foot.length + index, line));
  drawSightings(
    pane.part(0, y, pane.width, pane.height - y - foot.length - Math.min(1, foot.length)),
    view,
    onPick,
  );
}

// The hero, and everybody in view with what he is about to do.
import { capitalised, counted } from '../../../core/words';
import { isHall, landmarksOf } from '../../../game/tactics/routes';
import {
  ARROWS,
  CHASING,
  describeIntent,
  describeOffset,
  describeState,
} from '../../../game/tactics/wording/actors';
import { findName, landmarkName } from '../../../game/tactics/wording/names';
import { describePushing } from '../../../game/tactics/wording/pushing';
import { tagged, twinsOf, type Twins } from '../../../game/tactics/wording/twins';
import { isCharged } from '../../../rules/tactics/effects/damage';
import { strikingOrder } from '../../../rules/tactics/landing';
import {
  heroOf,
  isChaser,
  isGreat,
  isHeld,
  isHero,
  isInsurer,
  isMonster,
  isRaging,
} from '../../../rules/tactics/model/actors';
import type { Actor, State } from '../../../rules/tactics/model/state';
import { rowOf } from '../../../rules/tactics/model/rows';
import { inSiege } from '../../../rules/tactics/model/year';
import { standingCrops } from '../../../rules/tactics/year/crops';
import { cottageOf } from '../../../rules/tactics/year/siege';
import type { Pane } from '../../drawing/canvas';
import { FILL, INK } from '../../drawing/palette';
import { packed, widthOf, type Span, type Text } from '../../drawing/text';
import { drawGauge } from '../../widgets/gauge';
import { BANNER, findGlyph, glyphOf, markOf, MARKS, SMOKE } from './tiles';

const MOST_RELIC_ROWS = 2;

/** Returns the rows that it took. */
function drawHero(pane: Pane, state: State, cost: number, foes: number): number {
  const { hero } = state;
  const { species, home } = state.content;
  const body = heroOf(state);
  const resting = hero.relics.flatMap(({ id, name, action }) => {
    const wait = (hero.readyIn[id] ?? 0) - state.round;
    return wait > 0 && !action ? `${name} in ${wait}` : [];
  });
  const conditions = [
    isHeld(state, body) && 'HELD',
    isRaging(state, body) && 'RAGING',
    isCharged(state, hero.class.light) && 'Light ×2',
  ].filter(Boolean);
  const x = pane.text(0, 0, [
    [`${hero.class.name} `, INK.bright],
    [`level ${hero.level} `, INK.soft],
    ['◆'.repeat(hero.keys.length), INK.heading],
  ]);
  const told = resting.reduce((line, next) => {
    const longer = `${line} ${next}`.trim();
    return longer.length < pane.width - x ? longer : line;
  }, conditions.join(' '));
  pane.right(0, told, INK.warning);
  if (!inSiege(state))
    drawGauge(pane.row(1), 'HP ', body.hp, body.maxHp, FILL.hp, 0, Math.min(cost, body.hp));
  drawGauge(pane.row(2), 'MP♦', hero.mp, hero.maxMp, FILL.mp);
  const armour: Span =
    hero.armour > 0
      ? [`Armour ${hero.armour}`, INK.text]
      : hero.traits.unarmoured
        ? ['Unarmoured', INK.soft]
        : ['NO ARMOUR', INK.danger];
  if (inSiege(state)) {
    const cottage = cottageOf(state);
    drawGauge(pane.row(1), 'Hut', cottage?.hp ?? 0, cottage?.maxHp ?? 1, FILL.cottage);
    pane.text(0, 3, [
      ['Crops ', INK.soft],
      ...standingCrops(state).map(glyphOf),
      [` · ${counted(hero.seeds, 'seed')} · ${counted(hero.flask, 'flask')}`, INK.soft],
    ]);
    return 4;
  }
  pane.text(0, 3, [
    armour,
    [` · ${counted(hero.kits, 'kit')} · ${counted(hero.flask, 'flask')}`, INK.soft],
  ]);
  if (foes * 2 > pane.height - 6 - MOST_RELIC_ROWS) return 4;
  const mushrooms = hero.pack.map((colour) =>
    findGlyph(state, { cell: 0, kind: 'mushroom', colour, seen: true }),
  );
  pane.text(0, 4, [
    [`${counted(hero.seeds, 'seed')} · pack `, INK.soft],
    ...hero.crops.map((id) => glyphOf({ species: rowOf(species, rowOf(home.crops, id).species) })),
    ...mushrooms,
    [hero.crops.length + mushrooms.length > 0 ? '' : 'empty', INK.dim],
  ]);
  const relics = packed(
    hero.relics.map(({ name }): Span => [name, INK.magic]),
    pane.width,
  );
  const fits = relics.length <= Math.max(MOST_RELIC_ROWS, (pane.height >> 1) - 4 - foes);
  const rows: Text[] = fits ? relics : [[[counted(hero.relics.length, 'relic'), INK.magic]]];
  rows.forEach((row, y) => pane.text(0, 5 + y, row));
  return 5 + rows.length;
}

/** Those who matter in a fight: in the order of their blows, and then by distance. */
export function foesOf(state: State): Actor[] {
  const steps = (actor: Actor): number => state.grid.steps(actor.cell, heroOf(state).cell);
  const idle = state.actors.filter(
    (actor) => !actor.intent && (isMonster(actor) || isChaser(actor)),
  );
  return [...strikingOrder(state), ...idle.sort((a, b) => steps(a) - steps(b))];
}

function doingOf(state: State, actor: Actor, room: number, twins: Twins): Span[] {
  const [threat, doing] = [
    describeIntent(state, actor, ARROWS, twins),
    describeState(state, actor),
  ];
  const fits = (text: string): boolean => text.length + 2 <= room;
  // That it chases goes without saying, if there is room for what it will do when it arrives.
  const { gist } = actor.species;
  const idle = !doing || (doing === CHASING && gist.length <= room) ? gist : doing;
  if (!threat || !actor.intent) return [[idle, doing.startsWith('OPEN') ? INK.good : INK.soft]];
  const { sign, paper } = MARKS[markOf(actor.intent)];
  return [
    [sign, { fg: 231, bg: paper[1], bold: true }],
    [
      ` ${[threat.text, ...threat.briefs].find(fits) ?? threat.briefs.at(-1)}`,
      threat.atHero ? INK.danger : INK.warning,
    ],
  ];
}

/** `was` is its HP before the action that is being aimed. */
function drawFoe(
  pane: Pane,
  state: State,
  actor: Actor,
  twins: Twins,
  was: number = actor.hp,
): void {
  const { name, traits } = actor.species;
  const where = describeOffset(state.grid, heroOf(state).cell, actor.cell);
  const figure = was === actor.hp ? was : `${was}→${actor.hp}`;
  const hp = traits?.unbreakable ? '' : `${figure}${isInsurer(actor) ? ' nerve' : ''}`;
  const place = pane.height === 1 ? where.replace(' ', '') : where;
  const line = pane.part(0, 0, pane.width - place.length - 1, 1);
  const head = (text: string): Text => [
    glyphOf(actor),
    text && ` ${capitalised(text)}`,
    [` ${hp} `, INK.bright],
  ];
  // Its letter gives its kind, so the name is the first thing to go. On one row, its place tells it from a twin.
  const names =
    pane.height === 1
      ? [actor.intent ? '' : name]
      : [tagged(twins, actor.id, name), twins.get(actor.id) ?? name];
  const named = names.find((each) => widthOf(head(each)) <= line.width + 1) ?? names.at(-1)!;
  let x = line.text(0, 0, head(named));
  pane.right(0, place, INK.soft);
  const pushing = describePushing(state, actor);
  const briefs = pushing?.briefs ?? [];
  const ink = pushing?.yields ? (isGreat(actor) ? INK.good : INK.dim) : INK.magic;
  if (pane.height === 1) {
    const room = line.width - x;
    const exception = pushing?.yields === false ? briefs.at(-1)! : '';
    const beside = room - exception.length - 1;
    const doing = doingOf(state, actor, beside, twins);
    if (exception && widthOf(doing) <= beside) line.text(x, 0, [...doing, ' ', [exception, ink]]);
    else if (exception && describeState(state, actor) === CHASING) line.text(x, 0, exception, ink);
    else line.text(x, 0, doingOf(state, actor, room, twins));
    return;
  }
  const status = actor.intent ? describeState(state, actor) : '';
  if (status) x = line.text(x, 0, status, INK.soft) + 1;
  // Whether it can be moved goes on the row that has room. An exception shortens what it is doing.
  const room = pane.width - 2;
  const spare = room - widthOf(doingOf(state, actor, room, twins)) - 1;
  const fitsAbove = (text: string): boolean => x + text.length <= line.width;
  const brief =
    briefs.find((each) => fitsAbove(each) || each.length <= spare) ??
    (pushing?.yields === false ? briefs.at(-1)! : '');
  const below = fitsAbove(brief) ? '' : brief;
  const left = room - (below ? below.length + 1 : 0);
  pane.part(2, 1, left, 1).text(0, 0, doingOf(state, actor, left, twins));
  if (below) pane.right(1, below, ink);
  else line.text(x, 0, brief, ink);
}

/** What else is worth knowing of, the nearest first. */
function sightsOf(state: State): [Text, number][] {
  const { grid } = state;
  const foes = foesOf(state);
  const near = (a: [Text, number], b: [Text, number]): number =>
    grid.steps(a[1], heroOf(state).cell) - grid.steps(b[1], heroOf(state).cell);
  const row = (glyph: Span, name: string, cell: number): [Text, number] => [
    [glyph, [` ${capitalised(name)}`, INK.soft]],
    cell,
  ];
  const others = state.actors.filter(
    (actor) => !isHero(actor) && !foes.includes(actor) && !inSiege(state),
  );
  const things = [
    ...state.arrivals.map(({ cell, bones, due, species }) => {
      const { name } = state.content.species.find(({ id }) => id === species)!;
      return row(
        [bones ? '%' : 'Ω', INK.danger],
        `${bones ? 'bones rise' : name} in ${Math.max(1, due - state.round)}`,
        cell,
      );
    }),
    ...[
      ...others.map((actor) => row(glyphOf(actor), actor.species.name, actor.cell)),
      ...state.finds.map((find) => row(findGlyph(state, find), findName(state, find), find.cell)),
    ]
      .sort(near)
      .filter(([, cell]) => grid.range(cell, heroOf(state).cell) <= state.content.range.sight),
  ];
  const landmarks = landmarksOf(state).map((camp) =>
    row(isHall(state, camp) ? BANNER : SMOKE, landmarkName(state, camp), camp.sign),
  );
  return [...things, ...(foes.length > 0 ? [] : landmarks.sort(near))];
}

/** `state` is the `present`, or a preview. `cost` is the HP that the round would take. */
export function drawSidebar(
  pane: Pane,
  state: State,
  present: State,
  cost: number,
  focus?: number,
  onPick?: (actor: Actor) => void,
): void {
  const foes = foesOf(state);
  // They keep the words that they have now, wherever a preview puts them.
  const twins = twinsOf(present);
  let y = drawHero(pane, state, cost, foes.length);
  if (foes.length * 2 < pane.height - y) y++;
  const roomy = foes.length * 2 <= pane.height - y;
  foes.forEach((actor, index) => {
    const rows = pane.height - y > foes.length - index && (actor.intent || roomy) ? 2 : 1;
    const entry = pane.part(0, y, pane.width, rows);
    if (actor.id === focus) entry.fill({ bg: FILL.selected });
    drawFoe(entry, state, actor, twins, present.actors.find(({ id }) => id === actor.id)?.hp);
    entry.onClick(() => onPick?.(actor));
    y += rows;
  });
  for (const [text, cell] of sightsOf(state)) {
    pane.text(0, y, text);
    pane.right(y++, describeOffset(state.grid, heroOf(state).cell, cell), INK.dim);
  }
}

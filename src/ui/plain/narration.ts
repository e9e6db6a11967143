// What a screen would show, as sentences that read well aloud.
import type { Cell } from '../../core/grid';
import { capitalised, counted, listed } from '../../core/words';
import { advisedPlace } from '../../game/advisor/advised-place';
import { formatCommand } from '../../game/notation/command-text';
import { cardOf } from '../../game/old-saga/wording/build';
import { describeCalendar } from '../../game/old-saga/wording/sites';
import type { DuelView } from '../../game/view/duel-view';
import { circlings } from '../../game/view/legal';
import type { View } from '../../game/view/view';
import { adviceFor, type Advice } from '../../game/wording/advice';
import {
  describeFriends,
  describeNextMove,
  describeNextRiders,
  describeRace,
} from '../../game/wording/announcement';
import { duelOption } from '../../game/wording/duel-menu';
import { statusLabels } from '../../game/wording/effects';
import { describeGood } from '../../game/wording/goods';
import { describeCell, titleOf } from '../../game/wording/look';
import { GOOD_NAMES, goodsName, monsterTitle, Names } from '../../game/wording/names';
import { BASIC_ACTIONS } from '../../rules/combat/kinds';
import { GOODS } from '../../rules/hero/goods';
import { WARES } from '../../rules/items/items';
import type { DuelCommand } from '../../rules/round/commands';
import { offer, plan } from '../old-saga/narration';
import { isHerb } from '../panes/marks';

const NEARBY = 8;
const MOST_LISTED = 8;

const HOW: Record<NonNullable<Advice['act']>, string> = {
  travel: 'Type places, then travel:PLACE.',
  rest: 'Type rest.',
  shout: 'Type shout.',
  tend: 'Type tend.',
  plant: 'Type plant:thorn:left, for one.',
  burn: 'Type burn.',
  look: 'Type look.',
  pack: 'Type status for your pack, then heal, repair or use:ITEM.',
  build: 'Type offer.',
};

function howTo(view: View, act: NonNullable<Advice['act']>): string {
  const place = act === 'travel' ? advisedPlace(view) : null;
  if (!place || place === view.map.placeAt(view.hero!.cell)) return HOW[act];
  const key = view.map.finds().find(({ cell }) => `${cell}` === place);
  const { x, y } = view.map.grid.point(key?.cell ?? 0);
  return key ? `Type goto:${x}:${y}.` : `Type travel:${place}.`;
}

/** "2 right and 3 up, at 14,9". */
function whereIs({ map, hero }: View, cell: Cell): string {
  const [from, to] = [map.grid.point(hero!.cell), map.grid.point(cell)];
  const leg = (steps: number, less: string, more: string): string[] =>
    steps === 0 ? [] : [`${Math.abs(steps)} ${steps < 0 ? less : more}`];
  const legs = [...leg(to.x - from.x, 'left', 'right'), ...leg(to.y - from.y, 'up', 'down')];
  return `${listed(legs) || 'here'}, at ${to.x},${to.y}`;
}

function gauges({ champion, hero, round, content, saga }: View): string {
  const body = champion
    ? [
        `HP ${champion.hp} of ${champion.maxHp}, MP ${champion.mp} of ${champion.maxMp}`,
        ...statusLabels(content, champion),
      ].join(', ')
    : `Power ${hero!.power}`;
  const date = saga?.calendar
    ? `, ${describeCalendar(saga.calendar, new Names(content)).replace(' ·', ',').toLowerCase()}`
    : '';
  return `Round ${round}${date}. ${body}.`;
}

export function status(view: View): string[] {
  const { champion, hero, homestead, content, map } = view;
  const { x, y } = map.grid.point(hero!.cell);
  const burn =
    hero!.burn.readyIn > 0
      ? `Burn is ready in ${counted(hero!.burn.readyIn, 'round')}.`
      : 'Burn is ready.';
  if (!champion) return [`${gauges(view)} You are at ${x},${y}. ${burn}`];
  const { heroClass, level, armour, keys, seeds, coins, kits, pack } = champion;
  const goods = GOODS.filter((good) => pack[good]).map((good) =>
    counted(pack[good]!, GOOD_NAMES[good], goodsName(good)),
  );
  return [
    `${heroClass.name}, level ${level}, in the ${new Names(content).place(map.placeAt(hero!.cell))} at ${x},${y}. Armour ${armour}, flask ${champion.flask}. ${burn}`,
    `You carry ${listed([counted(keys.length, 'key'), counted(seeds, 'seed'), counted(coins, 'coin'), counted(kits, 'repair kit'), ...goods])}.`,
    ...(homestead
      ? [
          `The cottage has ${homestead.hp} HP. ${counted(homestead.callers, 'insurer')} in the valley.`,
        ]
      : []),
  ];
}

export function places(view: View): string[] {
  const names = new Names(view.content);
  const lines = view.map
    .places()
    .map(
      ({ id, centre }) => `travel:${id} leads to the ${names.place(id)}, ${whereIs(view, centre)}.`,
    );
  lines.push(...plan(view));
  return view.pedlar
    ? [...lines, `travel:pedlar leads to the pedlar, ${whereIs(view, view.pedlar.cell)}.`]
    : lines;
}

export function look(view: View): string[] {
  const { map, hero } = view;
  const sightings = map.sightings(hero!.cell, NEARBY).filter(({ species }) => !isHerb(species));
  const notable = [
    ...sightings.filter(({ danger, aim }) => danger !== 'none' || aim),
    ...map.finds(),
    ...map.crops().filter(({ cell }) => map.inSight(cell)),
  ];
  const harmless = sightings
    .filter((sighting) => !notable.includes(sighting))
    .slice(0, MOST_LISTED);
  const lines = [...notable, ...harmless].map(({ cell }) => {
    const { title, outcome } = describeCell(view, cell);
    return `${title}: ${whereIs(view, cell)}. ${outcome}`.trim();
  });
  const ways = map.grid
    .neighbours(hero!.cell)
    .map(
      (cell) =>
        `${map.grid.directionTo(hero!.cell, cell)}: ${describeCell(view, cell).title.toLowerCase()}`,
    );
  return [`${capitalised(ways.join('; '))}.`, ...lines];
}

export function lookAt(view: View, cell: Cell): string[] {
  const { title, outcome, about } = describeCell(view, cell);
  return [`${title}: ${whereIs(view, cell)}.`, outcome, about].filter(Boolean);
}

/** The duel menu's order, which is also the numbers that pick from it. Number 8 is the pack. */
export const DUEL_NUMBERS = [...BASIC_ACTIONS, null, 'flee'] as const;

export function duelMenu(view: View, duel: DuelView, by: 'number' | 'word' = 'number'): string[] {
  const said = (command: DuelCommand): string => {
    const { name, effect, note, answer } = duelOption(view, duel, command);
    return `${[name, effect, note, answer].filter(Boolean).join(', ')}.`;
  };
  const numbers = DUEL_NUMBERS.map((type, index) =>
    type
      ? `${by === 'word' ? type : index + 1}: ${said({ type })}`
      : `${by === 'word' ? 'More:' : '8: more.'} Type shout, burn or use:ITEM; status lists your pack.`,
  );
  return [
    ...numbers,
    ...circlings(view).map((command) => `${formatCommand(command)}: ${said(command)}`),
  ];
}

function relicForSale(view: View, id: string, price: number): string {
  const { name, about, exact } = cardOf(view, { kind: 'relic', id });
  return `buy:relic for ${counted(price, 'coin')}, on sale this season: ${name}. ${about} ${exact}`;
}

/** What is said before each prompt. The forecast of a duel and the next goal are `hints`. */
export function situation(view: View, hints: boolean = true): string[] {
  const { duel, pedlar, content, map, hero } = view;
  if (duel) {
    const { species, vitals, mind } = duel.bout.enemy;
    const enemy = [`HP ${vitals.hp} of ${vitals.maxHp}`, ...statusLabels(content, vitals)].join(
      ', ',
    );
    return [
      `${gauges(view)} ${monsterTitle(content, species, mind.mutation)}: ${enemy}. ${describeNextMove(duel)}. ${describeNextRiders(duel)}`.trim(),
      ...[...describeFriends(duel), hints && describeRace(duel)]
        .filter(Boolean)
        .map((words) => `${words}.`),
    ];
  }
  const threats = map
    .sightings(hero!.cell, NEARBY)
    .filter(
      ({ danger, aim, cell }) =>
        danger === 'attacks' ||
        aim === 'calling' ||
        aim === 'roaming' ||
        (danger !== 'none' && map.grid.steps(hero!.cell, cell) <= 2),
    );
  const { stock } = pedlar ?? {};
  const wares = stock
    ? WARES.map(
        (ware) =>
          `buy:${ware} for ${counted(pedlar!.price(ware), 'coin')}, ${stock[ware]} left: ${describeGood(content, ware)}.`,
      )
    : [];
  const advice = hints && adviceFor(view);
  return [
    ...threats
      .slice(0, MOST_LISTED)
      .map((sighting) => `${titleOf(content, sighting)}: ${whereIs(view, sighting.cell)}.`),
    ...(stock ? [`You have ${counted(view.champion!.coins, 'coin')}.`] : []),
    ...wares,
    ...(stock && pedlar?.relic ? [relicForSale(view, pedlar.relic, pedlar.price('relic'))] : []),
    ...map
      .fires()
      .toSorted((a, b) => map.grid.steps(a.cell, hero!.cell) - map.grid.steps(b.cell, hero!.cell))
      .slice(0, 1)
      .map(({ cell }) => `Wildfire: ${whereIs(view, cell)}.`),
    ...(view.saga?.offer ? offer(view) : []),
    advice
      ? `${gauges(view)} ${advice.text}${advice.act ? ` ${howTo(view, advice.act)}` : ''}`
      : gauges(view),
  ];
}

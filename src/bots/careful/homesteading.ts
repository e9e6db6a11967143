import { least } from '../../core/arithmetic';
import { cropsGrow } from '../../game/view/legal';
import type { ChampionView, HomesteadView, View } from '../../game/view/view';
import type { Command } from '../../rules/round/commands';
import { HOME } from '../../rules/world/place-names';
import { defend } from './defending';
import { SEED_CORN } from './encounters';
import { cropsWanted, farm, mendCottage, plantOrchard } from './farming';
import { approach, dodge } from './wariness';

/** The crops of each kind that it packs for the road. */
const PROVISIONS = 2;
/** Rounds that insurers take, at the least, to walk in from the edge. */
const THEIR_WALK = 6;
/** From this wave on, the walks home would leave no time for the quest. */
const LAST_WAVE = 6;
const FORAGING_RANGE = 14;

export function goHome(view: View, homestead: HomesteadView): Command {
  return (
    (homestead.beside ? null : approach(view, { cell: homestead.cottage, range: 1 })) ?? dodge(view)
  );
}

/** Rounds to spare before it must turn for home. */
function slack({ map, hero }: View, { announced, callers, cottage }: HomesteadView): number {
  if (callers > 0) return 0;
  return announced ? announced.rounds + THEIR_WALK - map.grid.steps(hero!.cell, cottage) : Infinity;
}

function forage(view: View, homestead: HomesteadView): Command | null {
  const { map } = view;
  const away = (cell: number): number => map.grid.steps(view.hero!.cell, cell);
  const seeds = map
    .finds()
    .filter(({ kind, cell }) => kind === 'seeds' && away(cell) <= FORAGING_RANGE);
  const nearest = least(seeds, ({ cell }) => away(cell));
  return nearest && 2 * away(nearest.cell) < slack(view, homestead)
    ? approach(view, nearest)
    : null;
}

/** Walks a slow ring round the cottage, to see what has turned up. */
function scout(view: View, homestead: HomesteadView): Command | null {
  const { grid } = view.map;
  const ring = grid
    .square(homestead.cottage, 7)
    .filter((cell) => grid.steps(cell, homestead.cottage) === 11);
  const cell = ring[(homestead.wave * 7 + Math.floor(view.round / 20) * 5) % ring.length];
  return cell === undefined ? null : approach(view, { cell, range: 1 });
}

/** With nothing to do but hold the cottage. */
export function holdCottage(view: View, champion: ChampionView, homestead: HomesteadView): Command {
  const { packHolds } = view.content.homestead.crops;
  const spare = slack(view, homestead);
  const fit = champion.hp === champion.maxHp;
  const atHome = view.map.placeAt(view.hero!.cell) === HOME;
  const wanted = cropsWanted(view, champion, packHolds);
  const busy = atHome || spare <= 0 || wanted.chivalry > packHolds;
  const chores = (): Command | null =>
    mendCottage(view, champion, homestead) ??
    plantOrchard(view, champion, homestead, SEED_CORN) ??
    farm(view, champion, packHolds);
  return (
    defend(view, champion, homestead) ??
    (busy ? chores() : null) ??
    (fit && spare > 0 ? forage(view, homestead) : null) ??
    (fit && spare > 2 * THEIR_WALK ? scout(view, homestead) : null) ??
    goHome(view, homestead)
  );
}

const worthHolding = ({ condemned, wave }: HomesteadView): boolean =>
  !condemned && wave < LAST_WAVE;

/** Whether a wave leaves him no more time than the walk home. */
export function dueHome(view: View, homestead: HomesteadView): boolean {
  return worthHolding(homestead) && slack(view, homestead) <= 0;
}

/** What the homestead needs of a hero on a quest; null when he is free to go. */
export function keepHouse(
  view: View,
  champion: ChampionView,
  homestead: HomesteadView,
): Command | null {
  const { map, content } = view;
  const atHome = map.placeAt(view.hero!.cell) === HOME;
  const work = (): Command | null =>
    atHome && !homestead.condemned
      ? (mendCottage(view, champion, homestead) ?? farm(view, champion, PROVISIONS))
      : null;
  // It would not get far before it had to turn back.
  const expecting = worthHolding(homestead) && homestead.announced !== null;
  const defence = defend(view, champion, homestead);
  if (defence || expecting || dueHome(view, homestead)) {
    return defence ?? work() ?? goHome(view, homestead);
  }
  const wanted = cropsWanted(view, champion, PROVISIONS);
  const growing =
    cropsGrow(view) && map.crops().some(({ kind, ripeIn }) => wanted[kind] > 0 && ripeIn > 0);
  const tired = champion.hp < champion.maxHp || champion.armour < content.duel.armour;
  return work() ?? (tired || growing || homestead.condemned ? goHome(view, homestead) : null);
}

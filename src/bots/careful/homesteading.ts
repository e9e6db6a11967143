import { least } from '../../core/arithmetic';
import type { ChampionView, HomesteadView, View } from '../../game/view/view';
import type { Command } from '../../rules/commands';
import { HOME } from '../../rules/world';
import { defend } from './defending';
import { cropsWanted, farm, mendCottage, plantOrchard } from './farming';
import { approach, dodge } from './wariness';

/** Seeds that it keeps for crops, and never spends on trees. */
const SEED_CORN = 3;
/** Rounds that insurers take, at the least, to walk in from the edge. */
const THEIR_WALK = 6;
const FORAGING_RANGE = 14;

function goHome(view: View, homestead: HomesteadView): Command {
  return (
    (homestead.beside ? null : approach(view, { cell: homestead.cottage, range: 1 })) ?? dodge(view)
  );
}

/** Rounds to spare before it must turn for home. */
function slack({ map, hero }: View, { announced, callers, cottage }: HomesteadView): number {
  if (callers > 0) return 0;
  return announced ? announced.rounds + THEIR_WALK - map.grid.steps(hero!.cell, cottage) : Infinity;
}

function forage(view: View, homestead: HomesteadView, range: number): Command | null {
  const { map } = view;
  const away = (cell: number): number => map.grid.steps(view.hero!.cell, cell);
  const seeds = map.finds().filter(({ kind, cell }) => kind === 'seeds' && away(cell) <= range);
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

function chores(
  view: View,
  champion: ChampionView,
  homestead: HomesteadView,
  stock: number,
): Command | null {
  return (
    mendCottage(view, champion, homestead) ??
    plantOrchard(view, champion, homestead, SEED_CORN) ??
    farm(view, champion, homestead, stock)
  );
}

/** With nothing to do but hold the cottage. */
export function holdCottage(view: View, champion: ChampionView, homestead: HomesteadView): Command {
  const { packHolds } = view.content.homestead.crops;
  const spare = slack(view, homestead);
  const fit = champion.hp === champion.maxHp;
  const atHome = view.map.placeAt(view.hero!.cell) === HOME;
  const wanted = cropsWanted(view, champion, packHolds);
  const busy = atHome || spare <= 0 || wanted.chivalry > packHolds;
  return (
    defend(view, champion, homestead) ??
    (busy ? chores(view, champion, homestead, packHolds) : null) ??
    (fit && spare > 0 ? forage(view, homestead, FORAGING_RANGE) : null) ??
    (fit && spare > 2 * THEIR_WALK ? scout(view, homestead) : null) ??
    goHome(view, homestead)
  );
}

/** What the homestead needs of a hero on a quest; null when he is free to go. */
export function keepHouse(
  view: View,
  champion: ChampionView,
  homestead: HomesteadView,
  stock: number,
): Command | null {
  const { map, content } = view;
  const { hp, maxHp, mp, maxMp, armour, seeds } = champion;
  const atHome = map.placeAt(view.hero!.cell) === HOME;
  if (!homestead.condemned && slack(view, homestead) <= 0) {
    return (
      defend(view, champion, homestead) ??
      (atHome ? chores(view, champion, homestead, stock) : null) ??
      goHome(view, homestead)
    );
  }
  const wanted = cropsWanted(view, champion, stock);
  const canFarm = seeds + map.crops().length > 0 && wanted.chivalry > 0;
  // Once home it rests fully, so that it does not dither on the doorstep.
  const low = (value: number, most: number): boolean => value * 100 < most * (atHome ? 100 : 70);
  const tired =
    low(hp, maxHp) || low(2 * armour, content.duel.armour) || (canFarm && low(mp, maxMp));
  if (!atHome) return tired ? goHome(view, homestead) : forage(view, homestead, 4);
  const work = homestead.condemned ? null : chores(view, champion, homestead, stock);
  const growing = map.crops().some(({ kind, ripeIn }) => wanted[kind] > 0 && ripeIn > 0);
  return work ?? (tired || growing || homestead.condemned ? goHome(view, homestead) : null);
}

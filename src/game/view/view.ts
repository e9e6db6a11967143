import type { Cell } from '../../core/grid';
import type { Command, Refusal } from '../../rules/commands';
import type { HeroClass } from '../../rules/duel/tables';
import { burnReadyIn, burnRoundsLeft } from '../../rules/hero/burn';
import { besideCottage } from '../../rules/homestead/cottage';
import type { Sheet, Vitals } from '../../rules/state';
import type { Content } from '../../rules/tables';
import { missingKeys } from '../../rules/valley/keys';
import { champion, type World } from '../../rules/world';
import { check, type Game, type Status } from '../game';
import type { Ending, ModeName } from '../modes/mode';
import { duelView, type DuelView } from './duel-view';
import { MapView } from './map-view';

export interface HeroView {
  cell: Cell;
  power: number;
  kills: number;
  /** Rounds of fire to come, and rounds until it can be lit again. */
  burn: { left: number; readyIn: number };
}

export type ChampionView = Vitals & Sheet & { heroClass: HeroClass; missingKeys: string[] };

export interface HomesteadView {
  cottage: Cell;
  beside: boolean;
}

/** All that a player may know. Screens, bots and errands read this, and never the state. */
export interface View {
  content: Content;
  mode: ModeName;
  seed: string;
  round: number;
  status: Status;
  ending: Ending | null;
  score: number;
  hero: HeroView | null;
  /** Null where the hero is a plain human, without hit points. */
  champion: ChampionView | null;
  duel: DuelView | null;
  homestead: HomesteadView | null;
  map: MapView;
  refusal(command: Command): Refusal | null;
}

function heroView(world: World): HeroView | null {
  const { hero } = world;
  if (!hero) return null;
  const burn = { left: burnRoundsLeft(world), readyIn: burnReadyIn(world) };
  return { cell: hero.body.cell, power: hero.body.power, kills: hero.kills, burn };
}

function championView(world: World): ChampionView | null {
  if (!world.hero?.sheet) return null;
  const { vitals, sheet, heroClass } = champion(world);
  return {
    ...vitals,
    ...sheet,
    keys: [...sheet.keys],
    duelsWon: { ...sheet.duelsWon },
    heroClass,
    missingKeys: missingKeys(world),
  };
}

function homesteadView(world: World): HomesteadView | null {
  const { homestead, hero } = world;
  return homestead && hero && { cottage: homestead.cottage, beside: besideCottage(world) };
}

/** Good until the next step. */
export function viewOf(game: Game): View {
  const { mode, seed, world } = game;
  const ending = mode.ending(world);
  return {
    content: world.content,
    mode: mode.name,
    seed,
    round: world.round,
    status: ending?.status ?? 'playing',
    ending,
    score: mode.score(world),
    hero: heroView(world),
    champion: championView(world),
    duel: duelView(world),
    homestead: homesteadView(world),
    map: new MapView(world),
    refusal: (command) => check(game, command),
  };
}

import type { Cell } from '../../core/grid';
import type { HeroClass, Monster } from '../../rules/combat/tables';
import { rehearse, type Mishap } from '../../rules/effects/rehearsal';
import type { Details } from '../../rules/effects/scene';
import type { Trigger } from '../../rules/effects/triggers';
import { forHero } from '../../rules/effects/world-scene';
import { burnReadyIn, burnRoundsLeft } from '../../rules/hero/burn';
import type { CropKind } from '../../rules/hero/goods';
import { besideCottage } from '../../rules/homestead/cottage';
import type { Side } from '../../rules/homestead/kinds';
import { announcedWave, callers, wavesSurvived } from '../../rules/homestead/waves';
import type { Ware } from '../../rules/items/items';
import { askingPrice, besidePedlar } from '../../rules/items/pedlar';
import { bossesLeft, missingKeys } from '../../rules/quest/keys';
import type { Command, Refusal } from '../../rules/round/commands';
import type { Content } from '../../rules/tables/tables';
import { isInsurer } from '../../rules/world/organism';
import { UNSEEN } from '../../rules/world/sight';
import type { Pedlar, Sheet, Vitals } from '../../rules/world/state';
import { champion, type World } from '../../rules/world/world';
import { check, type Game, type Status } from '../game';
import type { Ending, ModeName } from '../modes/mode';
import { sagaView, type SagaView } from '../old-saga/view';
import { duelView, settingFor, type DuelView, type Setting } from './duel-view';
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
  hp: number;
  condemned: boolean;
  /** How many waves have come, and how many insurers have yet to be seen off. */
  wave: number;
  survived: number;
  callers: number;
  /** Whether one of them is at the cottage wall. */
  assessed: boolean;
  announced: { rounds: number; from: Side } | null;
  /** What was last sown on each plot, by cell. */
  plan?: Readonly<Record<string, CropKind>>;
}

export interface PedlarView {
  cell: Cell;
  /** Known only while the hero is beside him. */
  stock: Pedlar['stock'] | null;
  /** How many he has left is no secret: only the hero buys them. */
  stars: number;
  /** The relic on his tray. It is the talk of the valley. */
  relic?: string;
  price(ware: Ware | 'relic'): number;
}

/** All that a player may know. Screens, bots and errands read this, and never the state. */
export interface View {
  content: Content;
  mode: ModeName;
  /** Whether the game is one duel, with no valley around it. */
  practice: boolean;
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
  pedlar: PedlarView | null;
  saga: SagaView | null;
  /** The bosses who are yet to be beaten, the next first. */
  bosses: Monster[];
  map: MapView;
  refusal(command: Command): Refusal | null;
  /** A number of the world's, such as the HP from a round of rest, as his effects change it. */
  adjusted(on: Trigger, amount: number, details?: Details): number;
  /** The HP that some mishaps would cost a hero with hit points, and then his statuses in so many rounds. */
  wouldLose(mishaps: readonly Mishap[], rounds: number): number;
  /** A copy of a hero with hit points, and the ground on which he would meet a monster on a cell. */
  setting(cell?: Cell): Setting;
}

function heroView(world: World): HeroView | null {
  const { hero } = world;
  if (!hero) return null;
  const burn = {
    left: burnRoundsLeft(world),
    readyIn: burnReadyIn(world.content, hero.burnLit, world.round),
  };
  return { cell: hero.body.cell, power: hero.body.power, kills: hero.kills, burn };
}

function championView(world: World): ChampionView | null {
  if (!world.hero?.sheet) return null;
  const { vitals, sheet, heroClass } = champion(world);
  // A second spread in one literal is many times slower, and bots make a view for every step.
  return Object.assign({}, vitals, sheet, {
    keys: [...sheet.keys],
    duelsWon: { ...sheet.duelsWon },
    pack: { ...sheet.pack },
    heroClass,
    missingKeys: world.quest ? missingKeys(world) : [],
  });
}

function homesteadView(world: World): HomesteadView | null {
  const { homestead, hero } = world;
  if (!homestead || !hero) return null;
  const { cottage, hp, condemned, wave, besieged } = homestead;
  const calling = besieged ? callers(world) : [];
  const assessed = calling.some(
    (one) =>
      isInsurer(one) &&
      one.species.calls === 'cottage' &&
      world.board.grid.steps(one.cell, cottage) === 1,
  );
  return {
    cottage,
    beside: besideCottage(world),
    hp,
    condemned,
    wave,
    survived: wavesSurvived(homestead),
    callers: calling.length,
    assessed,
    announced: announcedWave(world),
    plan: homestead.plan,
  };
}

function pedlarView(world: World): PedlarView | null {
  const { pedlar, hero, sight } = world;
  if (!pedlar || !hero || sight?.memory[pedlar.cell] === UNSEEN) return null;
  return {
    cell: pedlar.cell,
    stock: besidePedlar(world) ? { ...pedlar.stock } : null,
    stars: pedlar.stock.star,
    relic: pedlar.relic,
    price: (ware) => askingPrice(world, ware),
  };
}

/** Good until the next step. */
export function viewOf(game: Game): View {
  const { mode, seed, world } = game;
  const ending = mode.ending(world);
  return {
    content: world.content,
    mode: mode.name,
    practice: mode.board === null,
    seed,
    round: world.round,
    status: ending?.status ?? 'playing',
    ending,
    score: mode.score(world),
    hero: heroView(world),
    champion: championView(world),
    duel: duelView(world),
    homestead: homesteadView(world),
    pedlar: pedlarView(world),
    saga: sagaView(world),
    bosses: world.quest ? bossesLeft(world) : [],
    map: new MapView(world),
    adjusted: (on, amount, details) => forHero(world, on, amount, details),
    wouldLose: (mishaps, rounds) => rehearse(world, mishaps, rounds),
    setting: (cell) => settingFor(world, cell),
    refusal: (command) => check(game, command),
  };
}

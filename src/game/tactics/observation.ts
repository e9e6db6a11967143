// The view as plain data, under the names that the report uses.
import { DIRECTIONS, type Cell, type Direction, type Point } from '../../core/grid';
import { strikingOrder } from '../../rules/tactics/landing';
import { watches } from '../../rules/tactics/minds/senses';
import { heroOf, isHeld, isMonster, isOpen, isRaging } from '../../rules/tactics/model/actors';
import { groundAt, isFlat } from '../../rules/tactics/model/board';
import { UNKNOWN } from '../../rules/tactics/model/rows';
import { UNKNOWN_CAMP, type Actor, type State } from '../../rules/tactics/model/state';
import { UNSEEN } from '../../rules/world/sight';
import { formatCommand } from './command-text';
import { aimedCommands, legalCommands } from './legal';
import {
  heroReport,
  lettersOf,
  livingIn,
  organismReport,
  sagaReport,
  type HeroReport,
  type OrganismReport,
  type Summary,
} from './report';
import { isHall, landmarksOf } from './routes';
import type { View } from './view';
import { describeEnding } from './wording/endings';

const STATES = { open: isOpen, held: isHeld, raging: isRaging };

interface ObservedOrganism extends OrganismReport {
  /** The same for as long as it lives. */
  id: number;
  maxHp: number;
  /** What it stands on, which its letter hides on the board. */
  ground: string;
  /** Its blow's place among those that are marked, from 1. */
  order: number | null;
  states: string[];
  facing: Direction | null;
  /** The cells in which it would notice the hero. */
  watches: [x: number, y: number][];
}

interface ObservedHero extends HeroReport {
  burns: number;
  swings: number;
  /** The rounds until each action that is not ready can be used again. */
  readyIn: Record<string, number>;
}

export interface Observation extends Omit<Summary, 'hash' | 'census' | 'difficulty' | 'hero'> {
  hero: ObservedHero;
  huntersIn: number | null;
  /** The kind of each colour that he knows. */
  mushrooms: Record<string, string>;
  landmarks: (Point & { kind: 'smoke' | 'banner'; camp: string | null })[];
  finds: (Point & { kind: string; colour: string | null; family: string | null })[];
  fires: Point[];
  arrivals: (Point & { species: string; in: number; bones: boolean })[];
  /** Map letters, with a space for ground that he has never seen. */
  board: string[];
  organisms: ObservedOrganism[];
  legal: string[];
}

/** The map letter of each cell, as the hero sees or remembers it. */
export function knownLetters(known: State): (cell: Cell) => string {
  const letterAt = lettersOf(known);
  const dark = known.content.grounds[UNKNOWN]!.letter;
  return (cell) => (letterAt(cell) === dark ? UNSEEN : letterAt(cell));
}

/** Where the hero could stand, as far as he knows, and be noticed by this one. */
export function watchedCells(known: State, actor: Actor): Cell[] {
  return known.grid
    .disc(actor.cell, known.content.range.watch)
    .filter((cell) => cell !== actor.cell && isFlat(known, cell) && watches(known, actor, cell));
}

function waitsOf({ hero, round }: State): Record<string, number> {
  const waits = Object.entries(hero.readyIn).map(([id, ready]) => [id, ready - round] as const);
  return Object.fromEntries(waits.filter(([, rounds]) => rounds > 0));
}

/** Nearest first. */
function observedOrganisms(known: State): ObservedOrganism[] {
  const { grid } = known;
  const strikers = strikingOrder(known);
  const distance = ({ cell }: Actor): number => grid.steps(heroOf(known).cell, cell);
  return livingIn(known)
    .sort((a, b) => distance(a) - distance(b))
    .map((actor) => ({
      id: actor.id,
      ...organismReport(known, actor),
      maxHp: actor.maxHp,
      ground: groundAt(known, actor.cell).id,
      order: strikers.indexOf(actor) + 1 || null,
      states: Object.entries(STATES).flatMap(([name, holds]) => (holds(known, actor) ? name : [])),
      facing:
        isMonster(actor) && (actor.mind === 'guards' || actor.mind === 'patrols')
          ? DIRECTIONS[actor.facing]!
          : null,
      watches: watchedCells(known, actor).map((cell) => [grid.x(cell), grid.y(cell)]),
    }));
}

/** Of the commands that name a cell, only the throws at a monster and the plantings beside one. */
export function legalWords({ status, known }: View): string[] {
  if (status !== 'playing') return [];
  return [...legalCommands(known), ...aimedCommands(known, isMonster)].map(formatCommand);
}

export function observe(view: View): Observation {
  const { mode, seed, status, score, known } = view;
  const { content, grid, round, hero, hunt } = known;
  return {
    rules: content.edition,
    mode,
    seed,
    width: grid.width,
    height: grid.height,
    round,
    status,
    cause: describeEnding(view),
    score,
    hero: { ...heroReport(known), burns: hero.burns, swings: hero.swings, readyIn: waitsOf(known) },
    duel: null,
    homestead: null,
    saga: sagaReport(known),
    huntersIn: hunt && hunt.due - round,
    mushrooms: { ...known.mushrooms },
    landmarks: landmarksOf(known).map((camp) => ({
      kind: isHall(known, camp) ? 'banner' : 'smoke',
      camp: camp.id === UNKNOWN_CAMP ? null : camp.id,
      ...grid.point(camp.sign),
    })),
    finds: known.finds.map(({ kind, colour = null, family = null, cell }) => ({
      kind,
      colour,
      family,
      ...grid.point(cell),
    })),
    fires: [...known.fires.keys()].map((cell) => grid.point(cell)),
    arrivals: known.arrivals.map(({ species, cell, due, bones }) => ({
      species,
      ...grid.point(cell),
      in: Math.max(1, due - round),
      bones,
    })),
    board: grid.rows(knownLetters(known)),
    organisms: observedOrganisms(known),
    legal: legalWords(view),
  };
}

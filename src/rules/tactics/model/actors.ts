import type { Cell } from '../../../core/grid';
import {
  NO_CAMP,
  type Actor,
  type Aim,
  type Intent,
  type Mind,
  type Sheet,
  type State,
} from './state';
import type { Content, Move, Species, Traits } from './tables';

export const HERO_ID = 0;
const NO_TRAITS: Traits = {};
const UPROOTED: Traits = { slides: true };

export const heroOf = (state: State): Actor => state.actors[0]!;
export const isHero = (actor: Actor): boolean => actor.id === HERO_ID;

export const isMonsterKind = ({ role }: Species): boolean =>
  role === 'common' ||
  role === 'lord' ||
  role === 'dragon' ||
  role === 'summoned' ||
  role === 'insurer';
export const isMonster = ({ species }: Actor): boolean => isMonsterKind(species);

export const isInsurer = ({ species }: Actor): boolean => species.role === 'insurer';
export const isGreat = ({ species: { role } }: Actor): boolean =>
  role === 'lord' || role === 'dragon';

/** Trees and things have no mind. */
export const isObjectKind = ({ role }: Species): boolean => role === 'tree' || role === 'thing';
export const isObject = ({ species }: Actor): boolean => isObjectKind(species);

/** A player's script moves it. */
export const isLifeform = ({ species }: Actor): boolean => species.source !== undefined;
export const lifeformsIn = ({ species }: Content): Species[] =>
  species.filter(({ source }) => source);

export const isChaser = (actor: Actor): boolean => actor.mind === 'chases';
export const isUnaware = (actor: Actor): boolean => isMonster(actor) && !isChaser(actor);
export const isOpen = (state: State, actor: Actor): boolean => state.round < actor.openUntil;
export const isHeld = (state: State, actor: Actor): boolean => state.round < actor.heldUntil;
export const isRaging = (state: State, actor: Actor): boolean => state.round < actor.ragingUntil;
export const isFighting = (state: State): boolean => state.actors.some(isChaser);

/** The rounds for which the fight that is under way has gone on. */
export function lengthOfFight({ fights, round }: State): number {
  const last = fights.at(-1);
  return last && last.round + last.rounds >= round - 1 ? last.rounds : 0;
}

export function traitsOf(state: State, actor: Actor): Traits {
  if (isHero(actor)) return state.hero.traits;
  const loose = state.hero.traits.uproots && actor.species.role === 'tree';
  return loose ? UPROOTED : (actor.species.traits ?? NO_TRAITS);
}

export const fullArmour = ({ traits, class: { armour } }: Sheet): number =>
  traits.unarmoured ? 0 : armour.blows;

export function movesOf({ species, phase }: Actor): readonly Move[] {
  return species.phases?.[phase - 1]?.moves ?? species.moves;
}

/** The first round in which something that lasts for `rounds` after this one is over. */
export const lasting = (state: State, rounds: number): number => state.round + 1 + rounds;

/** Every field is set here, since V8 is several times slower on objects of many shapes. */
export function newActor(id: number, species: Species, cell: Cell, mind: Mind): Actor {
  return {
    id,
    species,
    girth: species.picture ? 1 : 0,
    cell,
    hp: species.hp,
    maxHp: species.hp,
    mind,
    facing: 0,
    post: cell,
    goal: cell,
    camp: NO_CAMP,
    called: false,
    met: false,
    intent: null,
    moves: 0,
    phase: 0,
    pushedIn: -1,
    openUntil: 0,
    heldUntil: 0,
    ragingUntil: 0,
    fedUntil: 0,
  };
}

/** For the same reason, it is not spread from the aim. */
export function newIntent(
  { way, dx, dy }: Aim,
  move: Move,
  rounds: number,
  target: number,
): Intent {
  return { way, dx, dy, move, in: rounds, target };
}

export function addActor(state: State, species: Species, cell: Cell, mind?: Mind): Actor {
  const usual = isMonsterKind(species) ? 'chases' : 'wanders';
  const actor = newActor(state.nextId++, species, cell, mind ?? usual);
  state.actors.push(actor);
  return actor;
}

export function removeActor(state: State, actor: Actor): void {
  actor.hp = 0;
  actor.intent = null;
  if (!isHero(actor)) state.actors = state.actors.filter((other) => other !== actor);
}

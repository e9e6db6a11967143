// Effects on the map.
import { hasEffects, heroFighter, isHero, type HeroFighter } from '../combat/bout';
import { harm, inDuel, shielded, wound } from '../combat/harm';
import type { Gain } from '../hero/gauges';
import { bedside } from '../homestead/bedside';
import type { EventFields, GameEvent } from '../round/events';
import { tell, witnessed } from '../round/telling';
import type { Creature, Organism } from '../world/organism';
import type { Cause } from '../world/state';
import { heroOf, type World } from '../world/world';
import type { Bearer } from './bearer';
import type { Effect, Source, Stacks } from './effect';
import { adjusted } from './matching';
import { Scene, type Details } from './scene';
import type { Trigger } from './triggers';

/** The hero, if he has hit points. */
function heroBearer(world: World): HeroFighter | null {
  return world.hero?.sheet ? heroFighter(world) : null;
}

export class WorldScene extends Scene {
  /** `seen` is false for what goes on out of the hero's sight. */
  constructor(
    private readonly world: World,
    private readonly seen: boolean = true,
  ) {
    super(world.content);
  }

  tell(event: GameEvent): void {
    if (this.seen) tell(this.world, event);
  }

  override recall(): void {
    const { world } = this;
    const cell = bedside(world);
    if (cell === undefined || world.duel || !world.hero?.body.alive) return;
    world.board.move(world.hero.body, cell);
    tell(world, { type: 'recalled' });
  }

  shields(victim: Bearer, how: Cause['how']): boolean {
    return shielded(this.world, bodyOf(this.world, victim), how);
  }

  harm(victim: Bearer, amount: number, cause: Cause, dealer?: Bearer | null): number {
    return harm(this.world, bodyOf(this.world, victim), amount, cause, dealer?.mind?.mutation);
  }
}

/** On the board, every bearer but the hero is its own organism. */
export function bodyOf(world: World, bearer: Bearer): Organism {
  return isHero(bearer) ? heroOf(world).body : (bearer as Creature);
}

function sceneAt(world: World, { cell }: Organism): WorldScene {
  return new WorldScene(world, witnessed(world, cell));
}

export function bearerOf(world: World, organism: Organism): Bearer {
  return organism === world.hero?.body ? heroFighter(world) : (organism as Creature);
}

/** Harms anything, as effects would have it. `byHero` is for his fire, missiles, shouts and trees. */
export function injure(
  world: World,
  victim: Organism,
  amount: number,
  cause: Cause,
  byHero: boolean = false,
): void {
  if (!victim.vitals) harm(world, victim, amount, cause);
  else
    sceneAt(world, victim).hurt(
      bearerOf(world, victim),
      amount,
      cause,
      byHero ? heroBearer(world) : null,
    );
}

/** What the ecosystem calls killing. */
export function slay(world: World, victim: Organism, killer: Organism, how: Cause['how']): void {
  injure(world, victim, wound(world.content, killer.power), { how, by: killer.species.id });
}

export function afflictOnMap(
  world: World,
  victim: Organism,
  stacks: Stacks,
  by: string | undefined,
): void {
  if (shielded(world, victim, 'aura') || inDuel(world, victim)) return;
  sceneAt(world, victim).afflict(bearerOf(world, victim), stacks, null, by);
}

/** A number of the world's, as the hero's effects change it. */
export function forHero(world: World, on: Trigger, amount: number, details?: Details): number {
  const self = heroBearer(world);
  return self
    ? adjusted(on, amount, { content: world.content, bout: null, self, foe: null, ...details })
    : amount;
}

export function heroDid(world: World, on: Trigger, details?: Details): void {
  const hero = heroBearer(world);
  if (hero) new WorldScene(world).fire(on, hero, null, details);
}

export function heroGets(world: World, source: Source & { do: Effect['do'] }): void {
  new WorldScene(world).perform(source, heroFighter(world), null);
}

export function restoreHero(world: World, gain: Gain, from: EventFields['restored']['from']): void {
  new WorldScene(world).restore(heroFighter(world), gain, from);
}

/** The end of a round for everyone who has not just had it in an exchange. */
export function statusesWork(world: World): void {
  const { content, board, hero, round } = world;
  if (!hasEffects(content)) return;
  if (hero?.sheet && !world.duel && round > hero.safeUntil)
    new WorldScene(world).endRound(heroFighter(world), null);
  for (const creature of board.creatures()) {
    if (creature.vitals.statuses && !inDuel(world, creature))
      sceneAt(world, creature).endRound(creature, null);
  }
}

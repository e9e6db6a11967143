import { injure } from '../effects/world-scene';
import { heroKilled } from '../items/fieldcraft';
import { burnsNow } from '../old-saga/year/flames';
import { kindle } from '../old-saga/year/wildfire';
import type { Refusal } from '../round/commands';
import type { CommandRule } from '../round/stages';
import { tell } from '../round/telling';
import type { Content } from '../tables/tables';
import type { Organism } from '../world/organism';
import { heroOf, type World } from '../world/world';

/** Of the rounds after this one, how many the hero will burn in. */
export function burnRoundsLeft({ hero, round, content }: World): number {
  if (!hero || hero.burnLit === null) return 0;
  return Math.max(0, hero.burnLit + content.burn.lasts - 1 - round);
}

/** How many rounds must be played before burn can be lit again. */
export function burnReadyIn({ burn }: Content, lit: number | null, round: number): number {
  return lit === null ? 0 : Math.max(0, lit + burn.lasts + burn.cools - 1 - round);
}

export function whyNotBurn(content: Content, lit: number | null, round: number): Refusal | null {
  const rounds = burnReadyIn(content, lit, round);
  return rounds > 0 ? { why: 'burn-cooling', rounds } : null;
}

/** Whether a fire that was lit in an earlier round still burns in this one. */
export function burnsAfterLighting({ burn }: Content, lit: number | null, round: number): boolean {
  return lit !== null && round > lit && round < lit + burn.lasts;
}

export function isBurning({ hero, round, content }: World, organism: Organism): boolean {
  return organism === hero?.body && burnsNow(content, hero.burnLit, round);
}

export function scorch(world: World, victim: Organism): void {
  const by = heroOf(world).body.species.id;
  injure(world, victim, world.content.burn.damage, { how: 'burn', by }, true);
  if (victim.alive) return;
  heroKilled(world, victim);
  if (victim.kind === 'plant') kindle(world, victim.cell);
}

export function scorchAround(world: World): void {
  const { body } = heroOf(world);
  for (const cell of world.board.grid.square(body.cell, 1)) {
    const victim = world.board.at(cell);
    // Planted trees are green wood, or nobody could burn inside his own defences.
    if (victim && victim !== body && victim.species.kind !== 'tree') scorch(world, victim);
  }
}

export function lightBurn(world: World): void {
  heroOf(world).burnLit = world.round;
  tell(world, { type: 'burn-lit' });
  scorchAround(world);
}

export const burn: CommandRule<'burn'> = {
  refuse: (world) => whyNotBurn(world.content, heroOf(world).burnLit, world.round),
  perform: lightBurn,
};

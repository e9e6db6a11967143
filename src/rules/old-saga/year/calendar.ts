// Where in the year a world is. Only a quest under tables with a year has one.
import { scaled } from '../../../core/arithmetic';
import type { Monster } from '../../combat/tables';
import type { Source } from '../../effects/effect';
import { isBoss } from '../../monsters/nature';
import { row } from '../../tables/registry';
import type { Content } from '../../tables/tables';
import type { World } from '../../world/world';
import type { Season } from './tables';

export function hasYear({ saga }: World): boolean {
  return saga?.year === true;
}

export function yearLength({ year, seasons }: Content): number {
  return year!.seasonRounds * seasons!.length;
}

/** The last season lasts for as long as the game does. */
export function seasonIndex({ content, round }: World): number {
  return Math.min(content.seasons!.length - 1, Math.floor(round / content.year!.seasonRounds));
}

export function seasonOf(world: World): Season | undefined {
  return hasYear(world) ? world.content.seasons![seasonIndex(world)] : undefined;
}

export function yearIsOver(world: World): boolean {
  return hasYear(world) && world.round >= yearLength(world.content);
}

/** A monster's strength by how many turns of the season it has seen. One more than there are is the waking. */
export function strengthAt({ seasons, year }: Content, grown: number): Source & { hp: number } {
  return seasons![grown] ?? year!.waking;
}

export function fullHp(
  content: Content,
  species: Monster,
  mutation?: string,
  grown?: number,
  tributes: number = 0,
): number {
  const gorged = isBoss(species) ? 100 + tributes * (content.saga?.tribute ?? 0) : 100;
  const size = mutation ? row(content.mutations!, mutation).hp : 100;
  return Math.max(1, scaled(species.hp, size, gorged, grown ? strengthAt(content, grown).hp : 100));
}

import type { Cell } from '../../core/grid';
import { forHero, heroDid, restoreHero } from '../effects/world-scene';
import { whyNoGain, type Gain } from '../hero/gauges';
import type { CropKind } from '../hero/goods';
import { carried, stow } from '../hero/pack';
import { seasonOf } from '../old-saga/year/calendar';
import type { CommandRule } from '../round/stages';
import { tell } from '../round/telling';
import type { Content } from '../tables/tables';
import type { Crop } from '../world/state';
import { cellToward, champion, heroOf, type World } from '../world/world';
import { STAGES, type Stage } from './kinds';

export const CROP_LETTERS: Record<CropKind, string> = { chivalry: 'm', health: 'h' };

export function ripeAge({ homestead }: Content): number {
  return homestead.crops.stageRounds * (STAGES.length - 1);
}

export function stageOf(content: Content, { age }: Crop): Stage {
  return STAGES[Math.floor(age / content.homestead.crops.stageRounds)] ?? 'grown';
}

export function yieldOf({ homestead }: Content, stage: Stage): number {
  return homestead.crops.yields[STAGES.indexOf(stage) - 1] ?? 0;
}

export function grownYield(content: Content): number {
  return yieldOf(content, 'grown');
}

/** Chivalry is MP. */
export function cropGain(kind: CropKind, points: number): Gain {
  return kind === 'chivalry' ? { mp: points } : { hp: points };
}

export function cropAt(world: World, cell: Cell): Crop | undefined {
  return world.crops.find((crop) => crop.cell === cell);
}

export const sow: CommandRule<'sow'> = {
  refuse(world, { direction }) {
    const cell = cellToward(world, direction);
    if (world.board.terrain[cell] !== 'plot') return { why: 'not-a-plot' };
    if (cropAt(world, cell)) return { why: 'already-sown' };
    return champion(world).sheet.seeds > 0 ? null : { why: 'needs-seeds', needs: 1, has: 0 };
  },
  perform(world, { crop: kind, direction }) {
    champion(world).sheet.seeds--;
    world.crops.push({ cell: cellToward(world, direction), kind, age: 0 });
    const { homestead, content } = world;
    if (homestead && content.homestead.keepsForTrees !== undefined)
      homestead.plan = { ...homestead.plan, [cellToward(world, direction)]: kind };
    tell(world, { type: 'sown', crop: kind });
  },
};

export function growCrops(world: World): void {
  if (world.homestead?.condemned) return;
  const growth = world.crops.length > 0 ? forHero(world, 'growth', seasonOf(world)?.crops ?? 1) : 0;
  for (const crop of world.crops) crop.age = Math.min(ripeAge(world.content), crop.age + growth);
}

/** The hero has stepped onto a cell. A seed is left in the ground. */
export function harvest(world: World): void {
  const { content } = world;
  const crop = cropAt(world, heroOf(world).body.cell);
  const stage = crop && stageOf(content, crop);
  if (!crop || !stage || stage === 'seed') return;
  world.crops = world.crops.filter((other) => other !== crop);
  const gain = cropGain(crop.kind, yieldOf(content, stage));
  const room = carried(world, crop.kind) < content.homestead.crops.packHolds;
  const packed = stage === 'grown' && room && whyNoGain(champion(world).vitals, gain) !== null;
  if (stage === 'grown') champion(world).sheet.seeds++;
  tell(world, { type: 'harvested', crop: crop.kind, stage, packed });
  if (packed) stow(champion(world).sheet, crop.kind, 1);
  else restoreHero(world, gain, 'crop');
  if (stage === 'grown') heroDid(world, 'harvest');
}

import { heroGets } from '../effects/world-scene';
import { makeOffer } from '../old-saga/offers';
import type { CommandRule } from '../round/stages';
import { tell } from '../round/telling';
import { row } from '../tables/registry';
import { champion } from '../world/world';
import { besideCottage } from './cottage';

export const build: CommandRule<'build'> = {
  refuse(world, { building }) {
    const { homestead, content } = world;
    const { coins, buildings = [] } = champion(world).sheet;
    const needs = row(content.buildings!, building).cost;
    if (!homestead || !besideCottage(world)) return { why: 'not-beside', what: 'cottage' };
    if (homestead.condemned) return { why: 'condemned' };
    if (buildings.includes(building)) return { why: 'already-built' };
    return coins < needs ? { why: 'needs-coins', needs, has: coins } : null;
  },
  perform(world, { building: id }) {
    const { sheet } = champion(world);
    const building = row(world.content.buildings!, id);
    sheet.coins -= building.cost;
    sheet.buildings = [...(sheet.buildings ?? []), id];
    tell(world, { type: 'built', building: id });
    if (building.do) heroGets(world, { ...building, do: building.do });
    if (building.then) makeOffer(world, null);
  },
};

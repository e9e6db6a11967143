import { least } from '../../../core/arithmetic';
import { BadInput } from '../../../core/bad-input';
import { Dice } from '../../../core/dice';
import { Grid, NOWHERE, type Cell } from '../../../core/grid';
import type { Habitat } from '../../../rules/ecology/kinds';
import { lurkingSpot } from '../../../rules/monsters/spawning';
import { guardsOf } from '../../../rules/old-saga/deeds';
import { HEART, LEADER_POST } from '../../../rules/old-saga/site-faults';
import type { Site } from '../../../rules/old-saga/tables';
import { stockLarder } from '../../../rules/old-saga/year/restocking';
import { row } from '../../../rules/tables/registry';
import { isMonster } from '../../../rules/world/organism';
import { HOME, LAIR } from '../../../rules/world/place-names';
import { TERRAIN } from '../../../rules/world/terrain';
import type { World } from '../../../rules/world/world';
import { buildHomestead, buildStall, openPasses } from '../../worlds/buildings';
import { emptyWorld } from '../../worlds/empty';
import { settleFounders } from '../../worlds/founders';
import { moveIn } from '../../worlds/home';
import { Land } from '../../worlds/land';
import { layOut } from '../../worlds/layout';
import type { Plan } from '../../worlds/plan';
import { hideDiscoveries } from '../../worlds/secrets';
import { shapeValley } from '../../worlds/valley';
import { castQuest, Dealer, drawCast, newSaga } from './cast';
import { FARTHEST, Garrison, seatLords, Surveyor } from './sites';
import {
  cellOfLetter,
  furnishSite,
  shapeSite,
  stampAt,
  turnsToFace,
  verge,
  type Stamp,
} from './stamps';

/** A vault holds a relic, and a meeting its bargains, with a relic behind any that promises one. */
function hidePrize({ saga, finds, content }: World, stamp: Stamp, dealer: Dealer): void {
  const { id, offers } = stamp.site;
  finds.push({ cell: cellOfLetter(stamp, HEART)!, kind: 'cache', discovery: id, seen: true });
  saga!.prizes[id] = offers?.map((gift) => ({ kind: 'gift', id: gift })) ?? dealer.deal('relic');
  for (const gift of offers ?? [])
    if (row(content.gifts!, gift).then === 'relic') saga!.prizes[gift] = dealer.deal('relic');
}

/** The saga's world: the campaign's valley, with camps, a den in each location, and a drawn lair. */
export function sagaWorld(plan: Plan): World {
  const { content, seed } = plan;
  const grid = new Grid(plan.width, plan.height);
  const dice = Dice.seeded(seed, 'saga');
  const land = new Land(grid, dice);
  const layout = layOut(grid, dice, content.locations.length + 1);
  const { home, homeRadius } = layout;
  const locations = shapeValley(land, content, layout);
  const sitesOf = (kind: Site['kind']): Site[] =>
    dice.shuffled(content.sites!.filter((site) => site.kind === kind));

  const cave = layout.sites.at(-1)!;
  const lair = stampAt(
    grid,
    sitesOf('lair')[0]!,
    cave,
    turnsToFace(grid, cave, home),
    dice.chance(50),
  );
  if (lair.cells.some(([cell]) => cell === NOWHERE || grid.onEdge(cell))) {
    throw new BadInput(
      `A board of ${grid.width}x${grid.height} has no room for the lair; make it larger.`,
    );
  }
  shapeSite(land, lair);
  const gate = cellOfLetter(lair, TERRAIN.gate.letter)!;
  const doorstep = buildHomestead(land, home, homeRadius);
  const stall = buildStall(land, row(locations, content.pedlar.location).centre, home);

  const cast = drawCast(content, seed);
  const surveyor = new Surveyor(
    land,
    home,
    locations.map(({ centre }) => centre),
  );
  const denSites = sitesOf('den');
  const dens = [...seatLords(content, cast.lords, dice)].map(([lord, { id }]) => {
    const [place, site] = [row(locations, id), denSites.pop()];
    return {
      lord,
      place,
      stamp: site && surveyor.place(site, grid.disc(place.centre, place.radius)),
    };
  });
  const camps = surveyor.scatter(sitesOf('camp').slice(0, content.saga!.camps.length));

  const { vaults, meetings } = content.saga!;
  const extras = [...sitesOf('vault').slice(0, vaults), ...sitesOf('meeting').slice(0, meetings)];
  const unmanned = extras.flatMap(
    (site) => surveyor.place(site, grid.square(home, FARTHEST), [9, 8]) ?? [],
  );

  const approach = (stamp: Stamp): Cell =>
    least(
      verge(stamp).filter((cell) => !land.kept.has(cell)),
      (cell) => grid.steps(cell, stamp === lair ? gate : home),
    )!;
  for (const stop of [
    ...locations.map(({ centre }) => centre),
    ...[lair, ...surveyor.stamps].map(approach),
  ])
    land.road(doorstep, stop);
  openPasses(land, doorstep);
  land.fillPockets(doorstep);

  const world = emptyWorld(plan, grid, land.terrain, false);
  world.landform = land.form;
  world.places.push(...locations, { id: LAIR, centre: gate, radius: 6 });
  world.quest = { chase: content.valley.chase, replacements: [] };
  world.pedlar = { cell: stall, stock: { ...content.pedlar.stock } };
  moveIn(world, plan, { id: HOME, centre: home, radius: homeRadius }, doorstep, 'campaign', dice);
  const saga = (world.saga ??= newSaga(plan));
  const dealer = new Dealer(content, plan);
  castQuest(world, cast, dealer);

  for (const stamp of [lair, ...surveyor.stamps]) furnishSite(world, stamp);
  const garrison = new Garrison(world, cast.commons, dice);
  if (cast.dragon) garrison.post(cast.dragon, cellOfLetter(lair, LEADER_POST)!, undefined);
  const steps = world.board.distancesFrom([doorstep]);
  const distance = (stamp: Stamp): number => steps[approach(stamp)]!;
  const tiers = content.saga!.camps;
  for (const [rank, stamp] of camps.sort((a, b) => distance(a) - distance(b)).entries()) {
    const { guards, champion, prize } = tiers[Math.floor((rank * tiers.length) / camps.length)]!;
    garrison.man(stamp, guards, champion);
    saga.prizes[stamp.site.id] = dealer.deal(prize);
  }
  for (const { lord, place, stamp } of dens) {
    // Where there is no room for a den, he holds court in the open.
    garrison.post(
      lord,
      stamp ? cellOfLetter(stamp, LEADER_POST)! : lurkingSpot(world, place)!,
      stamp?.site.id,
    );
    if (stamp) garrison.man(stamp, 9, false, lord.family);
  }
  const manned = [...camps, ...dens.flatMap(({ stamp }) => stamp ?? [])].filter(
    ({ site }) => guardsOf(world, site.id).length > 0,
  );
  const habitatOf = (stamp: Stamp): Habitat | undefined =>
    dens.find((den) => den.stamp === stamp)?.lord.larder?.habitat ?? stamp.site.habitat;
  saga.sites = [...manned, ...unmanned].map((stamp) => ({
    id: stamp.site.id,
    centre: stamp.centre,
    clearedIn: null,
    habitat: habitatOf(stamp),
  }));
  hideDiscoveries(world, dice);
  for (const stamp of unmanned) hidePrize(world, stamp, dealer);
  // He knows each site's walls, so that the plan's steps lead to its door.
  for (const stamp of world.sight ? surveyor.stamps : [])
    for (const cell of [...stamp.cells.map(([one]) => one), ...verge(stamp)])
      world.sight!.memory[cell] = TERRAIN[world.board.terrain[cell]!].letter;
  settleFounders(world, dice, doorstep);
  for (const monster of world.board.creatures().filter(isMonster))
    stockLarder(world, monster, dice);
  return world;
}

import { least } from '../../core/arithmetic';
import { OFFSETS, type Cell } from '../../core/grid';
import { yearIsOver } from '../old-saga/year/calendar';
import type { Stage } from '../round/stages';
import { tell } from '../round/telling';
import { ofKind, row } from '../tables/registry';
import type { Content } from '../tables/tables';
import type { Creature } from '../world/organism';
import type { Homestead } from '../world/state';
import { champion, type World } from '../world/world';
import { hire, wavesWait } from './insurers';
import { SIDES, type Side } from './kinds';
import type { HomesteadTable } from './tables';
import { offerSpoils } from './wave-spoils';

export type Pace = keyof HomesteadTable['waves'];

const OUTWARD = { N: OFFSETS.up, E: OFFSETS.right, S: OFFSETS.down, W: OFFSETS.left };
/** On a large board they get out of their cars this far from the cottage. */
const LONGEST_WALK = 22;
const GATHERING = 4;

/** The insurers who are on the board and not yet in flight. */
export function callers({ content, board }: World): Creature[] {
  return ofKind(content, 'insurer')
    .flatMap((species) => board.members(species) as Creature[])
    .filter(({ mind }) => mind.aim !== 'fleeing');
}

export function wavesSurvived({ wave, wavesLost, besieged, condemned }: Homestead): number {
  return Math.max(0, wave - wavesLost - (besieged && !condemned ? 1 : 0));
}

/** The next wave, once its letter has come. */
export function announcedWave({
  homestead,
  content,
  round,
}: World): { rounds: number; from: Side } | null {
  const next = homestead?.next;
  if (!next || homestead.condemned || next.due - round > content.homestead.warning) return null;
  return { rounds: next.due - round, from: next.from };
}

/** The free cells where a wave comes in: around the road that lies furthest out on its side. */
function entrance({ board }: World, cottage: Cell, side: Side): Cell[] {
  const { grid } = board;
  const out = OUTWARD[side];
  const home = grid.point(cottage);
  const offside = (cell: Cell): number => {
    const [dx, dy] = [grid.x(cell) - home.x, grid.y(cell) - home.y];
    const road = board.terrain[cell] === 'road' ? GATHERING : 0;
    return Math.abs(dx * out.y + dy * out.x) - 4 * (dx * out.x + dy * out.y + road);
  };
  // The floor of the lair is passable too, but it is never at the edge or a walk from open ground.
  const open = (cell: Cell): boolean =>
    board.free(cell) && (board.terrain[cell] === 'ground' || grid.onEdge(cell));
  const gate = least(grid.square(cottage, LONGEST_WALK).filter(open), offside);
  if (gate === undefined) return [];
  return grid
    .square(gate, GATHERING)
    .filter(open)
    .sort((a, b) => grid.steps(gate, a) - grid.steps(gate, b));
}

/** The ids of those who come in a wave, counted from 0. The last roster serves for all after it. */
export function rosterOf(content: Content, pace: Pace, wave: number): string[] | undefined {
  const { rosters } = content.homestead.waves[pace];
  return rosters?.[Math.min(wave, rosters.length - 1)];
}

function arrive(world: World, homestead: Homestead, pace: Pace, side: Side): void {
  const { content, board } = world;
  const { size, grows, toughens } = content.homestead.waves[pace];
  const room =
    Math.ceil(board.grid.size / content.homestead.cellsPerInsurer) - callers(world).length;
  const count = Math.max(1, Math.min(room, size + grows * homestead.wave));
  const all = ofKind(content, 'insurer');
  const kinds = rosterOf(content, pace, homestead.wave)?.map((id) => row(all, id)) ?? all;
  // A leader comes alone of his kind, however large the wave.
  const followers = kinds.filter(({ rallies }) => !rallies);
  const cells = kinds.length > 0 ? entrance(world, homestead.cottage, side).slice(0, count) : [];
  cells.forEach((cell, index) =>
    hire(
      world,
      kinds[index] ?? followers[index % followers.length] ?? kinds[0]!,
      cell,
      100 + toughens * homestead.wave,
    ),
  );
  homestead.wave++;
  homestead.besieged = true;
  tell(world, { type: 'wave-arrived', wave: homestead.wave, from: side, count: cells.length });
}

export function scheduleWave(world: World, homestead: Homestead, rounds: number): void {
  homestead.next = { due: world.round + rounds, from: world.dice.homestead.pick(SIDES)! };
}

/** The wave that is due counts as having come, and the next is as far off as it would have been. */
export function postponeWave(world: World, homestead: Homestead): void {
  homestead.wave++;
  scheduleWave(
    world,
    homestead,
    homestead.next!.due - world.round + world.content.homestead.waves.campaign.every,
  );
}

/** Each wave brings policies of its own. */
export function withdrawPolicies({ saga, content }: World): void {
  if (saga?.policies) saga.policies = saga.policies.slice(content.saga!.policiesOffered);
}

function repel(world: World, { wave }: Homestead, pace: Pace): void {
  const { pays: coins, offers } = world.content.homestead.waves[pace];
  if (coins) champion(world).sheet.coins += coins;
  tell(world, { type: 'wave-repelled', wave, ...(coins && { coins }) });
  if (offers && world.saga) offerSpoils(world, offers);
}

/** Waves come by the clock, whether or not the last has been seen off. */
export function waves(pace: Pace): Stage {
  return (world) => {
    const { homestead, content, round } = world;
    if (!homestead || !world.hero) return;
    if (homestead.besieged && (homestead.condemned || callers(world).length === 0)) {
      homestead.besieged = false;
      withdrawPolicies(world);
      if (!homestead.condemned) repel(world, homestead, pace);
    }
    const { next } = homestead;
    if (!next || yearIsOver(world)) return;
    const { every } = content.homestead.waves[pace];
    if (homestead.condemned) {
      next.due = round + every;
    } else if (wavesWait(world)) {
      next.due++;
    } else if (next.due - round === content.homestead.warning) {
      tell(world, {
        type: 'wave-announced',
        wave: homestead.wave + 1,
        from: next.from,
        rounds: next.due - round,
      });
    } else if (next.due <= round) {
      arrive(world, homestead, pace, next.from);
      scheduleWave(world, homestead, every);
    }
  };
}

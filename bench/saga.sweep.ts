// Holds the saga's valley to its targets: npm run sweep -- saga [SEEDS] [FIRST_SEED]
import { SAGA_CONTENT } from '../src/content/saga/saga';
import { least } from '../src/core/arithmetic';
import { UNREACHABLE } from '../src/core/distances';
import type { Cell } from '../src/core/grid';
import { advance, step, type Game } from '../src/game/game';
import { newGame } from '../src/game/new-game';
import { cloneGame } from '../src/game/snapshot';
import { habitatsOf } from '../src/rules/ecology/habitats';
import { stow } from '../src/rules/hero/pack';
import { isBoss } from '../src/rules/monsters/nature';
import { isMonster } from '../src/rules/organism';
import { keysOf } from '../src/rules/quest/keys';
import { row, wildlife } from '../src/rules/registry';
import { champion, heroOf, LAIR, type World } from '../src/rules/world';
import { seasonOf, yearLength } from '../src/rules/year/calendar';
import { isFed } from '../src/rules/year/larders';
import {
  bestTinder,
  lordsOf,
  UNDISTURBED,
  WAIT,
  waitUntil,
  waysFor,
  type Way,
} from './saga/fieldwork';
import { median } from './support/statistics';
import { HEADER, report } from './support/table';

const SEASON = SAGA_CONTENT.year!.seasonRounds;
const SPECIES = wildlife(SAGA_CONTENT).map(({ id }) => id);
/** The rounds that a way of emptying a larder may take. */
const ALLOWED = 120;

function everythingReached(world: World): boolean {
  const { board, finds, saga, places, pedlar } = world;
  const steps = board.distancesFrom([heroOf(world).body.cell]);
  const reached = (cell: Cell): boolean => steps[cell] !== UNREACHABLE;
  const beside = (cell: Cell): boolean => board.around(cell).some(reached);
  const guards = board.creatures().filter((one) => isMonster(one) && !isBoss(one.species));
  const goalsOf = (site: string): { cell: Cell }[] => [
    ...guards.filter(({ mind }) => mind.site === site),
    ...finds.filter((find) => find.kind === 'cache' && find.discovery === site),
  ];
  const goals = [
    ...saga!.sites.map(({ id }) => goalsOf(id)),
    ...keysOf(world).map((key) => guards.filter(({ species }) => species.id === key)),
  ];
  return (
    goals.every((some) => some.length > 0 && some.every(({ cell }) => reached(cell))) &&
    beside(row(places, LAIR).centre) &&
    beside(pedlar!.cell)
  );
}

function survivors(seed: string): string[] {
  const game = newGame({ seed, mode: 'saga', hero: null });
  while (game.world.round < yearLength(SAGA_CONTENT)) advance(game);
  return SPECIES.filter((id) => game.world.board.population(id).count > 0);
}

/** The rounds until a lord goes unfed, from the edge of his land; Infinity if it takes too long. */
function roundsToEmpty(start: Game, id: string, way: Way): number {
  const game = cloneGame(start);
  const { world } = game;
  const { board } = world;
  const lord = lordsOf(world).find(({ species }) => species.id === id)!;
  const { body } = heroOf(world);
  const steps = board.distancesFrom([body.cell]);
  const land = board.grid
    .disc(lord.mind.home, lord.species.larder!.range)
    .filter((cell) => board.free(cell) && steps[cell] !== UNREACHABLE);
  board.move(
    body,
    least(land, (cell) => steps[cell]!)!,
  );
  champion(world).vitals.mp = champion(world).vitals.maxMp;
  stow(champion(world).sheet, 'meat', SAGA_CONTENT.fieldcraft!.holds);
  for (let rounds = 1; rounds <= ALLOWED; rounds++) {
    if (step(game, world.duel ? { type: 'flee' } : way(game, lord)).refusal) step(game, WAIT);
    if (!isFed(world, lord)) return rounds;
  }
  return Infinity;
}

/** Each larder is tried as summer begins, or in the first round if it would then stay full for longer. */
function larders(spring: Game, summer: Game) {
  return lordsOf(summer.world).map((lord) => {
    const { id } = lord.species;
    const full = isFed(summer.world, lord);
    // A way gets no credit for what would have happened as soon without it.
    const inSummer = full ? roundsToEmpty(summer, id, () => WAIT) : 0;
    const inSpring = inSummer === Infinity ? 0 : roundsToEmpty(spring, id, () => WAIT);
    const [start, idle] = inSpring > inSummer ? [spring, inSpring] : [summer, inSummer];
    const ways = Object.entries(waysFor(start, lord)).map(([name, way]) => {
      const rounds = roundsToEmpty(start, id, way);
      return { name, rounds, works: rounds < idle };
    });
    return { id, seed: start.seed, full, lasts: inSummer === Infinity, idle, ways };
  });
}

/** The rounds from the largest fire that a meadow allows until half the grass of its cells is back. */
function regrowth(summer: Game): number {
  const game = cloneGame(summer);
  const { world } = game;
  const { board } = world;
  const { body } = heroOf(world);
  const home = body.cell;
  const grassy = (cell: Cell): boolean => board.at(cell)?.species.id === 'grass';
  const before = new Set([...board.terrain.keys()].filter(grassy));
  const meadow = (cell: Cell): boolean =>
    habitatsOf(world).at(cell) === 'meadow' && board.around(cell).some(grassy);
  board.move(body, bestTinder(world, seasonOf(world)!.fireRuns, meadow));
  const burnt = new Set<Cell>();
  for (step(game, { type: 'burn' }); world.saga!.fires; step(game, WAIT))
    for (const { cell } of world.saga!.fires) burnt.add(cell);
  if (board.free(home)) board.move(body, home);
  const had = [...burnt].filter((cell) => before.has(cell)).length;
  while (had > 0 && world.round - summer.world.round <= SEASON) {
    if (2 * [...burnt].filter(grassy).length >= had) return world.round - summer.world.round;
    step(game, WAIT);
  }
  return Infinity;
}

function observe(seed: string) {
  const spring = newGame({ seed, mode: 'saga', content: UNDISTURBED });
  const summer = cloneGame(spring);
  waitUntil(summer, SEASON);
  return {
    seed,
    reached: everythingReached(spring.world),
    alive: survivors(seed),
    larders: larders(spring, summer),
    regrowth: regrowth(summer),
  };
}

const [count = 100, first = 1] = process.argv.slice(2).map(Number);
const valleys = Array.from({ length: count }, (_, index) => observe(String(first + index)));
const tried = valleys.flatMap((valley) => valley.larders);

function hold<T extends { seed: string }>(
  name: string,
  all: T[],
  passes: (one: T) => boolean,
  percent: number,
): void {
  const failed = all.filter((one) => !passes(one));
  const passed = all.length - failed.length;
  const seeds = failed.length > 0 ? ` (not in ${failed.map(({ seed }) => seed).join(' ')})` : '';
  const met = 100 * passed >= percent * all.length;
  report(name, `${passed} of ${all.length}${seeds}`, `${percent}%`, met);
}

console.log(`Seeds ${first} to ${first + count - 1}\n\n${HEADER}`);
hold('Every site and key can be reached', valleys, ({ reached }) => reached, 100);
hold(
  'Larders emptied in two ways',
  tried,
  ({ ways }) => ways.filter(({ works }) => works).length >= 2,
  100,
);
hold('At least 9 species see out the year', valleys, ({ alive }) => alive.length >= 9, 90);
hold('Half the grass is back in a season', valleys, (one) => one.regrowth <= SEASON, 100);
const regrown = valleys.map((one) => one.regrowth);
report('Rounds until it is, median and most', `${median(regrown)}, ${Math.max(...regrown)}`);

console.log('\n| Lord | Valleys | Fed as summer begins | And stays so | Ways (median rounds) |');
console.log(`|${' --- |'.repeat(5)}`);
for (const id of new Set(tried.map((one) => one.id).sort())) {
  const own = tried.filter((one) => one.id === id);
  const ways = own[0]!.ways.map(({ name }, index) => {
    const worked = own.map((one) => one.ways[index]!).filter(({ works }) => works);
    return `${name} ${worked.length} (${median(worked.map(({ rounds }) => rounds)) ?? '-'})`;
  });
  const [full, kept] = [own.filter((one) => one.full), own.filter(({ lasts }) => lasts)];
  console.log(`| ${id} | ${own.length} | ${full.length} | ${kept.length} | ${ways.join(', ')} |`);
}
console.log('\n| Species | Years that end without it |\n| --- | --- |');
for (const id of SPECIES)
  console.log(`| ${id} | ${valleys.filter(({ alive }) => !alive.includes(id)).length} |`);
for (const { seed, id, idle, ways } of tried.filter(
  (one) => one.ways.filter(({ works }) => works).length < 2,
)) {
  const rounds = ways.map((way) => `${way.name} ${way.rounds}`).join(', ');
  console.log(`Seed ${seed}, ${id}: idle ${idle}, ${rounds}`);
}

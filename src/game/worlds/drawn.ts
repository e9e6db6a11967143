import { BadInput } from '../../core/bad-input';
import type { Cell } from '../../core/grid';
import { quoted, suggestion } from '../../core/words';
import { CROP_KINDS } from '../../rules/hero/goods';
import { CROP_LETTERS, ripeAge } from '../../rules/homestead/crops';
import { callers } from '../../rules/homestead/waves';
import { FIND_LETTERS } from '../../rules/quest/finds';
import { keysOf } from '../../rules/quest/keys';
import { humanOf, idsOf, ofKind, wildlife } from '../../rules/tables/registry';
import type { Content, Species } from '../../rules/tables/tables';
import { isMonster } from '../../rules/world/organism';
import { HOME, LAIR } from '../../rules/world/place-names';
import { newSight, UNSEEN } from '../../rules/world/sight';
import { TERRAIN, terrainOfLetter } from '../../rules/world/terrain';
import type { World } from '../../rules/world/world';
import { castQuest, Dealer, drawCast, newSaga } from '../old-saga/worlds/cast';
import { emptyWorld, placeHero } from './empty';
import { newHomestead } from './home';
import { placeOrganism } from './placing';
import type { Drawing, Plan } from './plan';
import { sketchOf, type Sketch } from './sketch';

/** What a mode lets a map hold. */
type Scope = 'wildlife' | 'valley';

const YARD_RADIUS = 1;
const LIFEFORM = 'L';

function lettersOf(content: Content, scope: Scope): string[] {
  const { ground, rock, water, road, oldTree } = TERRAIN;
  const things =
    scope === 'wildlife'
      ? [
          ground,
          rock,
          water,
          road,
          oldTree,
          humanOf(content),
          ...ofKind(content, 'animal', 'plant', 'lifeform'),
        ]
      : [...Object.values(TERRAIN), ...content.species];
  return [
    ...things.map(({ letter }) => letter),
    ...(scope === 'valley' ? [...Object.values(FIND_LETTERS), ...Object.values(CROP_LETTERS)] : []),
  ];
}

function checkLetters(sketch: Sketch, content: Content, scope: Scope): void {
  const allowed = new Set([
    ...lettersOf(content, scope),
    ...sketch.legend.map(({ letter }) => letter),
  ]);
  const cell = sketch.letters.findIndex((letter) => !allowed.has(letter));
  if (cell < 0) return;
  const letter = sketch.letters[cell]!;
  if (letter === LIFEFORM)
    throw sketch.faultAt(cell, '"L" is a lifeform; name one with --lifeform.');
  throw sketch.faultAt(
    cell,
    lettersOf(content, 'valley').includes(letter)
      ? `${quoted(letter)} has no place in this mode; remove it, or use campaign mode.`
      : `${quoted(letter)} is not a map letter; use one of ${[...allowed].join(' ')}`,
  );
}

/** What each character of the legend stands for. A monster may have a mutation before its id. */
function readLegend(
  { legend }: Sketch,
  content: Content,
  scope: Scope,
): Map<string, { species: Species; mutation?: string }> {
  const kinds =
    scope === 'valley'
      ? ofKind(content, 'animal', 'plant', 'monster', 'insurer', 'tree')
      : wildlife(content);
  const meanings = new Map<string, { species: Species; mutation?: string }>();
  for (const { letter, words, fault } of legend) {
    const [id = '', mutation, extra] = words.toReversed();
    const species = kinds.find((kind) => kind.id === id);
    const taken =
      meanings.has(letter) ||
      (lettersOf(content, scope).includes(letter) &&
        !idsOf(kinds.filter((kind) => kind.letter === letter)).length);
    if (taken) throw fault(`${quoted(letter)} already has a meaning; use a digit that is free.`);
    if (!species || extra)
      throw fault(
        `there is no species ${quoted(extra ? words.join(' ') : id)} in this mode; ${suggestion(id, idsOf(kinds))}`,
      );
    if (mutation && species.kind !== 'monster')
      throw fault(`only a monster can have a mutation; leave out ${quoted(mutation)}.`);
    const mutations = idsOf(content.mutations);
    if (mutation && !mutations.includes(mutation))
      throw fault(
        `${species.id} has no mutation ${quoted(mutation)}; ${suggestion(mutation, mutations)}`,
      );
    meanings.set(letter, { species, mutation });
  }
  return meanings;
}

function cellsOf({ letters }: Sketch, letter: string): Cell[] {
  return [...letters.keys()].filter((cell) => letters[cell] === letter);
}

function atMostOne(sketch: Sketch, letter: string): Cell | undefined {
  const [first, second] = cellsOf(sketch, letter);
  if (second === undefined) return first;
  throw sketch.faultAt(second, `this is a second ${quoted(letter)}; keep only one.`);
}

/** Drawn keys go first to the kinds that are not on the map to be fought for theirs. */
function placeKeys(world: World, sketch: Sketch): void {
  const present = (key: string): number => Math.min(1, world.board.population(key).count);
  const keys = keysOf(world).toSorted((a, b) => present(a) - present(b));
  cellsOf(sketch, FIND_LETTERS.key).forEach((cell, index) => {
    const key = keys[index];
    if (!key) throw sketch.faultAt(cell, `there are only ${keys.length} keys; remove this one.`);
    world.finds.push({ cell, kind: 'key', key });
  });
}

function furnishValley(world: World, plan: Plan, sketch: Sketch): void {
  world.quest = { chase: world.content.valley.chase, replacements: [] };
  const cottage = atMostOne(sketch, TERRAIN.cottage.letter);
  if (cottage !== undefined) {
    const besieged = callers(world).length > 0;
    world.homestead = { ...newHomestead(world, cottage), besieged, wave: Number(besieged) };
    world.places.push({ id: HOME, centre: cottage, radius: YARD_RADIUS });
  }
  const gate = atMostOne(sketch, TERRAIN.gate.letter);
  if (gate !== undefined) world.places.push({ id: LAIR, centre: gate, radius: 0 });
  const pedlar = atMostOne(sketch, TERRAIN.pedlar.letter);
  if (pedlar !== undefined)
    world.pedlar = { cell: pedlar, stock: { ...world.content.pedlar.stock } };
  if (world.content.saga) {
    const present = world.board
      .creatures()
      .filter(isMonster)
      .map(({ species }) => species);
    world.saga ??= newSaga(plan);
    castQuest(world, drawCast(world.content, plan.seed, present), new Dealer(world.content, plan));
  }
  placeKeys(world, sketch);
  for (const kind of ['seeds', 'health'] as const) {
    for (const cell of cellsOf(sketch, FIND_LETTERS[kind]))
      world.finds.push({ cell, kind, seen: false });
  }
  for (const cell of cellsOf(sketch, FIND_LETTERS.cache)) {
    const [discovery] = world.content.discoveries;
    if (discovery) world.finds.push({ cell, kind: 'cache', discovery: discovery.id, seen: false });
  }
  for (const kind of CROP_KINDS) {
    for (const cell of cellsOf(sketch, CROP_LETTERS[kind]))
      world.crops.push({ cell, kind, age: ripeAge(world.content) });
  }
  if (world.hero) world.sight = newSight(sketch.letters.map(() => UNSEEN));
}

/** A world that holds what was drawn and nothing else. */
export function drawnWorld(plan: Plan, drawing: Drawing, scope: Scope): World {
  const { content } = plan;
  const sketch = sketchOf(drawing, plan.longestSide);
  const legend = readLegend(sketch, content, scope);
  checkLetters(sketch, content, scope);
  const sown = Object.values(CROP_LETTERS);
  const terrain = sketch.letters.map(
    (letter) => terrainOfLetter(letter) ?? (sown.includes(letter) ? 'plot' : 'ground'),
  );
  const world = emptyWorld(plan, sketch.grid, terrain, true);
  if (plan.hero) {
    const { letter } = humanOf(content);
    const start = atMostOne(sketch, letter);
    if (start === undefined) {
      throw new BadInput(`The map ${drawing.name} has no hero; draw one ${quoted(letter)}.`);
    }
    placeHero(world, plan, start);
  }
  // Of a family, the first has the letter.
  const byLetter = new Map(
    content.species.toReversed().map((species) => [species.letter, species]),
  );
  const lifeforms = ofKind(content, 'lifeform');
  if (cellsOf(sketch, LIFEFORM).length < lifeforms.length) {
    throw new BadInput(
      `The map ${drawing.name} has no room for ${quoted(lifeforms.at(-1)!.name)}; draw an "L" for each lifeform.`,
    );
  }
  let dealt = 0;
  sketch.letters.forEach((letter, cell) => {
    const species =
      letter === LIFEFORM && lifeforms.length > 0
        ? lifeforms[dealt++ % lifeforms.length]
        : (legend.get(letter)?.species ?? byLetter.get(letter));
    if (species) placeOrganism(world, species, cell, legend.get(letter)?.mutation);
  });
  if (scope === 'valley') furnishValley(world, plan, sketch);
  return world;
}

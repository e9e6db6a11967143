import { Dice } from '../../core/dice';
import { Grid } from '../../core/grid';
import { fingerprint } from '../../core/hash';
import type { Human } from '../../rules/ecology/tables';
import { settleIce } from '../../rules/old-saga/year/seasons';
import type { Content } from '../../rules/tables/tables';
import type { Board } from '../../rules/world/board';
import { isMonster, type Organism } from '../../rules/world/organism';
import { newSight } from '../../rules/world/sight';
import { TERRAIN, terrainOfLetter } from '../../rules/world/terrain';
import { STREAMS, type World } from '../../rules/world/world';
import type { Game } from '../game';
import { MODES } from '../modes';
import { emptyWorld, streams } from '../worlds/empty';
import type { OrganismRecord, Snapshot } from './snapshot-schema';

/** What becomes of each field. A new one must be listed, so it cannot go unsaved and unhashed by oversight. */
type Fate = 'copied' | 'converted' | 'rebuilt' | 'kept-beside' | 'dropped';

const WORLD_FIELDS = {
  places: 'copied',
  finds: 'copied',
  crops: 'copied',
  released: 'copied',
  saga: 'copied',
  pedlar: 'copied',
  quest: 'copied',
  homestead: 'copied',
  round: 'copied',
  drawn: 'copied',
  ecology: 'converted',
  board: 'converted',
  dice: 'converted',
  hero: 'converted',
  duel: 'converted',
  sight: 'converted',
  roundsAlone: 'kept-beside',
  landform: 'dropped',
  content: 'rebuilt',
  fallen: 'rebuilt',
  habitats: 'rebuilt',
  choices: 'rebuilt',
  events: 'rebuilt',
} as const satisfies Record<keyof World, Fate>;

type Copied = {
  [F in keyof World]-?: (typeof WORLD_FIELDS)[F] extends 'copied' ? F : never;
}[keyof World];

function copiedFields(from: Pick<World, Copied>): Pick<World, Copied> {
  const fields = Object.entries(from).filter(
    ([name]) => WORLD_FIELDS[name as keyof World] === 'copied',
  );
  return structuredClone(Object.fromEntries(fields)) as Pick<World, Copied>;
}

/** Likewise: an organism's field is in its record, or the board works it out. */
type Recorded = Exclude<keyof Organism, 'kind' | 'population' | 'slot' | 'alive'>;

function recordOf(organism: Organism): OrganismRecord {
  const { id, species, cell, power, nextSeed, life, vitals, mind } = organism;
  return {
    id,
    species: species.id,
    cell,
    power,
    nextSeed: nextSeed > 0 ? nextSeed : undefined,
    life: life ? { ...life } : undefined,
    vitals: vitals ? { ...vitals } : undefined,
    mind: mind ? { ...mind } : undefined,
  } satisfies Record<Recorded, unknown>;
}

function organismOf(board: Board, record: OrganismRecord): Organism {
  const organism = board.create(board.population(record.species).species, record.cell, record.id);
  organism.power = record.power;
  organism.nextSeed = record.nextSeed ?? 0;
  organism.life = record.life ? { ...record.life } : null;
  organism.vitals = record.vitals ? { ...record.vitals } : null;
  organism.mind = record.mind ? { ...record.mind } : null;
  return organism;
}

function* recordsOf({ board, hero }: World): Generator<OrganismRecord> {
  for (const { members } of board.rosters) {
    for (const organism of members) {
      if (organism.alive && organism !== hero?.body) yield recordOf(organism);
    }
  }
}

function allButOrganisms({ mode, seed, difficulty, world }: Game): Omit<Snapshot, 'organisms'> {
  const { board, hero, duel, sight } = world;
  return {
    mode: mode.name,
    seed,
    difficulty,
    ecology: world.ecology.name,

    dice: Object.fromEntries(
      STREAMS.map((name) => [name, world.dice[name].state()]),
    ) as Snapshot['dice'],
    terrain: board.grid.rows((cell) => TERRAIN[board.terrain[cell]!].letter),
    memory: sight && board.grid.rows((cell) => sight.memory[cell]!),
    ...copiedFields(world),
    ...structuredClone({
      hero: hero && { ...hero, body: recordOf(hero.body) },
      duel: duel && { ...duel, enemy: duel.enemy.id },
    }),
    nextId: board.nextId,
  };
}

/** Shares nothing with the game. */
export function snapshotOf(game: Game): Snapshot {
  return { ...allButOrganisms(game), organisms: [...recordsOf(game.world)] };
}

/** The snapshot must be sound: storage checks one that comes from a file. */
export function restore(snapshot: Snapshot, content: Content): Game {
  const { seed, ecology, terrain: rows, memory, drawn } = snapshot;
  const grid = new Grid(rows[0]!.length, rows.length);
  const terrain = [...rows.join('')].map((letter) => terrainOfLetter(letter)!);
  const world = emptyWorld({ seed, content, ecology }, grid, terrain, drawn);
  const { board } = world;
  const { hero, duel } = structuredClone({ hero: snapshot.hero, duel: snapshot.duel });
  Object.assign(
    world.dice,
    streams((name) => new Dice(snapshot.dice[name])),
  );
  Object.assign(world, copiedFields(snapshot));
  world.sight = memory && newSight([...memory.join('')]);
  board.nextId = snapshot.nextId;
  settleIce(world);

  const organisms = snapshot.organisms.map((record) => organismOf(board, record));
  if (hero) {
    world.hero = { ...hero, body: organismOf(board, hero.body) as Organism<Human> };
    if (!hero.fall) organisms.push(world.hero.body);
  }
  for (const organism of organisms.sort((a, b) => a.id - b.id)) board.add(organism);
  const enemy = duel && organisms.filter(isMonster).find(({ id }) => id === duel.enemy);
  world.duel = duel && enemy ? { ...duel, enemy } : null;
  return { mode: MODES[snapshot.mode], seed, difficulty: snapshot.difficulty, world };
}

export function cloneGame(game: Game): Game {
  const clone = restore(snapshotOf(game), game.world.content);
  clone.world.roundsAlone = game.world.roundsAlone;
  return { ...clone, chooser: game.chooser };
}

export function hashOf(game: Game): string {
  // The same as the snapshot's fingerprint, without holding a copy of a million organisms.
  return fingerprint({ ...allButOrganisms(game), organisms: recordsOf(game.world) });
}

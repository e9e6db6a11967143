import { Grid } from '../../core/grid';
import { fingerprint } from '../../core/hash';
import { withRelics } from '../../rules/tactics/hero/relics';
import { sensedCells } from '../../rules/tactics/knowledge';
import { newActor } from '../../rules/tactics/model/actors';
import { relicOf, rowOf } from '../../rules/tactics/model/rows';
import { copyOf, type Actor, type Sheet } from '../../rules/tactics/model/state';
import type { Content, Move, Species } from '../../rules/tactics/model/tables';
import type { Game } from './game';
import type { Snapshot } from './snapshot-schema';
import { withUniformRows } from './uniform-rows';

/** Every move that a species can mark. */
export function allMovesOf({ moves, phases = [], larder }: Species): Move[] {
  return [...moves, ...phases.flatMap((phase) => phase.moves), ...(larder ? [larder.move] : [])];
}

function sheetRecord(sheet: Sheet): Snapshot['hero'] {
  const record = {
    ...sheet,
    class: sheet.class.id,
    relics: sheet.relics.map(({ id }) => id),
    ordeals: sheet.ordeals.length,
    traits: undefined,
  };
  delete record.traits;
  return record;
}

function actorRecord({ species, intent, ...rest }: Actor): Snapshot['actors'][number] {
  const record: Snapshot['actors'][number] & { girth?: number } = {
    ...rest,
    species: species.id,
    intent: intent && { ...intent, move: intent.move.id },
  };
  delete record.girth;
  return record;
}

/** It shares with the game only what never changes. */
export function snapshotOf({ mode, seed, difficulty, state }: Game): Snapshot {
  const { content, grid, ground, memory, fires, actors, hero, ...plain } = state;
  const letters = (cells: Uint8Array): string[] =>
    grid.rows((cell) => content.grounds[cells[cell]!]!.letter);
  return {
    mode,
    seed,
    difficulty,
    ...plain,
    ground: letters(ground),
    memory: letters(memory),
    fires: [...fires],
    hero: sheetRecord(hero),
    actors: actors.map(actorRecord),
  };
}

/** The snapshot must be sound: storage checks one that comes from a file. */
export function restore(snapshot: Snapshot, tables: Content): Game {
  const content = withUniformRows(tables);
  const { mode, seed, difficulty, ground, memory, fires, actors, hero, ...plain } = snapshot;
  const indexes = new Map(content.grounds.map(({ letter }, index) => [letter, index]));
  const cells = (rows: string[]): Uint8Array =>
    Uint8Array.from(rows.join(''), (letter) => indexes.get(letter)!);
  const heroClass = rowOf(content.heroes, hero.class);
  // A copy has the shape that V8 knows from every round.
  const state = copyOf({
    content,
    grid: new Grid(ground[0]!.length, ground.length),
    ...plain,
    ground: cells(ground),
    memory: cells(memory),
    fires: new Map(fires),
    hero: withRelics(
      {
        ...hero,
        class: heroClass,
        relics: [],
        ordeals: content.ordeals.slice(0, hero.ordeals),
        traits: {},
      },
      hero.relics.map((id) => relicOf(content, id)),
    ),
    actors: actors.map(({ intent, ...record }): Actor => {
      const species = rowOf(content.species, record.species);
      const actor = Object.assign(newActor(record.id, species, record.cell, record.mind), record, {
        species,
      });
      actor.intent = intent && {
        ...intent,
        move: rowOf([...allMovesOf(species), content.stone], intent.move),
      };
      return actor;
    }),
  });
  return { mode, seed, difficulty, state, sensed: sensedCells(state) };
}

export const hashOf = (game: Game): string => fingerprint(snapshotOf(game));

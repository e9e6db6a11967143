// What kind of country each cell lies in. It follows from the terrain and the places, so it is not saved.
import type { Cell } from '../../core/grid';
import type { Saga } from '../old-saga/tables';
import type { Location } from '../quest/tables';
import type { Content } from '../tables/tables';
import type { Board } from '../world/board';
import { HOME } from '../world/place-names';
import type { Place } from '../world/state';
import type { Terrain } from '../world/terrain';
import { HABITATS, type Habitat } from './kinds';

/** Open country is meadow, unless this many cells of a terrain lie within NEARBY. The last match wins. */
const LANDMARKS: [Habitat, Terrain, number][] = [
  ['crags', 'rock', 7],
  ['shore', 'water', 3],
  ['woods', 'oldTree', 4],
];
const NEARBY = 2;
/** The country that a site gives its own character. */
const SITE_LAND = 7;

const OF_SCENERY: Partial<Record<Location['scenery'], Habitat>> = {
  forest: 'woods',
  village: 'crags',
  ruins: 'ruins',
};

/** The parts of a world that they follow from. */
interface Land {
  board: Board;
  places: readonly Place[];
  content: Content;
  saga?: Saga;
}

export class Habitats {
  private readonly indexes: Uint8Array;
  private readonly trails: (Int32Array | undefined)[] = [];
  private readonly board: Board;

  constructor({ board, places, content, saga }: Land) {
    const { grid } = board;
    this.board = board;
    this.indexes = new Uint8Array(grid.size);
    const mark = (cell: Cell, habitat: Habitat): void => {
      this.indexes[cell] = HABITATS.indexOf(habitat);
    };
    for (const [habitat, landmark, enough] of LANDMARKS) {
      const counts = new Uint8Array(grid.size);
      board.terrain.forEach((terrain, cell) => {
        if ((terrain === 'ice' ? 'water' : terrain) !== landmark) return;
        for (const near of grid.square(cell, NEARBY))
          if (++counts[near]! === enough) mark(near, habitat);
      });
    }
    for (const { id, centre, radius } of places.toReversed()) {
      const location = content.locations.find((row) => row.id === id);
      const habitat = id === HOME ? 'yard' : location && OF_SCENERY[location.scenery];
      if (habitat) for (const cell of grid.disc(centre, radius)) mark(cell, habitat);
    }
    for (const { centre, habitat } of saga?.sites ?? []) {
      const land = habitat
        ? grid.disc(centre, SITE_LAND).filter((cell) => this.at(cell) !== 'yard')
        : [];
      for (const cell of land) mark(cell, habitat!);
    }
  }

  at(cell: Cell): Habitat {
    return HABITATS[this.indexes[cell]!]!;
  }

  /** For every cell, the steps to the nearest of a habitat; UNREACHABLE where there is none. */
  trailTo(habitat: Habitat): Int32Array {
    const index = HABITATS.indexOf(habitat);
    const { board, indexes } = this;
    return (this.trails[index] ??= board.distancesFrom(
      [...indexes.keys()].filter((cell) => indexes[cell] === index && board.passable(cell)),
    ));
  }
}

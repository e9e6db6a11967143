// The valley: three locations, and a fourth quarter that holds the garden and the Dragon's lair.
import { BadInput } from '../../../core/bad-input';
import { Dice } from '../../../core/dice';
import { Grid, type Cell } from '../../../core/grid';
import { makeOffer } from '../../../rules/tactics/hero/relics';
import { heroOf } from '../../../rules/tactics/model/actors';
import { groundAt, isFree } from '../../../rules/tactics/model/board';
import { rowOf } from '../../../rules/tactics/model/rows';
import {
  HOME,
  LAIR,
  LONG_AGO,
  type Region,
  type State,
  type Year,
} from '../../../rules/tactics/model/state';
import type { Content, Site, Species } from '../../../rules/tactics/model/tables';
import { cellsIn, changeYear, middleOf } from '../../../rules/tactics/model/year';
import { hardenCamps } from '../../../rules/tactics/year/company';
import { spotNear, stampSite, type Works } from './clearing';
import { LONGEST_SIDE } from './drawn';
import { emptyState, type Plan } from './empty';

import { meaningOfWords, put } from './legend';
import { cutPath, layOut, LEAST_LOCATION, settle } from './location';
import { releaseLifeforms } from './release';
import { isSound } from './soundness';

export const USUAL_VALLEY = { width: 106, height: 64 };
export const LEAST_VALLEY = { width: 2 * LEAST_LOCATION.width, height: 2 * LEAST_LOCATION.height };
/** Tables that give no sound valley in this many tries never will. */
export const MOST_TRIES = 200;
/** The steps from the nearest plot to each toy of the garden. */
const TOYS_WITHIN = 3;
/** With only one kind of chaser, a family's camps would be mostly that one. */
const CHASERS = 2;

/** Each family keeps some of its commons, and every part is played by somebody. */
function drawCommons({ species, locations, commonsDrawn }: Content, dice: Dice): Year['standIns'] {
  const commons = dice.shuffled(species.filter(({ role, part }) => role === 'common' && part));
  const kept = locations.flatMap(({ family }) => {
    const kin = commons.filter((row) => row.family === family);
    const chasers = kin.filter(({ part }) => part === 'chaser').slice(0, CHASERS);
    return [...new Set([...chasers, ...kin])].slice(0, commonsDrawn);
  });
  const standInFor = ({ part, family }: Species): Species | undefined => {
    const able = dice.shuffled(kept.filter((row) => row.part === part));
    return able.find((row) => row.family === family) ?? able[0];
  };
  return Object.fromEntries(
    commons
      .filter((row) => !kept.includes(row))
      .flatMap((row) => [standInFor(row)].flatMap((other) => (other ? [[row.id, other.id]] : []))),
  );
}

export function newYear(dragon: string, standIns: Year['standIns'] = {}): Year {
  return {
    season: 'spring',
    stage: 'home',
    regions: [],
    dragon,
    standIns,
    cottage: 0,
    plots: [],
    deadline: null,
    siege: null,
    sieges: [],
    achievements: [],
  };
}

/** It leaves the hero at his door. */
export function buildHome(works: Works, first: Cell, last: Cell): Region {
  const { state, dice } = works;
  const { home, sites } = state.content;
  stampSite(works, middleOf(state.grid, { first, last }), rowOf(sites, home.site));
  changeYear(state, {
    cottage: state.actors.find(({ species }) => species.id === home.cottage)!.cell,
    plots: cellsIn(state, { first, last }).filter((cell) => groundAt(state, cell).id === home.plot),
  });
  const { plots, cottage } = state.year!;
  const near = (cell: Cell): boolean =>
    plots.some((plot) => state.grid.steps(plot, cell) <= TOYS_WITHIN) &&
    state.grid.range(cell, cottage) > 2;
  const spots = dice.shuffled(
    cellsIn(state, { first, last }).filter(
      (cell) =>
        near(cell) &&
        isFree(state, cell) &&
        plots.every((plot) => state.grid.steps(plot, cell) > 1),
    ),
  );
  for (const toy of home.toys.slice(0, spots.length)) {
    put(state, dice, spots.pop()!, meaningOfWords(state.content, [toy])!);
  }
  return { id: HOME, gate: heroOf(state).cell, first, last };
}

function buildValley(state: State, dice: Dice, lair: Site): void {
  const { grid, content } = state;
  const [x, y] = [grid.width >> 1, grid.height >> 1];
  const [right, bottom] = [grid.width - 1, grid.height - 1];
  const quarters = [
    { first: 0, last: grid.cell(x - 1, y - 1), inner: grid.cell(x - 1, y - 1) },
    { first: grid.cell(x, 0), last: grid.cell(right, y - 1), inner: grid.cell(x, y - 1) },
    { first: grid.cell(x, y), last: grid.cell(right, bottom), inner: grid.cell(x, y) },
  ];
  const places = dice.shuffled(content.locations).map((location, index) => {
    const { inner, ...corners } = quarters[index]!;
    const [works, region] = [
      { state, dice, location },
      { id: location.id, ...corners },
    ];
    return { works, region, layout: layOut(works, region, inner) };
  });
  for (const { works, layout } of places)
    cutPath(works, layout.columns[0]![0]!, grid.cell(x, y - 1));
  for (const { works, layout } of places) settle(works, layout);
  const regions = places.map(({ works, region, layout }) => ({
    ...region,
    gate: spotNear(works, layout.columns[0]![0]!, 0, 1),
  }));
  const works = { state, dice, location: content.locations[0]! };
  const den = { first: grid.cell(x >> 1, y), last: grid.cell(x - 1, bottom) };
  const [gate] = stampSite(
    { ...works, location: { ...works.location, floor: content.wreckage } },
    middleOf(grid, den),
    lair,
  );
  const home = buildHome(works, grid.cell(0, y), grid.cell((x >> 1) - 1, bottom));
  changeYear(state, { regions: [...regions, { id: LAIR, gate: gate!, ...den }, home] });
}

export function valleyWorld(
  plan: Plan,
  width: number = USUAL_VALLEY.width,
  height: number = USUAL_VALLEY.height,
): State {
  const { seed, content } = plan;
  if (width < LEAST_VALLEY.width || height < LEAST_VALLEY.height)
    throw new BadInput(
      `A board of ${width}x${height} is too small for a saga; use ${LEAST_VALLEY.width}x${LEAST_VALLEY.height} or more.`,
    );
  if (Math.max(width, height) > LONGEST_SIDE)
    throw new BadInput(
      `A board of ${width}x${height} is too large; keep each side to ${LONGEST_SIDE}.`,
    );
  const dice = Dice.seeded(seed, 'valley');
  const isLair = ({ lord }: Site): boolean =>
    content.species.some(({ id, role }) => id === lord && role === 'dragon');
  const lair = dice.pick(content.sites.filter(isLair))!;
  const year = newYear(lair.lord!, drawCommons(content, dice));
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const state = {
      ...emptyState(plan, new Grid(width, height), content.locations[0]!.wall),
      year,
    };
    buildValley(state, dice, lair);
    if (!isSound(state)) continue;

    if (state.hero.traits.notorious) hardenCamps(state, 0);
    state.trail = { cell: heroOf(state).cell, round: LONG_AGO };
    makeOffer(state);
    releaseLifeforms(state, seed);
    return state;
  }
  throw new BadInput('These tables make no valley in which every key and prize can be reached.');
}

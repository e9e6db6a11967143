import type { Point } from '../../core/grid';
import type { Saga } from '../../rules/old-saga/tables';
import { idsOf } from '../../rules/tables/registry';
import type { World } from '../../rules/world/world';
import { MapView } from '../view/map-view';
import { sagaView } from './view';

/** The `saga` of a report or an observation. All of it is known to the hero. */
export interface SagaReport {
  season: string | null;
  /** The rounds until the year ends. */
  roundsLeft: number | null;
  ordeal: number;
  dragon: string | null;
  lords: string[];
  offer: { from: string | null; choices: { kind: string; id: string }[]; waiting: number } | null;
  relics: string[];
  talents: string[];
  policies: string[];
  buildings: string[];
  /** In the order in which they were earned. */
  achievements: string[];
  /** What `sign:N` would sign. */
  policiesOffered: string[];
  fires: Point[];
  sites: (Point & {
    id: string;
    kind: string;
    cleared: boolean;
    guards: string[];
    prize: string | null;
    /** How many of the species that feeds its lord are in his land. */
    larder: number | null;
  })[];
  duels: Saga['duels'];
}

export function sagaReport(world: World): SagaReport | null {
  const saga = sagaView(world);
  if (!saga) return null;
  const { relics = [], talents = [], policies = [], buildings = [] } = world.hero?.sheet ?? {};
  return {
    season: saga.calendar?.season.id ?? null,
    roundsLeft: saga.calendar?.yearLeft ?? null,
    ordeal: saga.ordeals.length,
    dragon: saga.dragon?.id ?? null,
    lords: idsOf(saga.lords),
    offer: saga.offer && { ...saga.offer, waiting: saga.waiting },
    relics: [...relics],
    talents: [...talents],
    policies: [...policies],
    buildings: [...buildings],
    achievements: saga.achievements,
    policiesOffered: idsOf(saga.policies),
    fires: new MapView(world).fires().map(({ cell }) => world.board.grid.point(cell)),
    sites: saga.sites().map(({ id, row, centre, clearedIn, guards, prize, larder }) => ({
      id,
      cleared: clearedIn !== null,
      kind: row.kind,
      ...world.board.grid.point(centre),
      guards: guards.map(({ species }) => species.id),
      prize,
      larder,
    })),
    duels: structuredClone(saga.duels),
  };
}

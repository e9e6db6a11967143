import type { Point } from '../core/grid';
import { idsOf } from '../rules/registry';
import type { Saga } from '../rules/saga/tables';
import type { World } from '../rules/world';
import { sagaView } from './view/saga-view';

/** The `saga` of a report or an observation. All of it is known to the hero. */
export interface SagaReport {
  dragon: string | null;
  lords: string[];
  offer: { from: string | null; choices: { kind: string; id: string }[]; waiting: number } | null;
  relics: string[];
  talents: string[];
  sites: (Point & {
    id: string;
    kind: string;
    cleared: boolean;
    guards: string[];
    prize: string | null;
  })[];
  duels: Saga['duels'];
}

export function sagaReport(world: World): SagaReport | null {
  const saga = sagaView(world);
  if (!saga) return null;
  const { relics = [], talents = [] } = world.hero?.sheet ?? {};
  return {
    dragon: saga.dragon?.id ?? null,
    lords: idsOf(saga.lords),
    offer: saga.offer && { ...saga.offer, waiting: saga.waiting },
    relics: [...relics],
    talents: [...talents],
    sites: saga.sites().map(({ id, row, centre, clearedIn, guards, prize }) => ({
      ...{ id, cleared: clearedIn !== null, kind: row.kind },
      ...world.board.grid.point(centre),
      guards: guards.map(({ species }) => species.id),
      prize,
    })),
    duels: structuredClone(saga.duels),
  };
}

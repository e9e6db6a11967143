import { goalOfPlace, route, stepTo, type Goal } from '../game/advisor/paths';
import type { ChampionView, View } from '../game/view/view';
import { isBoss } from '../rules/monsters/nature';
import { LAIR } from '../rules/world/place-names';
import { firstLegal, type Bot } from './bot';
import { huntingGround, monstersInSight } from './hunting';

function nextGoal(view: View, { missingKeys, level }: ChampionView, until: number): Goal | null {
  const { map, hero, content } = view;
  const key = map.finds().find(({ kind }) => kind === 'key');
  if (key) return key;
  const ready = missingKeys.length === 0 && level >= until;
  const lair = ready && goalOfPlace(view, LAIR);
  if (lair) return lair;
  const wanted = (id: string): boolean => missingKeys.length === 0 || missingKeys.includes(id);
  if (view.mode === 'homestead')
    return (
      map.sightings(hero!.cell, content.valley.sight).find(({ aim }) => aim === 'calling') ?? null
    );
  const quarry = monstersInSight(view).find(({ species }) =>
    species.kind === 'monster' && isBoss(species) ? ready : wanted(species.id),
  );
  return quarry ?? huntingGround(view, wanted);
}

/** A masher who keeps away from the Dragon until he has reached a level. */
export function masherUntil(level: number): Bot {
  return (view) => {
    if (view.duel) return { type: 'light' };
    const taken = view.saga?.offer && firstLegal(view, { type: 'choose', n: 1 }, { type: 'pass' });
    if (taken) return taken;
    const goal = view.champion && nextGoal(view, view.champion, level);
    const step = goal && stepTo(view, (route(view, goal) ?? route(view, goal, true))?.[0]);
    return firstLegal(view, step, step && { ...step, type: 'fell' }) ?? { type: 'wait' };
  };
}

/** Walks to monsters, and only ever light-attacks. */
export const masher = masherUntil(1);

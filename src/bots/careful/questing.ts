import { foeOf, freshFoe, hpLeftAfter } from '../../game/advisor/odds';
import { goalOfPlace } from '../../game/advisor/paths';
import type { ChampionView, View } from '../../game/view/view';
import { isBoss } from '../../rules/monsters/nature';
import type { Command } from '../../rules/round/commands';
import { ofKind } from '../../rules/tables/registry';
import { HOME, LAIR } from '../../rules/world/place-names';
import { huntingGround, monstersInSight } from '../hunting';
import { detour } from './detours';
import { hunters, standGround } from './encounters';
import { canFarm } from './farming';
import { dueHome, goHome, keepHouse } from './homesteading';
import { buy, market, refresh } from './provisions';
import { walkTo } from './wariness';

/** The share of its HP that a fight must promise to leave it: to stand, and to go looking. */
const MARGIN = { stand: 10, seek: 30 };
/** The share of HP and of MP that it wants for the Dragon. */
const FIT = 80;
const LAST_STRETCH = 20;

function hunt(view: View, { missingKeys }: ChampionView): Command | null {
  const wanted = (id: string): boolean => missingKeys.length === 0 || missingKeys.includes(id);
  const quarry = monstersInSight(view).find(
    (one) => wanted(one.species.id) && !isBoss(foeOf(one).species),
  );
  return walkTo(view, quarry ?? null) ?? walkTo(view, huntingGround(view, wanted));
}

function nearGate(view: View, champion: ChampionView): boolean {
  const lair = market(view, champion) ? null : goalOfPlace(view, LAIR);
  return !!lair && view.map.grid.steps(view.hero!.cell, lair.cell) <= LAST_STRETCH;
}

function faceDragon(view: View, champion: ChampionView): Command | null {
  const dragon = monstersInSight(view).find((one) => isBoss(foeOf(one).species));
  const lair = goalOfPlace(view, LAIR) ?? dragon ?? huntingGround(view, () => false);
  const atGate = !!lair && view.map.grid.steps(view.hero!.cell, lair.cell) === 1;
  return (
    (atGate ? refresh(view, champion, true) : null) ??
    walkTo(view, market(view, champion)) ??
    walkTo(view, lair)
  );
}

/** Whether he should go home before he goes on. With nothing that home could cure, he never is. */
function worn(view: View, champion: ChampionView, forDragon: boolean): boolean {
  const { hp, maxHp, mp, maxMp } = champion;
  if (hp * 100 >= maxHp * FIT && (mp * 100 >= maxMp * FIT || !canFarm(view, champion)))
    return false;
  const foes = ofKind(view.content, 'monster').filter((monster) => !isBoss(monster));
  return (
    forDragon || foes.some((foe) => hpLeftAfter(view, champion, [freshFoe(foe)]) < MARGIN.seek)
  );
}

/** Null when there is nothing better to do than to keep safe where it is. */
export function questMove(view: View, champion: ChampionView, dragonLevel: number): Command | null {
  const { map, homestead } = view;
  const trained =
    champion.level >= dragonLevel || map.places().every(({ id }) => id === HOME || id === LAIR);
  const forDragon = champion.missingKeys.length === 0 && trained;
  const atHome = map.placeAt(view.hero!.cell) === HOME;
  const pursuers = atHome ? [] : hunters(view);
  const [nearest] = pursuers;
  const purchase = buy(view, champion, forDragon && !nearest);
  if (purchase) return purchase;

  const prospect = nearest ? hpLeftAfter(view, champion, pursuers.map(foeOf)) : 100;
  const rested = champion.hp === champion.maxHp;
  if (nearest && prospect < MARGIN.stand && homestead && !(rested && pursuers.length === 1)) {
    return goHome(view, homestead);
  }
  const needed = !!homestead && !forDragon && dueHome(view, homestead);
  // With his stars bought he runs from every fight; until then he clears his way.
  if (nearest && !needed && (!forDragon || market(view, champion))) {
    return standGround(view, champion, nearest, prospect) ?? walkTo(view, nearest);
  }
  const meal = nearest || (atHome && homestead) ? null : refresh(view, champion, false);
  if (meal) return meal;
  if (homestead && (atHome || needed)) {
    const chore = keepHouse(view, champion, homestead);
    if (chore) return chore;
  } else if (homestead && worn(view, champion, forDragon)) {
    return goHome(view, homestead);
  }
  return (
    walkTo(view, map.finds().find(({ kind }) => kind === 'key') ?? null) ??
    (nearest ? null : detour(view, champion, forDragon && nearGate(view, champion))) ??
    (forDragon ? faceDragon(view, champion) : hunt(view, champion))
  );
}

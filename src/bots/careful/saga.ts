// A careful hero's saga: one site at a time, rested, with a walk home when the reserves are gone.
import { least } from '../../core/arithmetic';
import type { Cell } from '../../core/grid';
import { foeOf } from '../../game/advisor/odds';
import { goalOfPlace, reached, route, type Goal } from '../../game/advisor/paths';
import { ailing } from '../../game/advisor/peril';
import { buildWorth, nextSite } from '../../game/advisor/plan';
import { prospectNow } from '../../game/advisor/prospects';
import { cropsGrow } from '../../game/view/legal';
import type { Sighting } from '../../game/view/map-view';
import type { SagaView, SiteView } from '../../game/view/saga-view';
import type { ChampionView, View } from '../../game/view/view';
import type { Command } from '../../rules/commands';
import type { Policy } from '../../rules/homestead/tables';
import { row } from '../../rules/registry';
import { HOME, LAIR } from '../../rules/world';
import { firstLegal } from '../bot';
import { huntingGround, monstersInSight } from '../hunting';
import { answerOffer } from './choosing';
import { detour } from './detours';
import { hunters, standGround } from './encounters';
import { canFarm } from './farming';
import { dueHome, goHome, keepHouse } from './homesteading';
import { refresh } from './provisions';
import { approach } from './wariness';

/** The share of its HP that a fight must promise to leave it, to stand. */
const STAND = 8;

const walkTo = (view: View, goal: Goal | null | undefined): Command | null =>
  goal && !reached(view, goal, view.hero!.cell) ? approach(view, goal) : null;

/** All the MP that he could bring to a duel. */
function mpInHand({ content }: View, { mp, flask, heroClass, pack }: ChampionView): number {
  return mp + flask * heroClass.flask.mp + (pack.chivalry ?? 0) * content.homestead.crops.yields[2];
}

/** Whether he lacks what only home can give. Resting where he stands cures the rest. */
function needsHome(view: View, champion: ChampionView, big: boolean): boolean {
  const { armour, kits, flask, maxMp, heroClass } = champion;
  const { duel } = view.content;
  const bare = armour + kits * duel.armour < (big ? duel.armour : 5);
  const full = maxMp + duel.flaskCharges * heroClass.flask.mp;
  const curable =
    (heroClass.flask.mp > 0 && flask < duel.flaskCharges) ||
    (canFarm(view, champion) &&
      (cropsGrow(view) ||
        view.map.crops().some(({ kind, ripeIn }) => kind === 'chivalry' && ripeIn === 0)));
  return bare || (curable && mpInHand(view, champion) < full * (big ? 0.7 : 0.3));
}

function shop(view: View, { kits, coins }: ChampionView, forBoss: boolean): Command | null {
  if (!view.pedlar?.stock) return null;
  const spends = forBoss || coins > 26;
  return firstLegal(
    view,
    forBoss && { type: 'buy', item: 'star' },
    kits < 2 && { type: 'buy', item: 'kit' },
    spends && { type: 'buy', item: 'shell' },
    forBoss && { type: 'buy', item: 'mushroom' },
  );
}

/** The building that would help most in the duels to come, of those that he can pay for. */
function improve(view: View, champion: ChampionView): Command | null {
  const { buildings = [] } = champion;
  const commands = (view.content.buildings ?? [])
    .map(({ id }) => ({ type: 'build', building: id }) as const)
    .filter((command) => !view.refusal(command));
  const gain = ({ building }: Command<'build'>): number => {
    const { then, effects } = row(view.content.buildings!, building);
    const comfort = then || effects.some(({ on }) => on === 'home') ? 40 : 0;
    return (
      comfort +
      buildWorth(view, { ...champion, buildings: [...buildings, building] }) -
      buildWorth(view, champion)
    );
  };
  const best = least(commands, (command) => -gain(command));
  return best && gain(best) > 15 ? best : null;
}

/** From far off, a wave is worth a policy that does his build no harm. */
function insure(view: View, champion: ChampionView, { policies }: SagaView): Command | null {
  const { map, hero, homestead } = view;
  if (
    policies.length === 0 ||
    map.grid.steps(hero!.cell, homestead!.cottage) < 15 ||
    !dueHome(view, homestead!)
  )
    return null;
  const worth = ({ id, do: gives }: Policy): number =>
    buildWorth(view, { ...champion, policies: [...(champion.policies ?? []), id] }) +
    (gives ? 30 : 0);
  const best = least(policies, (policy) => -worth(policy))!;
  return worth(best) > buildWorth(view, champion) - 10
    ? { type: 'sign', n: policies.indexOf(best) + 1 }
    : null;
}

/** Pulls up a larder of plants, or shouts off one of grazers, while little of it is left to do. */
function starve(view: View, { guards: [lord], larder, centre }: SiteView): Command | null {
  const { map, hero } = view;
  const wanted = lord?.species.larder;
  if (
    !wanted ||
    !lord.fed ||
    larder! - wanted.needs > 6 ||
    map.grid.range(hero!.cell, centre) > wanted.range + 2
  )
    return null;
  const inLand = (cell: Cell): boolean =>
    map.grid.range(cell, centre) <= wanted.range && map.grid.range(cell, centre) > 4;
  const [nearest] = map
    .sightings(hero!.cell, 6, ({ id }) => id === wanted.species)
    .filter(({ cell }) => inLand(cell));
  // In one spell of three he does without, so that no larder can hold him for ever.
  if (!nearest || Math.floor(view.round / 30) % 3 === 2) return null;
  const direction = map.grid.directionTo(hero!.cell, nearest.cell);
  if (nearest.species.kind === 'plant' && direction) return { type: 'gather', direction };
  if (nearest.danger === 'none')
    return nearest.species.kind === 'plant'
      ? approach(view, {
          cell:
            map.grid.neighbours(nearest.cell).find((cell) => route(view, { cell }, false, 40)) ??
            nearest.cell,
        })
      : approach(view, nearest);
  return map.grid.range(hero!.cell, nearest.cell) <= 1
    ? firstLegal(view, { type: 'burn' })
    : approach(view, { cell: nearest.cell, range: 1 });
}

function meet(view: View, champion: ChampionView, pursuers: Sighting[]): Command | null {
  const [nearest] = pursuers;
  const { hpLeft } = prospectNow(view, pursuers.map(foeOf));
  const fresh = champion.hp * 10 >= champion.maxHp * 9;
  if (hpLeft < STAND && !fresh && view.homestead) return goHome(view, view.homestead);
  return standGround(view, champion, nearest!, hpLeft) ?? walkTo(view, nearest);
}

export function sagaMove(view: View, champion: ChampionView, saga: SagaView): Command | null {
  const { map, homestead, hero } = view;
  if (saga.offer) return answerOffer(view, saga.offer);
  const cleansing = ailing(view) > 12 && firstLegal(view, { type: 'heal' });
  if (cleansing) return cleansing;
  const atHome = map.placeAt(hero!.cell) === HOME;
  const pursuers = atHome ? [] : hunters(view);
  if (pursuers.length > 0) return meet(view, champion, pursuers);

  const site = nextSite(view);
  const forBoss = !site && champion.missingKeys.length === 0;
  const big = forBoss || site?.row.kind === 'den';
  if (saga.calendar?.yearLeft === 0) return { type: 'wait' };
  const purchase =
    shop(view, champion, forBoss) ??
    insure(view, champion, saga) ??
    (homestead?.beside ? improve(view, champion) : null);
  if (purchase) return purchase;
  if (homestead && (atHome || (!forBoss && dueHome(view, homestead)))) {
    const chore = keepHouse(view, champion, homestead);
    if (chore) return chore;
  } else if (homestead && needsHome(view, champion, big)) {
    return goHome(view, homestead);
  }
  const key = walkTo(
    view,
    map.finds().find(({ kind }) => kind === 'key'),
  );
  const errand = key ?? detour(view, champion, false) ?? (site && starve(view, site));
  if (errand) return errand;

  const quarry = monstersInSight(view).find((one) =>
    site ? one.site === site.id : champion.missingKeys.includes(one.species.id),
  );
  const heart = map.finds().find((find) => find.kind === 'cache' && find.discovery === site?.id);
  if (heart) return walkTo(view, heart);
  const goal =
    quarry ??
    (site ? { cell: site.centre, range: 1 } : forBoss ? goalOfPlace(view, LAIR) : null) ??
    monstersInSight(view)[0] ??
    huntingGround(view, (id) => champion.missingKeys.includes(id));
  if (goal && map.grid.steps(hero!.cell, goal.cell) <= (forBoss ? 1 : 12)) {
    const meal = refresh(
      view,
      { ...champion, armour: forBoss ? champion.armour : Infinity },
      false,
    );
    if (meal && meal.type !== 'heal' && !(meal.type === 'use' && meal.item !== 'chivalry'))
      return meal;
    const rests =
      champion.hp < champion.maxHp &&
      view.adjusted('rest', view.content.homestead.rest.anywhere ?? 0) > 0 &&
      (saga.calendar?.yearLeft ?? Infinity) > 40;
    if (rests && map.sightings(hero!.cell, 3).every(({ danger }) => danger !== 'attacks'))
      return { type: 'wait' };
  }
  return walkTo(view, goal) ?? walkTo(view, site && { cell: site.centre, range: 0 });
}

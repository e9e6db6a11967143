import { least } from '../../core/arithmetic';
import { bearing, type Cell } from '../../core/grid';
import { capitalised, counted, listed } from '../../core/words';
import { row } from '../../rules/registry';
import { HOME, LAIR } from '../../rules/world';
import type { ChampionView, View } from '../view/view';
import { Names } from './names';

/** " (SW)", or nothing on the spot. */
export function whichWay({ map, hero }: View, cell: Cell): string {
  const way = hero && bearing(map.grid.point(hero.cell), map.grid.point(cell));
  return way ? ` (${way})` : '';
}

function questGoal(view: View, champion: ChampionView, here: Cell): string {
  const { map, content } = view;
  const names = new Names(content);
  const places = map.places();
  const wayTo = (id: string): string => {
    const place = places.find((known) => known.id === id);
    return place ? whichWay(view, place.centre) : '';
  };
  const key = map.finds().find((find) => find.kind === 'key');
  if (key) return `Pick up ${names.keys([key.key])}${whichWay(view, key.cell)}.`;
  if (view.homestead && champion.hp * 2 < champion.maxHp) {
    return view.homestead.beside
      ? 'Rest here until you are healed.'
      : `You are hurt. Rest beside your cottage${wayTo(HOME)}.`;
  }
  const { missingKeys } = champion;
  if (missingKeys.length === 0)
    return `You hold every key. Face the Dragon in its lair${wayTo(LAIR)}.`;
  const toGo = `${counted(missingKeys.length, 'key')} to go.`;
  const bearers = (id: string): string[] =>
    content.locations
      .find((location) => location.id === id)
      ?.monsters.filter((kind) => missingKeys.includes(kind)) ?? [];
  const haunt = least(
    places.filter(({ id }) => bearers(id).length > 0),
    ({ centre }) => map.grid.steps(here, centre),
  );
  if (!haunt) return `${toGo} Find ${names.keys(missingKeys)}.`;
  const kinds = bearers(haunt.id);
  const who =
    kinds.length > 2 ? 'Their bearers' : capitalised(listed(kinds.map((id) => names.plural(id))));
  return `${toGo} ${who} haunt the ${row(content.locations, haunt.id).name}${wayTo(haunt.id)}.`;
}

/** The one line that says what to do next. */
export function describeGoal(view: View): string {
  const { hero, champion, status } = view;
  if (!hero || status !== 'playing') return 'The world goes on without you.';
  if (!champion) return 'Stay alive. Walk into the weak, eat guarana (!), and burn the strong.';
  return questGoal(view, champion, hero.cell);
}

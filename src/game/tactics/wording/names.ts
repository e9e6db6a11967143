import { capitalised, listed } from '../../../core/words';
import { rowOf } from '../../../rules/tactics/model/rows';
import {
  UNKNOWN_CAMP,
  HOME,
  LAIR,
  type CampState,
  type Find,
  type State,
} from '../../../rules/tactics/model/state';
import type { Content, Relic } from '../../../rules/tactics/model/tables';
import { PRIZE_WITHIN } from '../../../rules/tactics/hero/finds';
import { fullHpOf } from '../../../rules/tactics/year/tribute';
import { isHall } from '../routes';

import { kindOf } from '../../../rules/tactics/effects/mushrooms';

/** "you", "the goblin". */
export function the({ species }: Content, id: string): string {
  const { name, role } = rowOf(species, id);
  return role === 'hero' ? 'you' : `the ${name}`;
}

export const an = (name: string): string => `${/^[aeiou]/i.test(name) ? 'an' : 'a'} ${name}`;

/** A row's sentence, with the fields that it names in braces filled in from the row or its first move. */
export function aboutRow(row: { about?: string; moves?: readonly object[] }): string {
  const [own, move] = [row, row.moves?.[0] ?? {}] as Record<string, unknown>[];
  return (row.about ?? '').replace(/\{(\w+)\}/g, (whole, name: string) => {
    const value = own![name] ?? move![name];
    return typeof value === 'number' ? String(value) : whole;
  });
}

/** "red mushroom", and "red mushroom (fire)" once he knows it. */
export function mushroomName(known: State, colour: string): string {
  const kind = known.tried.includes(colour) && kindOf(known, colour);
  return `${colour} mushroom${kind ? ` (${kind.name})` : ''}`;
}

export function aboutMushroom(known: State, colour: string): string {
  const kind = known.tried.includes(colour) && kindOf(known, colour);
  const untried = known.content.mushrooms.kinds.filter((row) =>
    known.tried.every((other) => kindOf(known, other) !== row),
  );
  return kind
    ? `It ${kind.about}.`
    : `Unknown: ${listed(
        untried.map(({ name }) => name),
        'or',
      )}.`;
}

const FINDS: Record<Exclude<Find['kind'], 'mushroom'>, [name: string, about: string]> = {
  relic: ['relic', 'Step on it, and choose one of three.'],
  seeds: ['pouch of seeds', 'Each grows a tree at once.'],
  kit: ['repair kit', 'It mends all of your armour.'],
  flask: ['flask charge', 'One more drink.'],
};

export function findName(known: State, { kind, colour = '', family }: Find): string {
  if (family) return `${family} relic`;
  return kind === 'mushroom' ? mushroomName(known, colour) : FINDS[kind][0];
}

export function aboutFind(known: State, { kind, colour = '' }: Find): string {
  return kind === 'mushroom' ? aboutMushroom(known, colour) : FINDS[kind][1];
}

export function campName({ camps, sites }: Content, id: string): string {
  return [...camps, ...sites].find((row) => row.id === id)?.name ?? capitalised(id);
}

export const plural = (name: string): string =>
  /(sheep|man)$/.test(name)
    ? name.replace(/man$/, 'men')
    : `${name.replace(/f$/, 've').replace(/(x|ch)$/, '$1e')}s`;

/** "Dark Forest", "Home". `article` goes before all but the last. */
export function placeName({ locations }: Content, id: string, article: string = ''): string {
  if (id === HOME) return article ? 'home' : 'Home';
  return article + (id === LAIR ? "Dragon's lair" : rowOf(locations, id).name);
}

/** "4 Health", "2 Chivalry". */
export function countCrops({ home }: Content, crops: readonly string[]): string[] {
  return home.crops.flatMap(({ id, name }) => {
    const count = crops.filter((other) => other === id).length;
    return count > 0 ? `${count} ${name}` : [];
  });
}

/** "Camp: fire relic", "Snare: supplies", "Goblin King's hall". */
export function landmarkName(known: State, camp: CampState): string {
  const { content, finds, grid } = known;
  if (isHall(known, camp)) {
    const species = rowOf(content.species, rowOf(content.sites, camp.id).lord!);
    const lord = { species, camp: known.camps.indexOf(camp), cell: camp.sign };
    return `${species.name}, ${fullHpOf(known, lord)} HP`;
  }
  const relic = finds.find(
    ({ kind, cell }) => kind === 'relic' && grid.range(cell, camp.sign) <= PRIZE_WITHIN,
  );
  return `${camp.id === UNKNOWN_CAMP ? 'Camp' : campName(content, camp.id)}: ${relic ? findName(known, relic) : 'supplies'}`;
}

/** Its sentence, and how often its verb can be used. */
export function aboutRelic({ about, action }: Relic): string {
  return action?.every ? `${about} Once in ${action.every} rounds.` : about;
}

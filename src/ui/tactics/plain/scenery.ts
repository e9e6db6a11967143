// What stands still: the ground that matters, things, finds, smoke and the banner.
import type { Cell } from '../../../core/grid';
import { capitalised } from '../../../core/words';
import { isHall, landmarksOf } from '../../../game/tactics/routes';
import type { View } from '../../../game/tactics/view';
import { campName, findName } from '../../../game/tactics/wording/names';
import { isHero } from '../../../rules/tactics/model/actors';
import { groundAt } from '../../../rules/tactics/model/board';
import { UNKNOWN_CAMP, type Find, type State } from '../../../rules/tactics/model/state';
import { isActive } from './creatures';
import { grouped } from './grouped';
import { addressOf, bearingOf, nearestFirst, offsetOf, stepsTo, type Locate } from './places';

interface Feature {
  name: string;
  cell: Cell;
  /** It grows in patches, so its nearest cell stands for the rest. */
  patchy?: boolean;
}

function featuresOf({ known, sensed }: View): Feature[] {
  const grounds = [...sensed].flatMap((cell): Feature[] => {
    const { name, about, height } = groundAt(known, cell);
    return about ? [{ name, cell, patchy: height === 'flat' }] : [];
  });
  const things = known.actors.filter((one) => !isHero(one) && !isActive(one) && !one.intent);
  return [
    ...[...known.fires.keys()].map((cell) => ({ name: 'fire', cell })),
    ...things.map(({ species, cell }) => ({ name: species.name, cell })),
    ...grounds,
  ];
}

/** A sentence for each kind, nearest first: "Borsch: 2 right; 3 left 1 up; 2 more." */
function describeFeatures(known: State, features: Feature[], most: number, at: Locate): string[] {
  const kinds = grouped(nearestFirst(known, features), ({ name }) => name);
  return [...kinds].map(([name, all]) => {
    const { patchy, cell } = all[0]!;
    if (patchy && stepsTo(known, cell) === 0) return `${capitalised(name)}: under you.`;
    if (patchy) return `${capitalised(name)}: ${all.length > 1 ? 'from ' : ''}${at(known, cell)}.`;
    const more = all.length > most ? [`${all.length - most} more`] : [];
    const places = all.slice(0, most).map((feature) => at(known, feature.cell));
    return `${capitalised(name)}: ${[...places, ...more].join('; ')}.`;
  });
}

const NEARBY = { steps: 5, most: 3 };
const MOST_LOOKED_AT = 8;

/** What could be used within the next round or two, in one line. */
export function describeNearby(view: View): string[] {
  const { known } = view;
  const near = featuresOf(view).filter((feature) => isNearby(known, feature));
  const sentences = describeFeatures(known, near, NEARBY.most, offsetOf);
  return sentences.length > 0 ? [sentences.join(' ')] : [];
}

export function describeScenery(view: View): string[] {
  return describeFeatures(view.known, featuresOf(view), MOST_LOOKED_AT, addressOf);
}

export const isNearby = (known: State, { cell }: { cell: Cell }): boolean =>
  stepsTo(known, cell) <= NEARBY.steps;

export function describeFinds(known: State, finds: readonly Find[] = known.finds): string[] {
  const features = finds.map((find) => ({ name: findName(known, find), cell: find.cell }));
  return describeFeatures(known, features, MOST_LOOKED_AT, addressOf);
}

function landmarks(known: State): (Feature & { banner: boolean })[] {
  const all = landmarksOf(known).map((camp) => {
    const banner = isHall(known, camp);
    const owner = camp.id === UNKNOWN_CAMP ? '' : ` of the ${campName(known.content, camp.id)}`;
    return { name: `${banner ? 'Banner' : 'Smoke'}${owner}`, cell: camp.sign, banner };
  });
  return nearestFirst(known, all);
}

/** The nearest smoke, and the banner. */
export function describeBearings(known: State): string[] {
  const all = landmarks(known);
  const [smoke, banner] = [all.find((one) => !one.banner), all.find((one) => one.banner)];
  return [
    ...(smoke ? [`Nearest smoke: ${bearingOf(known, smoke.cell)}.`] : []),
    ...(banner ? [`Banner: ${bearingOf(known, banner.cell)}.`] : []),
  ];
}

export function describeLandmarks(known: State): string[] {
  return landmarks(known).map(({ name, cell }) => `${name}: ${addressOf(known, cell)}.`);
}

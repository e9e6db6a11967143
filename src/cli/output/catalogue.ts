// A seed's catalogue as text and as a CSV row. Both speak in ids, which scripts and flags take.
import { capitalised, printable } from '../../core/words';
import type { Catalogue, Entry, Guard } from '../../game/catalogue/catalogue';
import { nearestFirst } from '../../game/catalogue/spots';
import type { Prize } from '../../game/old-saga/prizes';
import { idsOf } from '../../rules/tables/registry';
import { HOME } from '../../rules/world/place-names';
import type { Field } from './csv';
import { censusText, type Ink } from './for-people';

type Line = Entry & { kind: string; guards?: Guard[]; prizes?: Prize[] };

/** A lord who has a den is told of there. */
function linesOf({ places, discoveries, lords, sites }: Catalogue): Line[] {
  const strays = lords.filter(({ site }) => site === null);
  return nearestFirst<Line>([
    ...places
      .filter(({ id }) => id !== HOME)
      .map((place) => ({ ...place, kind: 'place', guards: place.monsters })),
    ...discoveries.map((discovery) => ({ ...discovery, kind: 'discovery' })),
    ...strays.map((lord) => ({ ...lord, kind: 'lord' })),
    ...sites,
  ]);
}

const guardText = ({ id, mutation }: Guard): string => (mutation ? `${mutation} ${id}` : id);

const prizeText = ({ id, then }: Prize): string =>
  then ? `${id} (then ${idsOf(then).join(', ')})` : id;

function tableOf(lines: readonly Line[], ink: Ink): string[] {
  const width = Math.max(...lines.map(({ id }) => id.length));
  return lines.flatMap(({ id, kind, steps, bearing, guards = [], prizes = [] }) => {
    const way = `${String(steps ?? '-').padStart(4)} ${(bearing ?? '').padEnd(2)}`;
    const head = `${way}  ${id.padEnd(width)}  ${kind.padEnd('discovery'.length)}`;
    const [first = '', ...more] = [
      guards.length > 0 ? `${ink.dim('held by')} ${guards.map(guardText).join(', ')}` : [],
      prizes.length > 0 ? `${ink.dim('offers')} ${prizes.map(prizeText).join(', ')}` : [],
    ].flat();
    const below = more.map((text) => `${' '.repeat(head.length)}  ${text}`);
    return [`${head}  ${first}`.trimEnd(), ...below];
  });
}

/** One paragraph, so that `awk -v RS=` can pick out whole seeds. */
export function catalogueText(catalogue: Catalogue, ink: Ink): string {
  const { mode, seed, width, height, land, dragon, lords, pedlarRelics, talents, hero } = catalogue;
  const facts = {
    Dragon: dragon,
    Lords: idsOf(lords).join(', '),
    "The pedlar's relics": pedlarRelics.join(', '),
    [`The ${hero}'s first talents`]: talents.join(', '),
  };
  const lines = linesOf(catalogue);
  return `${[
    ink.bold(
      `${capitalised(mode)}, seed ${printable(seed)}: ${width}x${height}${land ? `, ${land}` : ''}`,
    ),
    ...Object.entries(facts).flatMap(([name, text]) => (text ? `${name}: ${text}` : [])),
    ...(lines.length > 0 ? ['Steps from the start:', ...tableOf(lines, ink)] : []),
    `On the board: ${censusText(catalogue)}`,
  ].join('\n')}\n\n`;
}

const withSteps = (entries: readonly Entry[]): string =>
  entries.map(({ id, steps }) => `${id}:${steps ?? ''}`).join(' ');

function sagaColumns(catalogue: Catalogue): Record<string, Field> {
  const { mode, ordeal, dragon, lords, sites, pedlarRelics, talents } = catalogue;
  if (mode !== 'saga') return {};
  const prizes = linesOf(catalogue).flatMap(({ id: from, prizes = [] }) =>
    prizes.flatMap((prize) => [prize, ...(prize.then ?? [])]).map(({ id }) => `${from}:${id}`),
  );
  return {
    ordeal,
    dragon,
    lords: withSteps(lords),
    sites: withSteps(sites),
    prizes: prizes.join(' '),
    pedlarRelics: pedlarRelics.join(' '),
    talents: talents.join(' '),
  };
}

/** Every seed has the same places, so each of them gets a column. */
export function catalogueRow(catalogue: Catalogue): Record<string, Field> {
  const { seed, mode, land, places, discoveries } = catalogue;
  const away = places.filter(({ id }) => id !== HOME);
  return {
    seed,
    mode,
    land,
    ...Object.fromEntries(away.map(({ id, steps }) => [`${id}Steps`, steps])),
    discoveries: withSteps(discoveries),
    ...sagaColumns(catalogue),
  };
}

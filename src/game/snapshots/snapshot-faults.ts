import { hasEffects } from '../../rules/combat/bout';
import type { Choice } from '../../rules/old-saga/tables';
import { allKeys, idsOf, ofKind } from '../../rules/tables/registry';
import type { Content, Species } from '../../rules/tables/tables';
import { HOME, LAIR } from '../../rules/world/place-names';
import { TERRAIN, terrainOfLetter } from '../../rules/world/terrain';
import { MODES } from '../modes';
import { RING_SIDE } from '../worlds/ring';
import type { OrganismRecord, Snapshot } from './snapshot-schema';

function* boardFaults({ terrain, memory, mode }: Snapshot): Generator<string> {
  const width = terrain[0]!.length;
  const longest = MODES[mode].board?.longestSide ?? RING_SIDE;
  if (Math.max(width, terrain.length) > longest) yield `the board has a side over ${longest}`;
  if (terrain.some((row) => row.length !== width)) yield 'the rows of terrain differ in length';
  const stray = [...new Set(terrain.join(''))].find((letter) => !terrainOfLetter(letter));
  if (stray) yield `"${stray}" is not a kind of terrain`;
  const fits =
    memory?.length === terrain.length &&
    memory.every((row) => /^[ -~]*$/.test(row) && row.length === width);
  if (memory && !fits) yield 'the memory does not match the board';
}

function partsFault(record: OrganismRecord, species: Species, state: Snapshot): string | null {
  const { life, vitals, mind } = record;
  const wild = species.kind === 'animal' || species.kind === 'plant' || species.kind === 'lifeform';
  const human = species.kind === 'human';
  const needs = {
    life: [life, species.kind === 'animal' && state.ecology === 'living'],
    vitals: [vitals, human ? MODES[state.mode].heroic : !wild],
    mind: [mind, species.kind === 'monster' || species.kind === 'insurer'],
  };
  for (const [part, [has, wanted]] of Object.entries(needs)) {
    if (Boolean(has) !== wanted) return `${wanted ? 'lacks' : 'should have no'} "${part}"`;
  }
  if (species.kind === 'lifeform' && !state.released?.individuals[record.id])
    return 'has no energy';
  if (human !== (record === state.hero?.body)) return 'is out of place: only the hero is human';
  if (vitals && (vitals.hp > vitals.maxHp || vitals.mp > vitals.maxMp))
    return 'is over its maximum';
  return vitals?.hp === 0 && !(human ? state.hero?.fall : mind?.aim === 'fleeing')
    ? 'has no hit points left'
    : null;
}

function* organismFaults(state: Snapshot, content: Content): Generator<string> {
  const letters = state.terrain.join('');
  const kinds = new Map(content.species.map((species) => [species.id, species]));
  const taken = new Uint8Array(letters.length);
  const ids = new Set<number>();
  for (const record of state.hero ? [state.hero.body, ...state.organisms] : state.organisms) {
    const { id, cell } = record;
    const who = `${record.species} ${id}`;
    const species = kinds.get(record.species);
    const terrain = terrainOfLetter(letters[cell] ?? '');
    if (!species) yield `"${record.species}" is not a known species`;
    else if (!terrain || (record.mind?.home ?? 0) >= letters.length)
      yield `${who} is off the board`;
    else if (
      !TERRAIN[terrain].passable &&
      terrain !== 'gate' &&
      !(terrain === 'water' && state.saga?.year)
    )
      yield `${who} is inside ${TERRAIN[terrain].name}`;
    else if (id >= state.nextId || ids.size === ids.add(id).size)
      yield `the id of ${who} is not unique`;
    else if (partsFault(record, species, state))
      yield `${who} ${partsFault(record, species, state)}`;
    const onBoard = record !== state.hero?.body || !state.hero.fall;
    if (onBoard && taken[cell]!++ > 0) yield `two organisms share cell ${cell}`;
  }
}

function* questFaults(state: Snapshot, content: Content): Generator<string> {
  const { hero, duel, places, finds, crops, pedlar, quest, homestead, organisms } = state;
  const has = (table: readonly { id: string }[], name: string): boolean =>
    table.some(({ id }) => id === name);
  const size = state.terrain.length * state.terrain[0]!.length;
  const cells = [
    ...[...places, ...(state.saga?.sites ?? [])].map(({ centre }) => centre),
    ...[...finds, ...crops, ...(homestead?.spots ?? []), ...(pedlar ? [pedlar] : [])].map(
      ({ cell }) => cell,
    ),
  ];
  if ([...cells, homestead?.cottage ?? 0].some((cell) => cell >= size))
    yield 'a place is off the board';
  const lost = places.find(({ id }) => id !== HOME && id !== LAIR && !has(content.locations, id));
  if (lost) yield `"${lost.id}" is not a known place`;
  if (
    quest?.replacements.some(({ place }) => !has(places, place) || !has(content.locations, place))
  ) {
    yield 'a monster is due in a place that is not a location';
  }
  if (homestead && homestead.hp > content.homestead.cottageHp)
    yield 'the cottage is over its maximum';
  if (
    finds.some(
      (find) =>
        find.kind === 'cache' &&
        !has([...content.discoveries, ...(state.saga?.sites ?? [])], find.discovery),
    )
  )
    yield 'a cache belongs to no known discovery';
  if (!hero) return yield 'it has no hero';
  const { sheet, fall } = hero;
  if (Boolean(sheet) !== MODES[state.mode].heroic)
    yield `its hero does not suit ${state.mode} mode`;
  if (
    !sheet &&
    (quest ||
      homestead ||
      duel ||
      pedlar ||
      finds.length + crops.length > 0 ||
      organisms.some(({ vitals }) => vitals))
  )
    yield 'it has parts of another mode';
  if (fall?.by && !has(content.species, fall.by)) yield `"${fall.by}" is not a known species`;
  if (sheet && !has(content.heroes, sheet.class)) yield `"${sheet.class}" is not a known hero`;
  if (sheet && sheet.level > content.duel.topLevel)
    yield `level ${sheet.level} is above the highest`;
  const beaten = Object.keys(sheet?.duelsWon ?? {}).find((id) => !has(content.species, id));
  if (beaten) yield `"${beaten}" is not a known species`;
  const keys = [
    ...(sheet?.keys ?? []),
    ...finds.flatMap((find) => ('key' in find ? [find.key] : [])),
  ];
  if (keys.some((key) => !allKeys(content).includes(key)) || new Set(keys).size < keys.length) {
    yield 'its keys are not the keys of this valley';
  }
  const enemy = content.species.find(
    ({ id }) => id === organisms.find((record) => record.id === duel?.enemy)?.species,
  );
  if (duel && enemy?.kind !== 'monster') yield 'its duel is not with a monster';
  if (duel && Boolean(duel.tactics) !== hasEffects(content))
    yield 'its duel does not suit its tables';
  if (enemy?.kind === 'monster' && (duel?.tactics?.phase ?? 0) > (enemy.phases?.length ?? 0))
    yield 'its duel is in a phase that the monster lacks';
}

/** Ids that the tables lack. */
function* idFaults(
  { hero, organisms, quest, saga, pedlar }: Snapshot,
  content: Content,
): Generator<string> {
  const everyone = hero ? [hero.body, ...organisms] : organisms;
  const offered = (wanted: Choice['kind']): string[] =>
    idsOf(
      Object.values(saga?.prizes ?? {})
        .flat()
        .filter(({ kind }) => kind === wanted),
    );
  if (Boolean(saga) !== Boolean(content.saga)) yield 'its saga does not suit its tables';
  if ((saga?.ordeal ?? 0) > (content.ordeals?.length ?? 0))
    yield 'it has an ordeal that its tables lack';
  const needsYear = saga?.year || saga?.fires || everyone.some(({ mind }) => mind?.grown);
  if (needsYear && !(content.year && content.seasons && saga?.year))
    yield 'it has a year that its tables lack';
  const uses: [
    what: string,
    table: readonly { id: string }[] | undefined,
    ids: readonly string[] | undefined,
  ][] = [
    [
      'status',
      content.statuses,
      everyone.flatMap(({ vitals }) => Object.keys(vitals?.statuses ?? {})),
    ],
    ['mutation', content.mutations, everyone.flatMap(({ mind }) => mind?.mutation ?? [])],
    ['relic', content.relics, [...(hero?.sheet?.relics ?? []), ...offered('relic')]],
    [
      'talent',
      content.talents,
      [...(hero?.sheet?.talents ?? []), ...(saga?.talents ?? []), ...offered('talent')],
    ],
    ['achievement', content.achievements, saga?.achievements],
    ['gift', content.gifts, offered('gift')],
    ['site', content.sites, idsOf(saga?.sites)],
    ['site', saga?.sites, everyone.flatMap(({ mind }) => mind?.site ?? [])],
    [
      'offer',
      Object.keys(saga?.prizes ?? {}).map((id) => ({ id })),
      saga?.offers.flatMap((from) => from ?? []),
    ],
    ['policy', content.policies, [...(hero?.sheet?.policies ?? []), ...(saga?.policies ?? [])]],
    ['building', content.buildings, hero?.sheet?.buildings],
    ['relic', content.relics, pedlar?.relic ? [pedlar.relic] : []],
    ['mutation', content.mutations, saga?.duels.flatMap(({ mutation }) => mutation ?? [])],
    ['monster', content.species, saga?.duels.map(({ enemy }) => enemy)],
    ['monster', ofKind(content, 'monster'), [...(quest?.keys ?? []), ...(quest?.bosses ?? [])]],
  ];
  for (const [what, table, ids = []] of uses) {
    const unknown = ids.find((id) => !idsOf(table).includes(id));
    if (unknown) yield `"${unknown}" is not a known ${what}`;
  }
}

/** What makes no sense in a saved state that has the right shape. Only the first is reliable. */
export function* snapshotFaults(state: Snapshot, content: Content): Generator<string> {
  if (Object.values(state.dice).some((words) => words.every((word) => word === 0))) {
    yield 'a random generator is all zeros';
  }
  yield* boardFaults(state);
  yield* organismFaults(state, content);
  yield* questFaults(state, content);
  yield* idFaults(state, content);
}

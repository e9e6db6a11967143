// What is sound in the tables, but can never be met or never works.
import { listed, quoted } from '../../core/words';
import type { ContentFault } from '../../rules/tables/content-faults';
import type { Content, Deed, Effect } from '../../rules/tactics/model/tables';
import { deedsIn, effectsIn, mentionsIn, type Path } from './content-parts';
import { cellsDrawn } from './site-faults';

type Trigger = Effect['on'];
type Verb = keyof Deed;

const SPECIES_HEARS: Trigger[] = ['struck', 'kill', 'death'];
const NO_RELIC_HEARS: Trigger[] = ['struck', 'death'];
/** These happen to nobody but the bearer. */
const UNTARGETED: Trigger[] = ['gain', 'set-out', 'step', 'plant', 'alarm', 'clear', 'death'];

const ALONG_A_WAY: Verb[] = ['push', 'hurl', 'pull'];
const TO_THE_LIVING: Verb[] = ['damage', 'spin', 'hold', 'stun', 'sleep', 'rage', 'open', 'heal'];
const TO_A_TARGET: Verb[] = [...ALONG_A_WAY, ...TO_THE_LIVING, 'swap', 'sap'];

function* unplaced(content: Content): Generator<ContentFault> {
  const drawn = content.sites.flatMap((site) => cellsDrawn(content, site));
  const placed = new Set([
    ...mentionsIn(content).flatMap(({ id, places }) => (places ? id : [])),
    ...drawn.flatMap(({ meaning = {} }) =>
      'ground' in meaning ? meaning.ground : 'species' in meaning ? meaning.species.id : [],
    ),
  ]);
  const fault = (path: Path, cure: string): ContentFault => ({
    path,
    problem: 'is placed by nothing',
    cure,
  });
  const asToy = 'add it to the "toys" of a camp, or draw it in a site';
  for (const { id } of content.grounds.slice(1))
    if (!placed.has(id)) yield fault(['grounds', id], asToy);
  const [asMember, inHall] = [
    'add it to the "members" of a camp',
    'draw it in a site whose "lord" it is',
  ];
  const cures = {
    common: asMember,
    summoned: asMember,
    lord: inHall,
    dragon: inHall,
    insurer: 'add it to the "waves" of a siege',
    beast: asToy,
    thing: asToy,
  };
  for (const { id, role } of content.species)
    if (role !== 'hero' && role !== 'tree' && !placed.has(id))
      yield fault(['species', id], cures[role]);
}

function* idleVerbs(path: Path, deed: Deed, verbs: Verb[], lack: string): Generator<ContentFault> {
  for (const verb of verbs.filter((name) => name in deed))
    yield {
      path: [...path, verb],
      problem: `never works, since ${lack}`,
      cure: 'move or remove it',
    };
}

function* idleEffects(content: Content): Generator<ContentFault> {
  for (const { path, part } of effectsIn(content)) {
    const [[table], { on }, verbs] = [path, part, [...path, 'do']];
    const ofSpecies = table === 'species';
    const never = (cure: string): ContentFault => ({
      path: [...path, 'on'],
      problem: `is "${on}", which never comes here`,
      cure,
    });
    if (ofSpecies && !SPECIES_HEARS.includes(on))
      yield never(`a species hears only ${listed(SPECIES_HEARS.map(quoted))}`);
    else if (!ofSpecies && NO_RELIC_HEARS.includes(on)) yield never('only a species hears it');
    else if (table === 'ordeals' && on === 'gain') yield never('an ordeal is never gained');
    else if (UNTARGETED.includes(on))
      yield* idleVerbs(verbs, part.do, TO_A_TARGET, `"${on}" has no target`);
    else if (on === 'kill') {
      yield* idleVerbs(verbs, part.do, ALONG_A_WAY, '"kill" has no direction');
      if (!ofSpecies) yield* idleVerbs(verbs, part.do, TO_THE_LIVING, 'its target is dead');
    }
  }
  for (const { path, part } of deedsIn(content)) {
    const field = path.at(-1);
    if (field === 'onCell' || field === 'after' || (field === 'do' && path.at(-3) === 'phases'))
      yield* idleVerbs(path, part, TO_A_TARGET, `"${field}" has no target`);
    if (field === 'onEnter') yield* idleVerbs(path, part, ALONG_A_WAY, 'ground has no direction');
  }
}

export function* idleRows(content: Content): Generator<ContentFault> {
  yield* unplaced(content);
  yield* idleEffects(content);
}

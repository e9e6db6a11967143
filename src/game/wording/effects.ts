// Effects, moves and statuses in words, written from their rows.
import { capitalised, listed } from '../../core/words';
import type { DuelAction, MoveKind } from '../../rules/combat/kinds';
import type { Aid, HeroClass, Monster, MonsterMove } from '../../rules/combat/tables';
import { CONDITIONS } from '../../rules/effects/conditions';
import type { ConditionValues, Effect, Source, Stacks, Voice } from '../../rules/effects/effect';
import { verbsOf } from '../../rules/effects/matching';
import { statusesOf } from '../../rules/effects/statuses';
import type { StatusRow } from '../../rules/effects/tables';
import { TRIGGERS } from '../../rules/effects/triggers';
import type { Good } from '../../rules/hero/goods';
import { row } from '../../rules/tables/registry';
import type { Content } from '../../rules/tables/tables';
import type { Vitals } from '../../rules/world/state';
import { GOOD_NAMES, goodsName, type Names } from './names';

const ACTION_WORDS: Record<DuelAction, string> = {
  light: 'light attacks',
  heavy: 'heavy attacks',
  defend: 'Defend',
  heal: 'Heal',
  special: 'the special',
  flask: 'the flask',
  repair: 'a repair kit',
  flee: 'fleeing',
  circle: 'circling',
  burn: 'Burn',
  shout: 'a shout',
  use: 'an item',
};

const MANNER_WORDS: Record<string, string> = {
  fight: 'bites',
  poison: 'poisonous plants',
  aura: 'sap',
  burn: 'Burn',
  blow: 'an attack',
  reflection: 'reflection',
  thorns: 'thorn trees',
  shout: 'shouts',
  shell: 'shells',
  boomerang: 'boomerangs',
  status: 'statuses',
  effect: 'effects',
  toll: 'tolls',
  heal: 'Heal',
  flask: 'the flask',
  special: 'the special',
  crop: 'crops',
  mushroom: 'mushrooms',
};

const MOVE_WORDS: Partial<Record<MoveKind, string>> = {
  windup: 'a wind-up',
  venom: 'venom',
  acid: 'acid',
  steal: 'a theft',
};

/** Whose row it is: "the enemy" is a hero's word, and a monster's foe is "you". */
type Owner = 'hero' | 'monster' | 'anyone';

function voiceOf(content: Content, owner: Owner, heroClass?: HeroClass): Voice {
  return {
    foe: { hero: 'the enemy', monster: 'you', anyone: 'the foe' }[owner],
    name(kind, id, count = 1) {
      if (kind === 'status') return row(content.statuses!, id).name.toLowerCase();
      if (kind === 'species') return row(content.species, id).plural.toLowerCase();
      if (kind === 'goods') return count === 1 ? GOOD_NAMES[id as Good] : goodsName(id as Good);
      if (kind === 'moveKinds') return MOVE_WORDS[id as MoveKind] ?? `a ${id}`;
      if (id === 'special' && heroClass) return heroClass.special.name;
      return (kind === 'actions' ? ACTION_WORDS[id as DuelAction] : MANNER_WORDS[id]) ?? id;
    },
  };
}

function verbWords(verbs: Effect['do'], voice: Voice): string {
  return (
    verbsOf(verbs)
      .map(([verb, value]) => verb.words(value, voice))
      .join(', ') || 'nothing'
  );
}

function partsOf(effect: Effect, voice: Voice): { subject: string | undefined; outcome: string } {
  const conditions = (Object.keys(CONDITIONS) as (keyof ConditionValues)[]).filter(
    (name) => effect.if?.[name] !== undefined,
  );
  const words = (subject: boolean): string[] =>
    conditions
      .filter((name) => Boolean(CONDITIONS[name].subject) === subject)
      .map((name) => CONDITIONS[name].words(effect.if![name] as never, voice));
  const each = [
    effect.per && ` for each ${voice.name('status', effect.per)}`,
    effect.perFoe && ` for each ${voice.name('status', effect.perFoe)} on ${voice.foe}`,
  ];
  return {
    subject: words(true).join(' of ') || undefined,
    outcome: [verbWords(effect.do, voice) + each.filter(Boolean).join(''), ...words(false)]
      .join(', ')
      .replace(/(unless .*), unless /, '$1 or '),
  };
}

/** Plainer words for a number that is always nothing. */
const IMMUNITY: Partial<Record<Effect['on'], (what: string, isSource: boolean) => string>> = {
  receive: (what, isSource) => (isSource ? `No status from ${what}` : `Immune to ${what}`),
  suffer: (what) => `No damage from ${what}`,
  prey: (what) => `Never hunted by ${what}`,
  cost: (what) => `No MP cost for ${what}`,
};

/** "On a hit with heavy attacks: inflict 2 bleeding." */
function describeEffect(
  content: Content,
  effect: Effect,
  owner: Owner,
  heroClass?: HeroClass,
): string {
  const { subject, outcome } = partsOf(effect, voiceOf(content, owner, heroClass));
  // A status comes from a species, and is not one.
  const from = effect.on === 'receive' && effect.if?.by && !effect.if.status;
  const what = TRIGGERS[effect.on].words(from ? `statuses from ${subject}` : subject);
  const spared = effect.do.set === 0 && outcome === 'none' && subject && IMMUNITY[effect.on];
  return spared ? `${spared(subject, Boolean(from))}.` : `${capitalised(what)}: ${outcome}.`;
}

export function describeEffects(
  content: Content,
  { effects = [] }: Source,
  owner: Owner,
  heroClass?: HeroClass,
): string {
  return effects.map((effect) => describeEffect(content, effect, owner, heroClass)).join(' ');
}

/** What a move does besides its damage. `next` is the move after it in its list. */
export function describeRiders(content: Content, move: MonsterMove, next?: MonsterMove): string {
  const voice = voiceOf(content, 'monster');
  const effects = (move.effects ?? []).map((effect) => {
    const { subject, outcome } = partsOf(effect, voice);
    // That a move does its work when it is made goes without saying.
    return effect.on === 'act' && !subject
      ? `${capitalised(outcome)}.`
      : describeEffect(content, effect, 'monster');
  });
  return [
    move.kind === 'windup' &&
      next &&
      `${next.name} follows${next.damage ? `, for ${describeDamage(next)}` : ''}.`,
    move.kind === 'charge' && content.tolls && 'It drives you back, and misses if you circle.',
    move.unblockable && 'It cannot be blocked.',
    ...effects,
  ]
    .filter(Boolean)
    .join(' ');
}

const describeDamage = ({ damage, hits = 1 }: MonsterMove): string =>
  hits > 1 ? `${hits}×${damage}` : `${damage}`;

/** "Bite for 6. On a hit: inflict 3 poison." for each of a list of moves. */
export function describeMoves(content: Content, moves: readonly MonsterMove[]): string[] {
  return moves.map((move, index) =>
    [
      `${move.name}${move.damage === undefined ? '' : ` for ${describeDamage(move)}`}${move.needsNerve ? ', while it has nerve' : ''}.`,
      describeRiders(content, move, moves[index + 1]),
    ]
      .join(' ')
      .trim(),
  );
}

/** "Arrow for 4", "Mend: heal 8". `damage` is what it would do now, if that is known. */
export function describeAid(
  content: Content,
  aid: Aid,
  damage: number | undefined = aid.damage,
): string {
  const deeds = aid.do ? `: ${verbWords(aid.do, voiceOf(content, 'monster'))}` : '';
  return `${aid.name}${aid.damage ? ` for ${damage}` : ''}${deeds}`;
}

export function describeStatus(content: Content, status: StatusRow): string {
  const fading = status.lasting
    ? 'It fades only outside a duel.'
    : `It fades by ${status.fades} a round.`;
  return `${describeEffects(content, status, 'anyone')} ${fading}`;
}

/** ["Poison 3", "Weak 1"]. */
export function statusLabels(content: Content, vitals: Vitals): string[] {
  return statusesOf(content, vitals).map(([{ name }, stacks]) => `${name} ${stacks}`);
}

/** "2 poison and 1 weak". */
export function describeStacks(content: Content, stacks: Stacks): string {
  return listed(
    Object.entries(stacks).map(
      ([id, count]) => `${count} ${row(content.statuses!, id).name.toLowerCase()}`,
    ),
  );
}

/** "Mend 10 armour, +2 repair kits." */
export function describeVerbs(content: Content, verbs: Effect['do']): string {
  return `${capitalised(verbWords(verbs, voiceOf(content, 'hero')))}.`;
}

/** "Feast, while 6 sheep are within 9 cells (now 13). Each turn of a duel: heal 6." */
export function describeLarder(names: Names, { larder }: Monster, count?: number | null): string {
  if (!larder) return '';
  const { name, needs, species, range } = larder;
  const { tribute } = names.content.saga ?? {};
  const leavings = tribute ? ` Slain fed, it gives the ${names.boss} ${tribute}% more HP.` : '';
  const now = typeof count === 'number' ? ` (now ${count}${count < needs ? ': starved' : ''})` : '';
  return `${name}, while ${needs} ${names.plural(species)} are within ${range} cells of its post${now}. ${describeEffects(names.content, larder, 'monster')}${leavings}`;
}

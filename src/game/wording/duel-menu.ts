import { sum } from '../../core/arithmetic';
import type { Bout } from '../../rules/combat/bout';
import { obstacleName, tollOf } from '../../rules/combat/drives';
import { isFree } from '../../rules/combat/exchange';
import { behind, type Fighter } from '../../rules/combat/ground';
import { BEST_LUCK, WORST_LUCK } from '../../rules/combat/luck';
import { announcedMove } from '../../rules/combat/monster-moves';
import { costOf } from '../../rules/combat/self-care';
import type { Hit } from '../../rules/combat/sparring';
import type { MonsterMove } from '../../rules/combat/tables';
import { isMissile, isProvision } from '../../rules/items/items';
import { isUnique } from '../../rules/monsters/nature';
import type { DuelCommand, Refusal } from '../../rules/round/commands';
import type { EventType, GameEvent } from '../../rules/round/events';
import { idsOf } from '../../rules/tables/registry';
import { harmTo, preview, type Preview } from '../advisor/preview';
import type { DuelView } from '../view/duel-view';
import type { View } from '../view/view';
import { statusLabels } from './effects';
import { describeGood, describeMissile } from './goods';
import { actionName } from './refusals';

/** An action as the menu shows it: what it would do now, and its cost or why it cannot be used. */
export interface DuelOption {
  command: DuelCommand;
  name: string;
  effect: string;
  note: string;
  /** The other side of the exchange: "take 28", "wins". Empty for what takes no turn. */
  answer: string;
  /** All of the exchange, as a sentence. */
  story: string;
  available: boolean;
  fatal: boolean;
}

const strikesIn = ({ hits }: Preview): Hit[] =>
  hits.filter(({ victim, cause }) => victim === 'enemy' && cause.how === 'blow');
const damageOf = (shown: Preview): string =>
  strikesIn(shown)
    .map(({ amount }) => amount)
    .join('+');

function eventsOf<T extends EventType>({ events }: Preview, type: T): GameEvent<T>[] {
  return events.filter((event) => event.type === type) as GameEvent<T>[];
}

/** ["3 poison"], for what one of the fighters would receive. */
function afflictions(shown: Preview, fighter: Fighter, except: readonly string[] = []): string[] {
  const { content, [fighter]: who } = shown.end;
  const received = eventsOf(shown, 'afflicted').filter(({ species }) => species === who.species.id);
  return (content.statuses ?? []).flatMap(({ id, name }) => {
    const stacks = sum(received.map((event) => (event.status === id ? event.stacks : 0)));
    return stacks > 0 && !except.includes(id) ? [`${stacks} ${name.toLowerCase()}`] : [];
  });
}

/** "18 + 6 rock, cancels": the hero's own doing. */
function deedsIn(shown: Preview, move: MonsterMove): string {
  const { enemy } = shown.end;
  const itsOwn = (move.effects ?? []).flatMap((effect) => Object.keys(effect.do.gain ?? {}));
  const tolls = eventsOf(shown, 'tolled')
    .filter(({ species }) => species === enemy.species.id)
    .map(({ against }) => {
      const toll = shown.hits.find(
        ({ victim, cause }) => victim === 'enemy' && cause.how === 'toll' && cause.move === against,
      );
      return toll ? `${toll.amount} ${against}` : against;
    });
  const extra = harmTo(
    'enemy',
    shown.hits.filter(({ cause }) => ['effect', 'shell', 'boomerang'].includes(cause.how)),
  );
  return [
    [damageOf(shown) || (extra > 0 && `deals ${extra}`), damageOf(shown) && extra, ...tolls]
      .filter(Boolean)
      .join(' + '),
    tolls.length === 0 && afflictions(shown, 'enemy', itsOwn)[0],
    eventsOf(shown, 'cancelled').length > 0 && 'cancels',
  ]
    .filter(Boolean)
    .join(', ');
}

const gainOf = (shown: Preview, from: string): string =>
  eventsOf(shown, 'restored')
    .filter((event) => event.from === from)
    .flatMap(({ hp, mp }) => [hp > 0 && `+${hp} HP`, mp > 0 && `+${mp} MP`])
    .filter(Boolean)
    .join(' ');

/** What each round of his fire does to this enemy, as both sides' effects change it. */
const burnDamage = ({ hits }: Preview): number =>
  hits.find(({ victim, cause }) => victim === 'enemy' && cause.how === 'burn')?.amount ?? 0;

/** Whether his special would cancel the move, had it not done so in this phase already. */
const cancelIsSpent = ({ hero, enemy, counters }: Bout, { end }: Preview): boolean =>
  !end.outcome &&
  isUnique(enemy.species) &&
  counters.tactics?.cancelled === true &&
  (hero.heroClass.effects ?? []).some((effect) => effect.do.cancel);

function lightNote(bout: Bout, shown: Preview): string {
  const { chance, every, name } = bout.hero.heroClass.bonus;
  if (strikesIn(shown)[0]?.cause.move) return `${name}!`;
  if (chance) return `${chance}%: ${damageOf(preview(bout, { type: 'light' }, BEST_LUCK))}`;
  return every ? `bonus in ${every - 1 - (bout.counters.swings % every)}` : name;
}

/** What would be at the enemy's back for a heavy attack to drive it into: "rock", or '' for no toll. */
export function tollBehind(bout: Bout, fighter: Fighter): string {
  const obstacle = behind(bout.ground, fighter);
  return obstacle && tollOf(bout, fighter, obstacle) ? obstacleName(obstacle) : '';
}

/** What the item would do now, with every bonus in it. */
function itemEffect(bout: Bout, command: DuelCommand & { type: 'use' }, shown: Preview): string {
  const { item } = command;
  if (isProvision(item)) {
    const { inflict = {}, gain = {} } = bout.content.fieldcraft!.goods[item].do;
    const others = (given: object): string[] =>
      idsOf(bout.content.statuses ?? []).filter((id) => !(id in given));
    const stacks = [
      ...afflictions(shown, 'enemy', others(inflict)).map((words) => `inflict ${words}`),
      ...afflictions(shown, 'hero', others(gain)).map((words) => `gain ${words}`),
    ];
    if (Object.keys({ ...inflict, ...gain }).length > 0) return stacks.join(', ') || 'no use';
  }
  if (!isMissile(item))
    return gainOf(shown, item === 'mushroom' ? item : 'crop') || describeGood(bout.content, item);
  const { hits } = preview(bout, command, { ...WORST_LUCK, mishap: () => false });
  const landed = hits.filter(({ cause }) => cause.how === item);
  return describeMissile(bout.content, item, harmTo('enemy', landed));
}

function effectAndNote(
  bout: Bout,
  command: DuelCommand,
  shown: Preview,
): [effect: string, note: string] {
  const { content, hero } = bout;
  const mp = costOf(content, hero, command.type, bout);
  const cost = mp > 0 ? `${mp} MP` : 'free';
  const deeds = deedsIn(shown, announcedMove(bout));
  const joined = (...parts: (string | false)[]): string => parts.filter(Boolean).join(', ');
  switch (command.type) {
    case 'light':
      return [deeds, lightNote(bout, shown)];
    case 'defend':
      return [
        joined(eventsOf(shown, 'enemy-open').length > 0 && 'opens it', deeds) || 'no use',
        cost,
      ];
    case 'heal':
      return [
        joined(gainOf(shown, 'heal'), eventsOf(shown, 'cured').length > 0 && 'cleanses', deeds),
        cost,
      ];
    case 'special':
      if (isFree(bout, command)) return [joined('delays it', deeds), `${cost}, no turn`];
      return [
        joined(deeds, gainOf(shown, 'special'), cancelIsSpent(bout, shown) && 'cancel spent'),
        cost,
      ];
    case 'flask':
      return [gainOf(shown, 'flask'), `×${hero.sheet.flask}`];
    case 'repair':
      return [`+${content.duel.armour - hero.sheet.armour}`, `×${hero.sheet.kits}`];
    case 'flee':
      return [`${content.duel.flee.chance}%`, ''];
    case 'circle': {
      const toll = tollBehind(shown.end, 'enemy');
      return [
        joined(
          eventsOf(shown, 'overshot').length > 0 && 'it misses',
          deeds,
          toll && `its back to the ${toll}`,
        ) || 'open ground at its back',
        '',
      ];
    }
    case 'shout':
      return [
        joined(deeds, bout.enemy.vitals.mp > 0 && `its nerve to ${shown.end.enemy.vitals.mp}`),
        cost,
      ];
    case 'burn':
      return [joined(`${burnDamage(shown)} a round for ${content.burn.lasts}`, deeds), ''];
    case 'use':
      return [itemEffect(bout, command, shown), ''];
    case 'heavy':
      return [deeds, cost];
  }
}

function answerTo(bout: Bout, command: DuelCommand, { end, taken }: Preview): string {
  if (end.outcome === 'lost') return 'you fall';
  if (end.outcome === 'won') return taken > 0 ? `take ${taken}, win` : 'wins';
  return isFree(bout, command) ? '' : `take ${taken}`;
}

/** Where the exchange would leave both: "It: 52 to 28 HP, 4 poison. You: 96 to 68 HP, armour 3." */
function storyOf(bout: Bout, shown: Preview): string {
  const side = (fighter: Fighter): string => {
    const [was, is] = [bout[fighter].vitals, shown.end[fighter].vitals];
    const driven = eventsOf(shown, 'driven').some(
      ({ species }) => species === bout[fighter].species.id,
    );
    const { armour } = shown.end.hero.sheet;
    return [
      was.hp === is.hp ? `${is.hp} HP` : `${was.hp} → ${is.hp} HP`,
      fighter === 'hero' && armour !== bout.hero.sheet.armour && `armour ${armour}`,
      ...statusLabels(bout.content, is).map((label) => label.toLowerCase()),
      driven && 'driven back',
    ]
      .filter(Boolean)
      .join(', ');
  };
  return `It: ${side('enemy')}. You: ${side('hero')}.`;
}

function inBrief(refusal: Refusal): string {
  if (refusal.why === 'needs-mp') return `needs ${refusal.needs} MP`;
  if (refusal.why === 'already-full') return 'not needed';
  if (refusal.why === 'out-of-breath') return 'out of breath';
  if (refusal.why === 'none-left') return 'none left';
  return refusal.why === 'no-escape' ? 'no escape' : 'already done';
}

export function duelOption(view: View, { bout }: DuelView, command: DuelCommand): DuelOption {
  const refusal = view.refusal(command);
  const name = actionName(command.type, bout.hero.heroClass);
  const option = {
    command,
    name,
    available: !refusal,
    effect: '',
    answer: '',
    story: '',
    fatal: false,
  };
  if (refusal && refusal.why !== 'needs-mp') return { ...option, note: inBrief(refusal) };
  const shown = preview(bout, command);
  const [effect, note] = effectAndNote(bout, command, shown);
  if (refusal) return { ...option, effect, note: inBrief(refusal) };
  const answer = answerTo(bout, command, shown);
  return {
    ...option,
    effect,
    note,
    answer,
    story: `${isFree(bout, command) ? 'Takes no turn. ' : ''}${storyOf(bout, shown)}`,
    fatal: shown.end.outcome === 'lost',
  };
}

// One exchange of a duel. The game, its previews, Look, the advice and the bots all play this.
import type { Cell } from '../../core/grid';
import type { Bearer } from '../effects/bearer';
import type { Scene } from '../effects/scene';
import type { Command, DuelCommand, Refusal } from '../round/commands';
import { byEnemy } from '../round/telling';
import { activeSpecial } from './blows';
import type { Bout, Foe, HeroFighter } from './bout';
import { enemyActs, friendsAid } from './enemy-turn';
import { aurasOver, type DuelGround } from './ground';
import { HERO_MOVES } from './hero-moves';
import type { DuelAction } from './kinds';
import { announceNext } from './monster-moves';
import type { Referee } from './referee';
import { costOf, whyCannotPay } from './self-care';
import type { MonsterMove } from './tables';

export function isDuelCommand(command: Command): command is DuelCommand {
  return Object.hasOwn(HERO_MOVES, command.type);
}

export function whyNotPlay<T extends DuelAction>(bout: Bout, command: Command<T>): Refusal | null {
  const { content, hero } = bout;
  return (
    HERO_MOVES[command.type].refuse?.(bout, command) ??
    whyCannotPay(hero, costOf(content, hero, command.type, bout))
  );
}

export function isFree(bout: Bout, { type }: DuelCommand): boolean {
  return HERO_MOVES[type].takesNoTurn?.(bout) ?? false;
}

/** What happens as two fighters meet. */
export function squareUp(referee: Referee): void {
  const { hero, enemy, counters } = referee.bout;
  if (!counters.tactics) return;
  announceNext(referee, 'nothing-yet');
  referee.fire('start', hero, enemy);
  referee.fire('start', enemy, hero);
}

/** A monster at 0 HP. Returns whether it rises; if not, it and the hero have their last words. */
export function rises(scene: Scene, monster: Foe, hero: HeroFighter | null): boolean {
  const { risesWith } = activeSpecial(monster);
  if (risesWith !== undefined && !monster.mind.risen) {
    monster.mind.risen = true;
    monster.vitals.hp = Math.min(risesWith, monster.vitals.maxHp);
    return true;
  }
  if (!hero?.carries) return false;
  scene.fire('fall', monster, hero);
  if (hero.vitals.hp > 0) scene.fire('win', hero, monster);
  return false;
}

function endTurnOf(
  referee: Referee,
  self: Bearer,
  foe: Bearer,
  spot: Cell,
  ground: DuelGround,
): void {
  // Once either has fallen, nothing more befalls the other.
  if (self.vitals.hp === 0 || foe.vitals.hp === 0) return;
  for (const { id, inflicts } of aurasOver(ground, spot))
    if (inflicts) referee.afflict(self, inflicts, null, id);
  referee.fire('turn', self, foe);
  referee.endRound(self, foe);
}

function endTurn(referee: Referee, made: MonsterMove | null): void {
  const { bout } = referee;
  const { hero, enemy, ground } = bout;
  const tactics = bout.counters.tactics!;
  friendsAid(referee);
  endTurnOf(referee, enemy, hero, ground.enemy, ground);
  endTurnOf(referee, hero, enemy, ground.hero, ground);
  tactics.last = referee.action!;
  announceNext(referee, made);
}

/** The hero's action and, unless that is free, the enemy's answer. The command must be legal. */
export function exchange<T extends DuelAction>(referee: Referee, command: Command<T>): void {
  const { bout } = referee;
  const { content, hero, enemy, counters } = bout;
  const free = isFree(bout, command as DuelCommand);
  referee.action = command.type;
  hero.vitals.mp -= costOf(content, hero, command.type, bout);
  HERO_MOVES[command.type].perform(referee, command);
  if (counters.tactics && hero.vitals.hp > 0 && !bout.outcome) {
    const attacked =
      ['light', 'heavy'].includes(command.type) || (command.type === 'special' && !free);
    referee.fire('act', hero, enemy, { how: attacked ? 'blow' : undefined });
  }
  referee.settle();
  if (free) return;
  if (!bout.outcome) {
    const made = enemyActs(referee);
    if (counters.tactics) endTurn(referee, made);
    if (referee.escaping && enemy.vitals.hp > 0 && hero.vitals.hp > 0) {
      referee.tell({ type: 'ran-off', ...byEnemy(enemy) });
      referee.part('escaped');
    }
  }
  if (counters.tactics) counters.tactics.turns++;
  bout.round++;
}

// Exchanges that are only imagined: the same rules, on a copy, with no world around it.
// So they do not foresee where others will walk, a new level, or that guarana will wear off.
import type { Cell } from '../../core/grid';
import type { Bearer } from '../effects/bearer';
import { burnsAfterLighting } from '../hero/burn';
import { drowse, lashing } from '../homestead/trees';
import { immune } from '../monsters/nature';
import type { DuelCommand } from '../round/commands';
import type { GameEvent } from '../round/events';
import type { Cause } from '../world/state';
import type { Bout, Friend } from './bout';
import { copyOf } from './copy-bout';
import { enemyActs } from './enemy-turn';
import { exchange, rises, squareUp } from './exchange';
import { aurasOver, razed, scorched, treesOverEnemy, type Fighter } from './ground';
import { isDuelHarm, loseHp, wound } from './harm';
import { AVERAGE_LUCK, type Luck } from './luck';
import { Referee } from './referee';
import { unnerve } from './self-care';
import {
  hasFallen,
  jostleFriend,
  lashFriends,
  raiseFriends,
  scorchFriends,
  shoutAtFriends,
} from './sparring-friends';

/** What befell one fighter. */
export interface Hit {
  victim: Fighter;
  amount: number;
  cause: Cause;
}

export interface SparringNotes {
  hits: Hit[];
  events: GameEvent[];
}

/** Calls back for each thing that the ground will do to the enemy once the coming exchange is over. */
function eachHazard(
  bout: Bout,
  round: number,
  visit: (damage: number, cause: Cause, byHero: boolean) => void,
): void {
  const { content, hero } = bout;
  if (burnsAfterLighting(content, hero.burnLit, round) && hero.vitals.hp > 0) {
    bout.ground = scorched(bout.ground);
    visit(content.burn.damage, { how: 'burn', by: hero.species.id }, true);
  }
  const { ground } = bout;
  for (const { id, power, inflicts } of aurasOver(ground, ground.enemy)) {
    if (!inflicts) visit(wound(content, power), { how: 'aura', by: id }, false);
  }
  if (ground.trees.length === 0) return;
  const trees = treesOverEnemy(ground);
  if (!immune(bout.enemy.species)) drowse(bout.enemy.mind, trees, round);
  for (const { id, strikes } of lashing(content, trees, round))
    visit(strikes!.damage, { how: 'thorns', by: id }, true);
}

class Sparring extends Referee {
  constructor(
    bout: Bout,
    luck: Luck,
    private readonly notes?: SparringNotes,
  ) {
    super(bout, luck);
  }

  tell(event: GameEvent): void {
    this.notes?.events.push(event);
  }

  shields(victim: Bearer, how: Cause['how']): boolean {
    const { hero, enemy, round } = this.bout;
    return victim === hero ? round < hero.safeUntil : immune(enemy.species) && !isDuelHarm(how);
  }

  harm(victim: Bearer, amount: number, cause: Cause): number {
    if (victim.vitals.hp === 0 || this.shields(victim, cause.how)) return 0;
    loseHp(victim.vitals, amount);
    this.notes?.hits.push({ victim: victim === this.bout.hero ? 'hero' : 'enemy', amount, cause });
    return amount;
  }

  settle(): void {
    const { bout } = this;
    const { hero, enemy } = bout;
    raiseFriends(bout);
    if (bout.outcome || (hero.vitals.hp > 0 && enemy.vitals.hp > 0)) return;
    // The world settles the fallen, and it knows nothing of exchanges.
    this.duel = null;
    const slain = enemy.vitals.hp === 0 && !rises(this, enemy, hero);
    this.duel = this;
    bout.outcome = hero.vitals.hp === 0 ? 'lost' : slain ? 'won' : null;
  }

  stands(friend: Friend): boolean {
    return !hasFallen(friend);
  }

  part(outcome: 'fled' | 'escaped'): void {
    this.bout.outcome = outcome;
  }

  place(hero: Cell, enemy: Cell): void {
    const { spots, trees } = this.bout.ground;
    this.bout.ground = { spots, hero, enemy, trees };
  }

  burn(): void {
    const { bout, content } = this;
    bout.hero.burnLit = bout.round + 1;
    bout.ground = scorched(bout.ground);
    const cause: Cause = { how: 'burn', by: bout.hero.species.id };
    this.duel = null;
    this.hurt(bout.enemy, content.burn.damage, cause, bout.hero);
    this.duel = this;
    scorchFriends(bout, cause);
  }

  shout(): void {
    const { hero, enemy } = this.bout;
    unnerve(this, hero, enemy);
    this.fire('shout', hero, enemy);
    shoutAtFriends(this.bout);
  }

  jostle(spot: Cell, damage: number, cause: Cause): void {
    jostleFriend(this.bout, spot, damage, cause);
  }

  call(): void {}

  raze(range: number): void {
    this.bout.ground = razed(this.bout.ground, range);
  }

  /** The rest of the round, as far as it can be foreseen: the hero's fire, auras and trees. */
  groundWorks(): void {
    const { bout } = this;
    if (bout.outcome) return;
    this.duel = null;
    eachHazard(bout, bout.round, (damage, cause, byHero) =>
      this.hurt(bout.enemy, damage, cause, byHero ? bout.hero : null),
    );
    lashFriends(bout);
    this.settle();
  }
}

/** Plays a legal command and the rest of its round on a bout, in place. */
export function spar(
  bout: Bout,
  command: DuelCommand,
  luck: Luck = AVERAGE_LUCK,
  notes?: SparringNotes,
): Bout {
  const referee = new Sparring(bout, luck, notes);
  const { round } = bout;
  exchange(referee, command);
  if (bout.round > round) referee.groundWorks();
  return bout;
}

/** Makes ready a bout whose fighters have only just met. */
export function opened(bout: Bout, luck: Luck = AVERAGE_LUCK): Bout {
  const referee = new Sparring(bout, luck);
  squareUp(referee);
  referee.settle();
  return bout;
}

/** The enemy's answer alone, as if the hero had done nothing. In place. */
export function answered(bout: Bout, notes?: SparringNotes): Bout {
  enemyActs(new Sparring(bout, AVERAGE_LUCK, notes));
  return bout;
}

/** What the ground would do to the enemy in the coming round, where it stands. */
export function hazardsTo(original: Bout): Hit[] {
  const notes: SparringNotes = { hits: [], events: [] };
  const bout = copyOf(original);
  bout.round++;
  // With room to spare, so that none is left out because an earlier one would have been the end.
  bout.enemy.vitals.hp = Infinity;
  new Sparring(bout, AVERAGE_LUCK, notes).groundWorks();
  return notes.hits.filter(({ victim }) => victim === 'enemy');
}

/** The damage of each hit of the enemy's announced attack, if the hero does nothing about it. */
export function comingHits(original: Bout): number[] {
  const notes: SparringNotes = { hits: [], events: [] };
  answered(copyOf(original), notes);
  return notes.hits.flatMap(({ victim, cause, amount }) =>
    victim === 'hero' && cause.how === 'blow' ? [amount] : [],
  );
}

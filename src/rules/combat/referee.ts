import type { Cell } from '../../core/grid';
import type { DuelPowers } from '../effects/powers';
import { Scene } from '../effects/scene';
import type { Cause } from '../world/state';
import type { Bout, Friend } from './bout';
import type { DuelAction } from './kinds';
import type { Luck } from './luck';

/** The scene of an exchange. What reaches beyond the two fighters is left to each kind of referee. */
export abstract class Referee extends Scene implements DuelPowers {
  /** What the hero is doing in this exchange. */
  action: DuelAction | undefined = undefined;
  /** The spot that was at his back before he circled; null unless he just has. */
  sidestepped: Cell | null = null;
  /** Whether the enemy runs off once the exchange is over. */
  escaping = false;

  constructor(
    readonly bout: Bout,
    readonly luck: Luck,
  ) {
    super(bout.content);
    this.duel = this;
  }

  /** Decides what 0 HP means for either fighter, and sets the outcome if that ends the duel. */
  abstract settle(): void;
  /** Whether a friend has come through the exchange so far. */
  abstract stands(friend: Friend): boolean;

  /** Ends the duel with both still standing. */
  abstract part(outcome: 'fled' | 'escaped'): void;
  /** Puts the fighters on other spots of the ground. */
  abstract place(hero: Cell, enemy: Cell): void;
  /** The hero bursts into flame. */
  abstract burn(): void;
  /** The hero shouts at whoever is in earshot. */
  abstract shout(): void;
  /** A fighter has been driven into the monster on a spot. */
  abstract jostle(spot: Cell, damage: number, cause: Cause): void;
  /** Destroys the planted trees within a range of the enemy. */
  abstract raze(range: number): void;
  /** Wakes the nearest monster within a range. */
  abstract call(range: number): void;
}

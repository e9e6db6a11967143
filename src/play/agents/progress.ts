import type { View } from '../../game/view/view';
import type { Happening } from '../sessions/happenings';
import type { Session } from '../sessions/session';
import { Purse } from './purse';
import { MEASURES, type Tally } from './rewards';

/** Follows an episode, and works out its rewards. What a game begins with earns nothing. */
export class Progress {
  private readonly tally: Tally = { events: {}, wounds: new Map(), cellsSeen: 0 };
  private readonly purse: Purse<View, Tally>;
  /** Where he stood when the cells were last counted. */
  private countedFrom: number | undefined;
  private readonly seenAtFirst: number;

  constructor(session: Session) {
    const { view } = session;
    for (const beaten of Object.keys(view.champion?.duelsWon ?? {}))
      this.tally.wounds.set(beaten, 100);
    this.seenAtFirst = view.map.seenCount();
    this.count(view, []);
    this.purse = new Purse(MEASURES, view, this.tally);
    // After every step, so that an errand earns just what its commands would.
    session.listen((happenings) => {
      this.count(session.view, happenings);
      this.purse.note(session.view, this.tally);
    });
  }

  /** What has been earned since it was last asked. */
  takeReward(): number {
    return this.purse.take();
  }

  private count({ duel, hero, map }: View, happenings: readonly Happening[]): void {
    const { events, wounds } = this.tally;
    for (const happening of happenings) {
      events[happening.type] = (events[happening.type] ?? 0) + 1;
      if (happening.type === 'duel-won') wounds.set(happening.enemy, 100);
    }
    if (duel) {
      const { species, vitals } = duel.bout.enemy;
      const lost = Math.floor((100 * (vitals.maxHp - vitals.hp)) / vitals.maxHp);
      wounds.set(species.id, Math.max(lost, wounds.get(species.id) ?? 0));
    }
    if (hero?.cell === this.countedFrom) return;
    this.countedFrom = hero?.cell;
    this.tally.cellsSeen = map.seenCount() - this.seenAtFirst;
  }
}

import type { View } from '../../game/view/view';
import type { Happening } from '../happenings';
import type { Session } from '../session';
import { MEASURES, type Measure, type Tally } from './rewards';

/** Follows an episode, and works out its rewards. What a game begins with earns nothing. */
export class Progress {
  private readonly tally: Tally = { events: {}, wounds: new Map(), cellsSeen: 0 };
  private readonly records: Map<Measure, number>;
  /** Where he stood when the cells were last counted. */
  private countedFrom: number | undefined;
  private readonly seenAtFirst: number;
  private unpaid = 0;

  constructor(private readonly session: Session) {
    const { mode, champion } = session.view;
    const measures = MEASURES.filter(({ modes }) => modes?.includes(mode) ?? true);
    this.records = new Map(measures.map((measure) => [measure, 0]));
    for (const beaten of Object.keys(champion?.duelsWon ?? {})) this.tally.wounds.set(beaten, 100);
    this.seenAtFirst = session.view.map.seenCount();
    this.note([]);
    this.unpaid = 0;
    // After every step, so that an errand earns just what its commands would.
    session.listen((happenings) => this.note(happenings));
  }

  /** What has been earned since it was last asked. */
  takeReward(): number {
    const reward = this.unpaid / 1000;
    this.unpaid = 0;
    return reward;
  }

  private note(happenings: readonly Happening[]): void {
    const { view } = this.session;
    this.count(view, happenings);
    for (const [measure, record] of this.records) {
      const reached = Math.min(measure.of(view, this.tally) ?? 0, measure.most ?? Infinity);
      if (reached <= record) continue;
      this.unpaid += (reached - record) * measure.worth;
      this.records.set(measure, reached);
    }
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

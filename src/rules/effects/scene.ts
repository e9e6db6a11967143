import { clamp, scaled } from '../../core/arithmetic';
import { isHero } from '../combat/bout';
import { refill, type Gain } from '../hero/gauges';
import { stow } from '../hero/pack';
import type { EventFields, GameEvent } from '../round/events';
import { row } from '../tables/registry';
import type { Content } from '../tables/tables';
import type { Cause, Sheet } from '../world/state';
import type { Bearer } from './bearer';
import type { Effect, Source, Stacks } from './effect';
import type { Facts } from './facts';
import { adjusted, matches, multiplied, verbsOf, type Match } from './matching';
import type { DuelPowers, ScenePowers } from './powers';
import { setStacks, stacksOf, statusesOf } from './statuses';
import type { Trigger } from './triggers';
import type { Deed } from './verbs';

/** The most effects that one happening may set off, directly or through each other. */
const LONGEST_CHAIN = 64;

export type Details = Pick<Facts, 'action' | 'how' | 'by' | 'status' | 'amount'>;

/** What a star softens. A blow has had it worked in already, so that it is rounded only once. */
const spendsStar = ({ how }: Cause): boolean => !['blow', 'status', 'effect', 'toll'].includes(how);

/** Where effects happen: the world, a real duel, or one that is only imagined. */
export abstract class Scene implements ScenePowers {
  /** Null outside an exchange. */
  duel: DuelPowers | null = null;
  private depth = 0;
  private chain = 0;

  constructor(readonly content: Content) {}

  abstract tell(event: GameEvent): void;
  abstract shields(victim: Bearer, how: Cause['how']): boolean;
  /** Takes exactly this many hit points, unless the victim is shielded. Returns the harm done. */
  abstract harm(victim: Bearer, amount: number, cause: Cause, dealer?: Bearer | null): number;

  /** Only the world has a home to go to. */
  recall(): void {}

  facts(self: Bearer, foe: Bearer | null, details?: Details): Facts {
    const { content, duel } = this;
    const bout = duel && duel.bout;
    if (!details)
      return {
        content,
        bout,
        self,
        foe,
        action: duel?.action,
        how: undefined,
        by: undefined,
        status: undefined,
        amount: undefined,
      };
    const { action = duel?.action, how, by, status, amount } = details;
    return { content, bout, self, foe, action, how, by, status, amount };
  }

  adjusted(on: Trigger, amount: number, self: Bearer, foe: Bearer | null): number {
    return adjusted(on, amount, this.facts(self, foe));
  }

  fire(on: Trigger, self: Bearer, foe: Bearer | null, details?: Details): void {
    const facts = this.facts(self, foe, details);
    for (const match of matches(on, facts)) this.carryOut(match, facts);
  }

  /** Does the verbs of a gift, a good or the like. */
  perform(source: Source & { do: Effect['do'] }, self: Bearer, foe: Bearer | null): void {
    this.carryOut(
      { source, effect: { on: 'act', do: source.do }, times: 1 },
      this.facts(self, foe),
    );
  }

  private carryOut({ source, effect, times }: Match, facts: Facts): void {
    if (this.depth === 0) this.chain = 0;
    if (++this.chain > LONGEST_CHAIN) {
      if (this.chain === LONGEST_CHAIN + 1)
        this.tell({ type: 'chain-stopped', source: source.name });
      return;
    }
    const { content, bout, self, foe, amount } = facts;
    const deed: Deed = { scene: this, source, content, bout, self, foe, amount };
    this.depth++;
    for (const [verb, value] of verbsOf(effect.do)) {
      if ('run' in verb) verb.run(deed, multiplied(value, times));
    }
    this.depth--;
  }

  /** Harm other than an attack, as the effects of both sides change it. */
  hurt(
    victim: Bearer,
    amount: number,
    cause: Cause,
    dealer: Bearer | null,
    status?: string,
  ): number {
    if (victim.vitals.hp === 0 || this.shields(victim, cause.how)) return 0;
    const { how, by } = cause;
    const details = { how, by, status };
    const dealt = dealer ? adjusted('harm', amount, this.facts(dealer, victim, details)) : amount;
    let taken = adjusted('suffer', dealt, this.facts(victim, dealer, details));
    if (taken === 0 && amount > 0) return 0;
    if (isHero(victim) && spendsStar(cause) && this.spendStar(victim.sheet)) {
      taken = scaled(taken, 100 - this.content.items.star.absorbs);
    }
    this.harm(victim, taken, cause, by === dealer?.species.id ? dealer : null);
    if (dealer) this.fire('harmed', dealer, victim, { how, by, status, amount: taken });
    return taken;
  }

  spendStar(sheet: Sheet): boolean {
    if (!sheet.pack.star) return false;
    stow(sheet, 'star', -1);
    this.tell({ type: 'star-spent' });
    return true;
  }

  /** Nothing heals the fallen. */
  restore(who: Bearer, gain: Gain, from: EventFields['restored']['from']): void {
    if (who.vitals.hp === 0) return;
    const facts = this.facts(who, null, { how: from });
    const { hp, mp } = refill(who.vitals, {
      hp: gain.hp && adjusted('restore', gain.hp, facts),
      mp: gain.mp && adjusted('restore', gain.mp, facts),
    });
    if (hp + mp === 0) return;
    if (isHero(who)) this.tell({ type: 'restored', hp, mp, from });
    else if (hp > 0) this.tell({ type: 'healed', species: who.species.id, hp });
  }

  sap({ vitals, species }: Bearer, wanted: number): void {
    const mp = Math.min(wanted, vitals.mp);
    vitals.mp -= mp;
    if (mp > 0) this.tell({ type: 'sapped', species: species.id, mp, left: vitals.mp });
  }

  afflict(victim: Bearer, given: Stacks, dealer: Bearer | null, by?: string): void {
    for (const status in given) {
      if (victim.vitals.hp === 0) return;
      const details = { status, by };
      const sent = dealer
        ? adjusted('inflict', given[status]!, this.facts(dealer, victim, details))
        : given[status]!;
      const had = stacksOf(victim, status);
      const received = adjusted('receive', sent, this.facts(victim, dealer, details));
      const stacks = Math.min(received, row(this.content.statuses!, status).most - had);
      if (stacks <= 0) continue;
      setStacks(victim.vitals, status, had + stacks);
      this.tell({ type: 'afflicted', species: victim.species.id, status, stacks });
      this.fire('afflicted', victim, dealer, { status, by, amount: stacks });
    }
  }

  cure(who: Bearer, statuses: readonly string[]): void {
    for (const status of statuses) {
      if (stacksOf(who, status) === 0) continue;
      setStacks(who.vitals, status, 0);
      this.tell({ type: 'cured', species: who.species.id, status });
    }
  }

  changeArmour(sheet: Sheet, points: number): void {
    const had = sheet.armour;
    sheet.armour = clamp(had + points, 0, Math.max(had, this.content.duel.armour));
    if (had > 0 && sheet.armour === 0) this.tell({ type: 'armour-broke' });
  }

  /** Statuses do their work, and then fade. */
  endRound(who: Bearer, foe: Bearer | null): void {
    if (who.vitals.hp === 0) return;
    this.fire('round', who, foe);
    for (const [{ id, fades, lasting }, stacks] of statusesOf(this.content, who.vitals)) {
      if (!(lasting && this.duel)) setStacks(who.vitals, id, stacks - fades);
    }
  }
}

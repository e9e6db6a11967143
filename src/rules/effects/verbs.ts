import { clamp, scaled } from '../../core/arithmetic';
import { counted, listed } from '../../core/words';
import { isHero } from '../combat/bout';
import { drive, slipBehind } from '../combat/drives';
import { cancelMove, leaveOpen } from '../combat/monster-moves';
import type { Referee } from '../combat/referee';
import { GOODS, stow, type Good } from '../hero/pack';
import { inescapable } from '../monsters/nature';
import { byEnemy } from '../round/events';
import type { Sheet } from '../world/state';
import type { Facts, Source, Stacks, ValueKind, Voice } from './effect';
import type { Scene } from './scene';

export interface VerbValues {
  add: number;
  scale: number;
  set: number;
  damage: number;
  suffer: number;
  vigour: number;
  heal: number;
  drain: number;
  mp: number;
  sap: number;
  cure: string[];
  purge: string[];
  gain: Stacks;
  inflict: Stacks;
  armour: number;
  flask: number;
  kits: number;
  coins: number;
  seeds: number;
  stow: Partial<Record<Good, number>>;
  open: boolean;
  cancel: boolean;
  drive: number;
  slip: boolean;
  call: number;
  steal: number;
  escape: boolean;
  raze: number;
  recall: boolean;
}

/**
 * A number while effects change it. Additions come before scaling, whatever their order. Increases add up,
 * and only reductions multiply, or three good relics would end any duel in a blow or two.
 */
export interface Figure {
  amount: number;
  increase: number;
  percent: number;
  fixed: number | null;
}

/** One effect at work. */
export interface Deed extends Facts {
  scene: Scene;
  source: Source;
}

export type Verb<T> = { takes: ValueKind; words(value: T, voice: Voice): string } & (
  { change(figure: Figure, value: T): void } | { run(deed: Deed, value: T): void }
);

const signed = (value: number): string => (value < 0 ? `${value}` : `+${value}`);

const names = (ids: readonly string[], voice: Voice): string =>
  listed(ids.map((id) => voice.name('status', id)));

const counts = (kind: ValueKind, counted: Partial<Stacks>, voice: Voice): string =>
  listed(Object.entries(counted).map(([id, count]) => `${count} ${voice.name(kind, id, count)}`));

/** Armour, coins and the like are the hero's, whichever side has the effect. */
function sheetOf({ self, foe }: Deed): Sheet | undefined {
  return [self, foe].find(isHero)?.sheet;
}

function purse(field: 'coins' | 'seeds' | 'kits', one: string): Verb<number> {
  return {
    takes: 'change',
    words: (count) => `${count < 0 ? '-' : '+'}${counted(Math.abs(count), one)}`,
    run(deed, count) {
      const sheet = sheetOf(deed);
      if (sheet) sheet[field] = Math.max(0, sheet[field] + count);
    },
  };
}

function inDuel(words: string, run: (duel: Referee) => void): Verb<boolean> {
  return {
    takes: 'flag',
    words: (wanted) => (wanted ? words : 'nothing'),
    run: ({ scene }, wanted) => wanted && scene.duel && run(scene.duel),
  };
}

/** The verbs of one effect are done in the order of this table. */
export const VERBS: { [V in keyof VerbValues]: Verb<VerbValues[V]> } = {
  add: { takes: 'change', words: signed, change: (figure, value) => (figure.amount += value) },
  scale: {
    takes: 'amount',
    words: (percent) => `×${percent / 100}`,
    change(figure, percent) {
      if (percent > 100) figure.increase += percent - 100;
      else figure.percent = scaled(figure.percent, percent);
    },
  },
  set: {
    takes: 'amount',
    words: (value) => (value === 0 ? 'none' : `${value}`),
    change: (figure, value) => (figure.fixed = value),
  },
  damage: {
    takes: 'amount',
    words: (amount, { foe }) => `deal ${amount}${foe === 'you' ? ' to you' : ''}`,
    run({ scene, self, foe, source }, amount) {
      const cause = { how: 'effect', by: self.species.id, move: source.name } as const;
      if (foe) scene.hurt(foe, amount, cause, self);
    },
  },
  suffer: {
    takes: 'amount',
    words: (amount) => `lose ${amount} HP`,
    run({ scene, self, foe, source, content }, amount) {
      const status = content.statuses?.find((row) => row === source)?.id;
      scene.hurt(
        self,
        amount,
        { how: 'status', by: null, move: source.name },
        status ? foe : null,
        status,
      );
    },
  },
  vigour: {
    takes: 'change',
    words: (hp) => `${signed(hp)} HP for good`,
    run({ self: { vitals } }, hp) {
      if (vitals.hp === 0) return;
      vitals.maxHp = Math.max(1, vitals.maxHp + hp);
      vitals.hp = clamp(vitals.hp + Math.max(0, hp), 1, vitals.maxHp);
    },
  },
  heal: {
    takes: 'amount',
    words: (hp) => `heal ${hp}`,
    run: ({ scene, self }, hp) => scene.restore(self, { hp }, 'effect'),
  },
  drain: {
    takes: 'amount',
    words: (percent) => `heal by ${percent}% of the damage`,
    run: ({ scene, self, amount = 0 }, percent) =>
      scene.restore(self, { hp: scaled(amount, percent) }, 'effect'),
  },
  mp: {
    takes: 'change',
    words: (mp) => `${signed(mp)} MP`,
    run: ({ scene, self }, mp) =>
      mp < 0 ? scene.sap(self, -mp) : scene.restore(self, { mp }, 'effect'),
  },
  sap: {
    takes: 'amount',
    words: (mp, { foe }) => `take ${mp} ${foe === 'you' ? 'MP' : 'nerve'} from ${foe}`,
    run: ({ scene, foe }, mp) => foe && scene.sap(foe, mp),
  },
  cure: {
    takes: 'statuses',
    words: (ids, voice) => `shed ${names(ids, voice)}`,
    run: ({ scene, self }, ids) => scene.cure(self, ids),
  },
  purge: {
    takes: 'statuses',
    words: (ids, voice) => `end ${names(ids, voice)} on ${voice.foe}`,
    run: ({ scene, foe }, ids) => foe && scene.cure(foe, ids),
  },
  gain: {
    takes: 'stacks',
    words: (stacks, voice) => `gain ${counts('status', stacks, voice)}`,
    run: ({ scene, self }, stacks) => scene.afflict(self, stacks, null),
  },
  inflict: {
    takes: 'stacks',
    words: (stacks, voice) => `inflict ${counts('status', stacks, voice)}`,
    run: ({ scene, self, foe }, stacks) => foe && scene.afflict(foe, stacks, self),
  },
  armour: {
    takes: 'change',
    words: (points) => (points < 0 ? `wear ${-points} armour` : `mend ${points} armour`),
    run(deed, points) {
      const sheet = sheetOf(deed);
      if (sheet) deed.scene.changeArmour(sheet, points);
    },
  },
  flask: {
    takes: 'amount',
    words: (charges) => `refill ${counted(charges, 'flask charge')}`,
    run(deed, charges) {
      const sheet = sheetOf(deed);
      if (sheet) sheet.flask = Math.min(deed.content.duel.flaskCharges, sheet.flask + charges);
    },
  },
  kits: purse('kits', 'repair kit'),
  coins: purse('coins', 'coin'),
  seeds: purse('seeds', 'seed'),
  stow: {
    takes: 'goods',
    words: (goods, voice) => `pack ${counts('goods', goods, voice)}`,
    run(deed, goods) {
      const sheet = sheetOf(deed);
      if (sheet) for (const good of GOODS) stow(sheet, good, goods[good] ?? 0);
    },
  },
  open: inDuel('leave the monster open', leaveOpen),
  cancel: inDuel('cancel the announced move', cancelMove),
  drive: {
    takes: 'amount',
    words: (cells, { foe }) => `drive ${foe} back ${counted(cells, 'cell')}`,
    run: ({ scene, self }, cells) =>
      scene.duel && drive(scene.duel, isHero(self) ? 'enemy' : 'hero', cells),
  },
  slip: inDuel('slip behind the enemy', slipBehind),
  call: {
    takes: 'amount',
    words: (range) => `wake a friend within ${range} cells`,
    run: ({ scene }, range) => scene.duel?.call(range),
  },
  steal: {
    takes: 'amount',
    words: (coins) => `steal ${counted(coins, 'coin')}`,
    run({ scene, self, foe }, wanted) {
      if (!self.mind || !isHero(foe) || foe.sheet.coins === 0) return;
      const coins = Math.min(wanted, foe.sheet.coins);
      foe.sheet.coins -= coins;
      self.mind.loot = (self.mind.loot ?? 0) + coins;
      scene.tell({ type: 'robbed', ...byEnemy(self), coins });
    },
  },
  escape: inDuel('run off', (duel) => (duel.escaping = !inescapable(duel.bout.enemy.species))),
  raze: {
    takes: 'amount',
    words: (range) => `burn planted trees within ${counted(range, 'cell')}`,
    run: ({ scene }, range) => scene.duel?.raze(range),
  },
  recall: {
    takes: 'flag',
    words: (wanted) => (wanted ? 'be home at once' : 'nothing'),
    run: ({ scene }, wanted) => wanted && scene.recall(),
  },
};

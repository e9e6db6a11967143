import { clamp, scaled } from '../../core/arithmetic';
import { counted, listed } from '../../core/words';
import { isHero } from '../combat/bout';
import { drive, slipBehind } from '../combat/drives';
import { cancelMove, leaveOpen } from '../combat/monster-moves';
import { GOODS } from '../hero/goods';
import { stow } from '../hero/pack';
import { inescapable } from '../monsters/nature';
import { byEnemy } from '../round/telling';
import type { Sheet } from '../world/state';
import type { Source, Stacks, ValueKind, VerbValues, Voice } from './effect';
import type { Facts } from './facts';
import type { DuelPowers, ScenePowers } from './powers';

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
  scene: ScenePowers;
  source: Source;
}

export type Verb<T> = { words(value: T, voice: Voice): string } & (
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
    words: (count) => `${count < 0 ? '-' : '+'}${counted(Math.abs(count), one)}`,
    run(deed, count) {
      const sheet = sheetOf(deed);
      if (sheet) sheet[field] = Math.max(0, sheet[field] + count);
    },
  };
}

function inDuel(words: string, run: (duel: DuelPowers) => void): Verb<boolean> {
  return {
    words: (wanted) => (wanted ? words : 'nothing'),
    run: ({ scene }, wanted) => wanted && scene.duel && run(scene.duel),
  };
}

/** The verbs of one effect are done in the order of this table. */
export const VERBS: { [V in keyof VerbValues]: Verb<VerbValues[V]> } = {
  add: { words: signed, change: (figure, value) => (figure.amount += value) },
  scale: {
    words: (percent) => `×${percent / 100}`,
    change(figure, percent) {
      if (percent > 100) figure.increase += percent - 100;
      else figure.percent = scaled(figure.percent, percent);
    },
  },
  set: {
    words: (value) => (value === 0 ? 'none' : `${value}`),
    change: (figure, value) => (figure.fixed = value),
  },
  damage: {
    words: (amount, { foe }) => `deal ${amount}${foe === 'you' ? ' to you' : ''}`,
    run({ scene, self, foe, source }, amount) {
      const cause = { how: 'effect', by: self.species.id, move: source.name } as const;
      if (foe) scene.hurt(foe, amount, cause, self);
    },
  },
  suffer: {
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
    words: (hp) => `${signed(hp)} HP for good`,
    run({ self: { vitals } }, hp) {
      if (vitals.hp === 0) return;
      vitals.maxHp = Math.max(1, vitals.maxHp + hp);
      vitals.hp = clamp(vitals.hp + Math.max(0, hp), 1, vitals.maxHp);
    },
  },
  heal: {
    words: (hp) => `heal ${hp}`,
    run: ({ scene, self }, hp) => scene.restore(self, { hp }, 'effect'),
  },
  drain: {
    words: (percent) => `heal by ${percent}% of the damage`,
    run: ({ scene, self, amount = 0 }, percent) =>
      scene.restore(self, { hp: scaled(amount, percent) }, 'effect'),
  },
  mp: {
    words: (mp) => `${signed(mp)} MP`,
    run: ({ scene, self }, mp) =>
      mp < 0 ? scene.sap(self, -mp) : scene.restore(self, { mp }, 'effect'),
  },
  sap: {
    words: (mp, { foe }) => `take ${mp} ${foe === 'you' ? 'MP' : 'nerve'} from ${foe}`,
    run: ({ scene, foe }, mp) => foe && scene.sap(foe, mp),
  },
  cure: {
    words: (ids, voice) => `shed ${names(ids, voice)}`,
    run: ({ scene, self }, ids) => scene.cure(self, ids),
  },
  purge: {
    words: (ids, voice) => `end ${names(ids, voice)} on ${voice.foe}`,
    run: ({ scene, foe }, ids) => foe && scene.cure(foe, ids),
  },
  gain: {
    words: (stacks, voice) => `gain ${counts('status', stacks, voice)}`,
    run: ({ scene, self }, stacks) => scene.afflict(self, stacks, null),
  },
  inflict: {
    words: (stacks, voice) => `inflict ${counts('status', stacks, voice)}`,
    run: ({ scene, self, foe }, stacks) => foe && scene.afflict(foe, stacks, self),
  },
  armour: {
    words: (points) => (points < 0 ? `wear ${-points} armour` : `mend ${points} armour`),
    run(deed, points) {
      const sheet = sheetOf(deed);
      if (sheet) deed.scene.changeArmour(sheet, points);
    },
  },
  flask: {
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
    words: (goods, voice) => `pack ${counts('goods', goods, voice)}`,
    run(deed, goods) {
      const sheet = sheetOf(deed);
      if (sheet) for (const good of GOODS) stow(sheet, good, goods[good] ?? 0);
    },
  },
  open: inDuel('leave the monster open', leaveOpen),
  cancel: inDuel('cancel the announced move', cancelMove),
  drive: {
    words: (cells, { foe }) => `drive ${foe} back ${counted(cells, 'cell')}`,
    run: ({ scene, self }, cells) =>
      scene.duel && drive(scene.duel, isHero(self) ? 'enemy' : 'hero', cells),
  },
  slip: inDuel('slip behind the enemy', slipBehind),
  call: {
    words: (range) => `wake a friend within ${range} cells`,
    run: ({ scene }, range) => scene.duel?.call(range),
  },
  steal: {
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
    words: (range) => `burn planted trees within ${counted(range, 'cell')}`,
    run: ({ scene }, range) => scene.duel?.raze(range),
  },
  recall: {
    words: (wanted) => (wanted ? 'be home at once' : 'nothing'),
    run: ({ scene }, wanted) => wanted && scene.recall(),
  },
};

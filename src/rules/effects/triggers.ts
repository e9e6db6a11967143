interface TriggerRow {
  /** A number is being worked out, and only verbs that change it apply; or something has happened. */
  is: 'number' | 'moment';
  /** `what` names the actions, manners, species or status that the effect is limited to. */
  words(what: string | undefined): string;
}

const number = (words: TriggerRow['words']): TriggerRow => ({ is: 'number', words });
const moment = (words: TriggerRow['words']): TriggerRow => ({ is: 'moment', words });

export const TRIGGERS = {
  strike: number((what = 'attacks') => `damage of ${what}`),
  struck: number((what = 'attacks') => `damage taken from ${what}`),
  harm: number((what = 'anything but attacks') => `damage dealt by ${what}`),
  suffer: number((what = 'anything but attacks') => `damage taken from ${what}`),
  restore: number((what = 'anything') => `HP or MP from ${what}`),
  cost: number((what = 'actions') => `MP cost of ${what}`),
  wear: number(() => 'armour worn by a hit'),
  drive: number((what = 'attacks') => `cells driven by ${what}`),
  driven: number(() => 'cells driven back'),
  inflict: number((what = 'any status') => `stacks of ${what} inflicted`),
  receive: number((what = 'any status') => `stacks of ${what} received`),
  nerve: number(() => 'nerve lost to a shout'),
  notice: number(() => 'cells from which monsters notice you'),
  prey: number((what = 'animals') => `appetite of ${what} for you`),
  price: number(() => "the pedlar's prices"),
  loot: number(() => 'coins from a duel'),
  seeds: number((what = 'a tree') => `seeds needed for ${what}`),
  growth: number(() => 'growth of crops in a round'),
  rest: number(() => 'HP from a round of rest'),

  assess: number(() => 'damage to the cottage'),
  watchdog: number(() => 'resolve lost in a round by insurers at the cottage'),

  start: moment(() => 'as a duel opens'),
  act: moment((what = 'acting') => `after ${what}`),
  hit: moment((what) => (what ? `on a hit with ${what}` : 'on a hit')),
  hurt: moment((what) => (what ? `when hit by ${what}` : 'when hit')),
  block: moment(() => 'on blocking a blow'),
  harmed: moment((what = 'anything but an attack') => `on harming with ${what}`),
  afflicted: moment((what = 'a status') => `on receiving ${what}`),
  toll: moment(() => 'when the ground takes its toll of the foe'),
  shout: moment(() => 'to each who hears your shout'),
  phase: moment(() => 'as the phase begins'),
  turn: moment(() => 'each turn of a duel'),
  round: moment(() => 'each round'),
  fall: moment(() => 'on falling in a duel'),
  win: moment(() => 'on winning a duel'),
  eat: moment((what = 'a plant') => `on stepping on ${what}`),
  kill: moment((what = 'wildlife') => `on killing or burning ${what} outside a duel`),
  home: moment(() => 'each round of rest at home'),
  season: moment(() => 'as each season begins'),
  harvest: moment(() => 'on harvesting a grown crop'),
} satisfies Record<string, TriggerRow>;

export type Trigger = keyof typeof TRIGGERS;

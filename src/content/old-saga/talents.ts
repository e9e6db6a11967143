import type { DuelAction } from '../../rules/combat/kinds';
import type { Effect } from '../../rules/effects/effect';
import type { Talent } from '../../rules/hero/tables';

const talentOf =
  (hero: string) =>
  (id: string, name: string, tags: string, about: string, ...effects: Effect[]): Talent => ({
    id,
    name,
    about,
    tags: tags.split(' '),
    effects,
    hero,
  });

const after = (action: DuelAction, deeds: Effect['do']): Effect => ({
  on: 'act',
  if: { action: [action] },
  do: deeds,
});
const hitting = (action: DuelAction, deeds: Effect['do']): Effect => ({
  on: 'hit',
  if: { action: [action] },
  do: deeds,
});

const assassin = talentOf('assassin');
const knight = talentOf('knight');
const wizard = talentOf('wizard');

export const TALENTS: Talent[] = [
  assassin(
    'backstab',
    'Backstab',
    'drive riposte',
    'Shadow Step also puts you behind the enemy, with an opening.',
    after('special', { open: true, slip: true }),
  ),
  assassin(
    'envenom',
    'Envenom',
    'poison',
    'Heavy attacks poison.',
    hitting('heavy', { inflict: { poison: 2 } }),
  ),
  assassin(
    'hamstring',
    'Hamstring',
    'poison',
    'Light attacks make it bleed for each swing that it takes.',
    hitting('light', { inflict: { bleeding: 2 } }),
  ),
  assassin(
    'smoke-bomb',
    'Smoke bomb',
    'fire',
    'Shadow Step is cheaper, and leaves it choking.',
    after('special', { inflict: { weak: 3 } }),
    { on: 'cost', if: { action: ['special'] }, do: { add: -4 } },
  ),
  assassin(
    'opportunist',
    'Opportunist',
    'riposte',
    'Whoever stops to wind up, chant or call gets it the harder.',
    { on: 'strike', if: { against: ['windup', 'chant', 'call'] }, do: { scale: 150 } },
  ),
  assassin(
    'knife-dance',
    'Knife dance',
    'drive',
    'You cut as you circle.',
    after('circle', { damage: 8 }),
  ),
  assassin(
    'coup-de-grace',
    'Coup de grâce',
    'poison',
    'The last third of any enemy goes quickly.',
    { on: 'strike', if: { foeHpBelow: 33 }, do: { scale: 150 } },
  ),
  assassin(
    'lie-in-wait',
    'Lie in wait',
    'wild',
    'Shadow Step costs half in the first turn, and you are harder to notice.',
    { on: 'cost', if: { action: ['special'], untilTurn: 1 }, do: { set: 12 } },
    { on: 'notice', do: { add: -1 } },
  ),
  assassin('poisoned-parry', 'Poisoned parry', 'riposte poison', 'A block nicks the wrist.', {
    on: 'block',
    do: { inflict: { poison: 4 } },
  }),
  assassin(
    'firewater',
    'Firewater',
    'fire',
    'What you do not swallow of the flask, you breathe out alight.',
    after('flask', { inflict: { burning: 4 } }),
  ),
  assassin(
    'taunt',
    'Taunt',
    'shout',
    'A shout makes it drop its guard, and your next blow goes deeper.',
    { on: 'shout', do: { inflict: { exposed: 3 } } },
    { on: 'strike', if: { after: ['shout'] }, do: { add: 4 } },
  ),
  assassin(
    'dirty-kick',
    'Dirty kick',
    'drive',
    'You drive further, and whatever you drive into something stays doubled up.',
    { on: 'toll', do: { inflict: { exposed: 4 } } },
    { on: 'drive', if: { action: ['heavy'] }, do: { add: 1 } },
  ),

  knight(
    'shield-bash',
    'Shield bash',
    'drive riposte',
    'A block throws the enemy back two cells.',
    { on: 'block', do: { damage: 6, drive: 2 } },
  ),
  knight('riposte', 'Riposte', 'riposte poison', 'An attack into an opening cuts deep.', {
    on: 'hit',
    if: { open: true },
    do: { inflict: { bleeding: 5 } },
  }),
  knight(
    'second-wind',
    'Second wind',
    'riposte',
    'Behind your shield you get your breath back.',
    after('defend', { heal: 6 }),
  ),
  knight(
    'bulwark',
    'Bulwark',
    'riposte',
    'Defend is cheaper, and mends your armour.',
    after('defend', { armour: 1 }),
    { on: 'cost', if: { action: ['defend'] }, do: { add: -4 } },
  ),
  knight(
    'battering-ram',
    'Battering ram',
    'drive',
    'Mighty Strike drives three cells, and a toll pays some of its cost back.',
    { on: 'drive', if: { action: ['special'] }, do: { add: 3 } },
    { on: 'toll', do: { mp: 10 } },
  ),
  knight(
    'executioner',
    'Executioner',
    'drive',
    'Mighty Strike costs little against an enemy who is half done.',
    { on: 'cost', if: { action: ['special'], foeHpBelow: 50 }, do: { set: 14 } },
  ),
  knight(
    'follow-through',
    'Follow-through',
    'drive',
    'A light attack is heavy too, straight after a heavy one.',
    { on: 'strike', if: { action: ['light'], after: ['heavy'] }, do: { add: 7 } },
  ),
  knight(
    'battle-cry',
    'Battle cry',
    'shout',
    'Open with a shout, and you are worked up for the rest of the duel.',
    { on: 'act', if: { action: ['shout'], untilTurn: 1 }, do: { gain: { fury: 6 } } },
  ),
  knight(
    'lay-on-hands',
    'Lay on hands',
    'riposte',
    'Heal goes on working.',
    after('heal', { gain: { mending: 3 } }),
  ),
  knight(
    'blazing-blade',
    'Blazing blade',
    'fire',
    'Burn lights your sword as well.',
    after('burn', { gain: { fury: 2 } }),
    { on: 'harm', if: { how: ['burn'] }, do: { add: 1 } },
  ),
  knight(
    'set-the-spear',
    'Set the spear',
    'riposte drive',
    'Meet a charge head on: your attack doubles.',
    { on: 'strike', if: { against: ['charge'] }, do: { scale: 200 } },
  ),
  knight(
    'hedge-knight',
    'Hedge knight',
    'wild poison',
    'Thorn trees cost one seed, and their lash festers.',
    { on: 'seeds', if: { by: ['thorn'] }, do: { set: 1 } },
    { on: 'harmed', if: { how: ['thorns'] }, do: { inflict: { poison: 2 } } },
  ),

  wizard(
    'fire-arrows',
    'Fire arrows',
    'fire',
    'Heavy shots set it alight.',
    hitting('heavy', { inflict: { burning: 2 } }),
  ),
  wizard(
    'siphon-courage',
    'Siphon courage',
    'shout',
    'Siphon Arrow draws its nerve, and makes it your MP.',
    { on: 'hit', if: { action: ['special'], nerve: true }, do: { mp: 10, sap: 30 } },
  ),
  wizard(
    'blight-arrow',
    'Blight arrow',
    'poison',
    'Siphon Arrow leaves something behind.',
    hitting('special', { inflict: { poison: 5 } }),
  ),
  wizard(
    'mana-shield',
    'Mana shield',
    'riposte',
    'A block drinks the blow, and pays for most of itself.',
    {
      on: 'block',
      do: { mp: 10 },
    },
  ),
  wizard(
    'gust',
    'Gust',
    'shout drive',
    'Your shout blows it back three cells, into whatever is there.',
    { on: 'shout', do: { damage: 6, drive: 3 } },
  ),
  wizard(
    'blink',
    'Blink',
    'drive',
    'Circling is a small spell: you arrive warded, and refreshed.',
    after('circle', { mp: 2, gain: { ward: 5 } }),
  ),
  wizard('long-shot', 'Long shot', 'wild', 'You get an arrow off before it reaches you.', {
    on: 'start',
    do: { damage: 12 },
  }),
  wizard('pyromancy', 'Pyromancy', 'fire', 'Burn is as good as a bow.', {
    on: 'harm',
    if: { how: ['burn'] },
    do: { add: 4 },
  }),
  wizard(
    'cloudburst',
    'Cloudburst',
    'wild',
    'Heal comes as rain, and rains on the enemy too.',
    after('heal', { inflict: { soaked: 4, weak: 2 } }),
  ),
  wizard(
    'thunderclap',
    'Thunderclap',
    'shout',
    'Your shout strikes, and twice as hard at the soaked.',
    { on: 'shout', do: { damage: 12 } },
    { on: 'shout', if: { foeHas: 'soaked' }, do: { damage: 12 } },
  ),
  wizard(
    'overdraw',
    'Overdraw',
    'drive',
    'Heavy shots hit much harder, and take the skin off your fingers.',
    { on: 'strike', if: { action: ['heavy'] }, do: { scale: 150 } },
    after('heavy', { suffer: 3 }),
  ),
  wizard(
    'sap-rising',
    'Sap rising',
    'wild',
    'Each lash of a thorn tree feeds you MP, and they cost less to grow.',
    { on: 'harmed', if: { how: ['thorns'] }, do: { mp: 5 } },
    { on: 'seeds', if: { by: ['thorn'] }, do: { add: -1 } },
  ),
];

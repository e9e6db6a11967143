import type { Cell } from '../../core/grid';
import { capitalised, counted } from '../../core/words';
import { grownYield, yieldOf } from '../../rules/homestead/crops';
import { immobile } from '../../rules/monsters/nature';
import { cacheOf } from '../../rules/quest/finds';
import { row } from '../../rules/tables/registry';
import type { Content } from '../../rules/tables/tables';
import type { Find } from '../../rules/world/state';
import { TERRAIN, type Terrain } from '../../rules/world/terrain';
import { fireFrom, reachesCottage } from '../advisor/fire';
import { lightAttackOdds } from '../advisor/odds';
import { inKnownAura } from '../advisor/paths';
import type { Peril } from '../advisor/peril';
import { describeToll } from '../old-saga/wording/lore';
import { guardsInBrief } from '../old-saga/wording/sites';
import type { CropView, Sighting } from '../view/map-view';
import type { View } from '../view/view';
import { describeLarder, describeStacks, statusLabels } from './effects';
import { GOOD_NAMES, monsterTitle, Names } from './names';
import { describeReadiness, nextBoss } from './readiness';

interface Description {
  title: string;
  /** Who would win, or what it would do. */
  outcome: string;
  about: string;
}

function duelOutcome(view: View, monster: Sighting): string {
  if (!view.champion) return '';
  if (monster.species.kind === 'monster' && monster.species.moves) {
    const moves = [
      ...new Set(
        monster.species.moves.map(({ name, damage, hits = 1 }) =>
          damage ? `${name} ${hits > 1 ? `${hits}×` : ''}${damage}` : name,
        ),
      ),
    ];
    const larder = describeLarder(new Names(view.content), monster.species, monster.larder);
    return larder || `${moves.join(', ')}.`;
  }
  const { blow, defeatsIn, lightAttacks } = lightAttackOdds(view, monster);
  const worst =
    defeatsIn === null
      ? 'It can barely hurt you.'
      : `At worst it defeats you in ${counted(defeatsIn, 'turn')}.`;
  const light = lightAttacks.won
    ? `Light attacks alone win in ${lightAttacks.turns}, with ${lightAttacks.hp} HP left.`
    : 'Light attacks alone would lose.';
  const guarding = monster.species === view.bosses[0];
  return `It would hit you for ${blow}. ${worst} ${guarding ? describeReadiness(view) : light}`;
}

function outcomeOf(view: View, sighting: Sighting): string {
  const { species, danger, wound, power } = sighting;
  const hurts = (verb: string): string =>
    !view.champion || wound >= view.champion.hp
      ? 'It would kill you'
      : `It would ${verb} you for ${wound}`;
  switch (species.kind) {
    case 'monster':
      return duelOutcome(view, sighting);
    case 'insurer':
      if (view.map.isCovered(sighting.cell))
        return 'A colleague keeps your shouts off it. Shove it, or see him off first.';
      return `It takes ${species.takes} ${species.calls === 'hero' ? 'MP from you' : 'HP from the cottage'} a round. Shout at it, or shove it by walking into it.`;
    case 'plant':
      if (species.inflicts && view.champion)
        return `It gives you ${describeStacks(view.content, species.inflicts)} in any round that you end beside it.`;
      if (species.aura) return `${hurts('scald')} in any round that you end beside it.`;
      if (species.poisonous) return `${hurts('poison')} if you stepped on it.`;
      return species.strengthens > 0 ? `Eating it gives you ${species.strengthens} power.` : '';
    case 'animal':
    case 'lifeform':
      if (danger === 'attacks') return `${hurts('hit')}, and it may attack. Burn would destroy it.`;
      if (danger === 'if-touched') return `${hurts('hit')} if you walked into it.`;
      return view.hero ? `With power ${view.hero.power} against its ${power}, you would win.` : '';
    default:
      return tollNote(view, species.id) || tollNote(view, species.kind);
  }
}

/** "Goblin, 80/80 HP, hunting". */
export function titleOf(
  content: Content,
  { species, vitals, aim, activity, power, dazed, mutation }: Sighting,
): string {
  const gauge =
    vitals && `${vitals.hp}/${vitals.maxHp} ${species.kind === 'insurer' ? 'resolve' : 'HP'}`;
  const guarding = species.kind === 'monster' && immobile(species);
  return [
    monsterTitle(content, species, mutation),
    gauge ?? (species.kind !== 'plant' && `power ${power}`),
    !guarding && (aim ?? activity),
    dazed && 'dazed',
    ...(vitals ? statusLabels(content, vitals) : []).map((label) => label.toLowerCase()),
  ]
    .filter(Boolean)
    .join(', ');
}

function describeCrop({ content }: View, { kind, stage, ripeIn }: CropView): Description {
  const gauge = kind === 'chivalry' ? 'MP' : 'HP';
  return {
    title: `${GOOD_NAMES[kind]}, ${stage}`,
    outcome:
      stage === 'seed'
        ? 'It is too young to harvest.'
        : `Stepping on it now gives ${yieldOf(content, stage)} ${gauge}.`,
    about:
      ripeIn > 0
        ? `In ${counted(ripeIn, 'round')} it gives ${grownYield(content)}, and its seed back.`
        : `It returns its seed, and is packed if your ${gauge} is full.`,
  };
}

export function describeFind({ content }: View, find: Find): Description {
  const { seeds, health } = content.homestead.forage;
  if (find.kind === 'key') {
    return {
      title: `${new Names(content).title(find.key)} key`,
      outcome: 'Step on it to take it.',
      about: '',
    };
  }
  if (find.kind === 'cache') {
    const { name, about, needsFire } = cacheOf(content, find.discovery);
    return { title: name, outcome: `Step on it${needsFire ? ' while you burn' : ''}.`, about };
  }
  const gives = find.kind === 'seeds' ? counted(seeds, 'seed') : `${health} HP`;
  return {
    title: find.kind === 'seeds' ? 'Seeds' : 'Supplies',
    outcome: `Step here for ${gives}.`,
    about: '',
  };
}

const ABOUT_TERRAIN: Partial<Record<Terrain, string>> = {
  road: 'Nothing seeds on a road.',
  plot: 'Stand beside it to sow a crop.',
  cottage: 'Resting beside it heals you and mends your armour.',

  pedlar: 'Walk into him to trade.',
  oldTree: 'Seeds turn up under old trees.',
};

function tollNote({ content }: View, id: string): string {
  const toll = content.tolls?.find(({ against }) => against.includes(id));
  return toll ? `Whoever is driven into it takes ${describeToll(content, toll)}.` : '';
}

function fireNote(view: View, cell: Cell): string {
  const burnt = fireFrom(view, [cell]);
  if (burnt.size === 0) return '';
  return `Lit, it would burn about ${counted(burnt.size, 'cell')}, marked +${reachesCottage(view, burnt) ? ', and reach your cottage' : ''}.`;
}

function aboutGate(view: View): string {
  const { keys = [], missingKeys = [] } = view.champion ?? {};
  return `It opens to ${counted(keys.length + missingKeys.length, 'key')}, and ${nextBoss(view, new Names(view.content))} is behind it.`;
}

/** What the hero knows of a cell, in plain words. */
export function describeCell(view: View, cell: Cell): Description {
  const { map, hero } = view;
  const sighting = map.sighting(cell);
  const find = map.finds().find((lying) => lying.cell === cell);
  const [crop, species, terrain] = [map.crop(cell), map.species(cell), map.terrain(cell)];
  if (sighting && cell === hero?.cell)
    return { title: 'You', outcome: '', about: sighting.species.about };
  if (sighting)
    return {
      title: titleOf(view.content, sighting),
      outcome: `${outcomeOf(view, sighting)} ${fireNote(view, cell)}`.trim(),
      about: [
        sighting.species.about,
        sighting.mutation && row(view.content.mutations!, sighting.mutation).about,
      ]
        .filter(Boolean)
        .join(' '),
    };
  if (map.isAlight(cell))
    return {
      title: 'Wildfire',
      outcome: `Standing in it gives ${describeStacks(view.content, view.content.wildfire!.inflicts)}.`,
      about: 'Roads, rock and water stop it.',
    };
  if (map.baits().includes(cell))
    return { title: 'Bait', outcome: '', about: view.content.fieldcraft!.goods.meat.about };
  if (find) return describeFind(view, find);
  const site =
    !map.inSight(cell) &&
    view.saga
      ?.sites()
      .find(({ centre, clearedIn }) => clearedIn === null && map.grid.range(centre, cell) <= 3);
  if (site) {
    const larder = site.guards[0]
      ? describeLarder(new Names(view.content), site.guards[0].species, site.larder)
      : '';
    return {
      title: `${site.row.name}: ${guardsInBrief(view.content, site.guards)}`,
      outcome: larder,
      about: site.row.about,
    };
  }
  if (crop) return describeCrop(view, crop);
  if (species)
    return { title: `${species.name}, as you last saw it`, outcome: '', about: species.about };
  if (!terrain) return { title: 'Unexplored', outcome: '', about: '' };
  const scalding = TERRAIN[terrain].passable && inKnownAura(map, cell);
  return {
    title: capitalised(TERRAIN[terrain].name),
    outcome: scalding ? 'The plant beside it would scald you here.' : tollNote(view, terrain),
    about: terrain === 'gate' ? aboutGate(view) : (ABOUT_TERRAIN[terrain] ?? ''),
  };
}

export function describePeril({ species, harm, fatal, certain }: Peril, names: Names): string {
  const culprit = species ? capitalised(names.the(species.id)) : 'What ails you';
  return `${culprit} ${certain ? 'would' : 'could'} ${fatal ? 'kill you' : `hurt you for ${harm}`}.`;
}

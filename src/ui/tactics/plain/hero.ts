// The hero's own sheet: his gauges, what he holds, and what he can do.
import { DIRECTIONS, type Direction } from '../../../core/grid';
import { capitalised, counted, listed } from '../../../core/words';
import { treesOf } from '../../../game/tactics/legal';
import { refusalIn, type View } from '../../../game/tactics/view';
import { aboutSelfCare } from '../../../game/tactics/wording/help';
import {
  aboutMushroom,
  aboutRelic,
  aboutRow,
  countCrops,
  mushroomName,
} from '../../../game/tactics/wording/names';
import { describeRefusal } from '../../../game/tactics/wording/refusals';
import { describeClock } from '../../../game/tactics/wording/year';
import { shoutOf } from '../../../rules/tactics/hero/commands';
import { isCharged } from '../../../rules/tactics/effects/damage';
import { actionsOf } from '../../../rules/tactics/hero/relics';
import { heroOf, isRaging } from '../../../rules/tactics/model/actors';
import { groundAt } from '../../../rules/tactics/model/board';
import type { Command } from '../../../rules/tactics/model/commands';
import { rowOf } from '../../../rules/tactics/model/rows';
import type { State } from '../../../rules/tactics/model/state';

/** "Round 12. HP 52 of 80, MP 16, armour 4. Hunters in 12." */
export function describeGauges(known: State): string {
  const { round, hero } = known;
  const clock = describeClock(known);
  const body = heroOf(known);
  const gauges = [
    `HP ${body.hp} of ${body.maxHp}`,
    `MP ${hero.mp}`,
    hero.armour > 0 ? `armour ${hero.armour}` : 'armour broken',
    isCharged(known, hero.class.light) && 'next light attack charged',
    isRaging(known, body) && 'raging',
  ].filter(Boolean);
  return `Round ${round}. ${gauges.join(', ')}.${clock ? ` ${capitalised(clock.text)}.` : ''}`;
}

export function describeFooting(known: State): string {
  const { cell } = heroOf(known);
  const { x, y } = known.grid.point(cell);
  return `You are at ${x},${y}, on ${groundAt(known, cell).name}${known.fires.has(cell) ? ', in fire' : ''}.`;
}

export function status({ known, score }: View): string[] {
  const { class: heroClass, level, maxMp, flask, kits, seeds, pack, relics } = known.hero;
  const mushrooms = [...new Set(pack)].map((colour) => {
    const count = pack.filter((other) => other === colour).length;
    return `${count} ${mushroomName(known, colour).replace('mushroom', count > 1 ? '$&s' : '$&')}`;
  });
  const goods = [counted(flask, 'drink'), counted(kits, 'repair kit'), counted(seeds, 'seed')];
  return [
    describeGauges(known),
    `${heroClass.name}, level ${level}, with room for ${maxMp} MP. Score ${score}. ${describeFooting(known)}`,
    `You carry ${listed([...goods, ...countCrops(known.content, known.hero.crops), ...mushrooms])}.`,
    ...relics.map((relic) => `${relic.name}: ${aboutRelic(relic)}`),
  ];
}

export function offer({ known: { offers, content } }: View): string[] {
  const choices = offers[0]?.map((id, index) => {
    const relic = rowOf(content.relics, id);
    return `choose:${index + 1}, ${relic.name}: ${aboutRelic(relic)}`;
  });
  return choices
    ? ['Take one relic, or pass. It takes no turn.', ...choices]
    : ['Nothing is on offer.'];
}

/** The ways in which an action could be used now. */
export function waysFor(view: View, action: string): Direction[] {
  return DIRECTIONS.filter((direction) => !refusalIn(view, { type: 'act', action, direction }));
}

/** Each action, with its price, what it does, and whether it can be used now. */
export function menu(view: View): string[] {
  const { known } = view;
  const { content, hero } = known;
  const entry = (word: string, price: string | number, about: string, now: string = ''): string =>
    `${word}${price ? `, ${price}${typeof price === 'number' ? ' MP' : ''}` : ''}: ${about} ${now}`.trim();
  const barrier = (command: Command): string => {
    const refusal = refusalIn(view, command);
    return refusal ? `Not now. ${describeRefusal(refusal)}` : '';
  };
  const aimed = actionsOf(hero).map((action) => {
    const { id, name, mp } = action;
    const ways = waysFor(view, id);
    const first: Command = { type: 'act', action: id, direction: 'up' };
    const now =
      ways.length > 0
        ? `Now: ${listed(ways, 'or')}.`
        : refusalIn(view, first)?.why === 'nobody-there'
          ? 'Nobody is in reach.'
          : barrier(first);
    return entry(
      name.toLowerCase() === id ? id : `${id}, or ${name.toLowerCase()}`,
      mp,
      aboutRow(action),
      now,
    );
  });
  const care = aboutSelfCare(known);
  const plain = [
    ['defend', content.defend.mp, care.defend],
    ['heal', content.heal.mp, care.heal],
    ['flask', `${hero.flask} left`, care.flask],
    ['repair', `${hero.kits} left`, care.repair],
    ['shout', shoutOf(known).mp, aboutRow(shoutOf(known))],
    ['burn', 0, aboutRow(content.burn)],
  ] as const;
  const trees = listed(
    treesOf(content).map(({ id }) => id),
    'or',
  );
  const planting = `Grows a ${trees} tree within ${content.range.plant} cells, at once.`;
  return [
    ...aimed,
    ...plain.map(([type, price, about]) => entry(type, price, about, barrier({ type }))),
    ...(hero.seeds > 0 ? [entry('plant:KIND:X:Y', `${hero.seeds} left`, planting)] : []),
    ...content.home.crops.flatMap(({ id, hp, mp }) =>
      hero.crops.includes(id)
        ? entry(`use:${id}`, 0, `Gives ${hp > 0 ? `${hp} HP` : `${mp} MP`}.`)
        : [],
    ),
    ...[...new Set(hero.pack)].map((colour) =>
      entry(`use:${colour} or throw:${colour}:X:Y`, 0, aboutMushroom(known, colour)),
    ),
  ];
}

import type { Sighting } from '../view/map-view';
import type { View } from '../view/view';

export interface Tip {
  id: string;
  /** `{shout}` stands for the key of that action. */
  text: string;
  matters(view: View, near: readonly Sighting[]): boolean;
}

const seen =
  (test: (sighting: Sighting) => boolean) =>
  (_: View, near: readonly Sighting[]): boolean =>
    near.some(test);

/** Each is shown once, the first time that it matters. The most urgent come first. */
const TIPS: readonly Tip[] = [
  {
    id: 'insurers',
    text: 'Insurers never die, but flee at 0 resolve. Shouts ({shout}) stun a crowd.',
    matters: seen(({ aim }) => aim === 'calling'),
  },
  {
    id: 'friends',
    text: 'Monsters within three cells help each other. Draw one off, or hold a doorway.',
    matters: ({ content }, near) =>
      content.duel.friends !== undefined &&
      near.filter(({ species }) => species.kind === 'monster').length > 1,
  },
  {
    id: 'roads',
    text: 'Until winter, wolves leave you alone on a road, and at home.',
    matters: ({ saga }, near) =>
      saga?.calendar?.season.bold === false &&
      near.some(({ danger, vitals }) => danger === 'attacks' && !vitals),
  },
  {
    id: 'burn',
    text: 'Fire ({burn}) destroys any animal or plant in the eight cells round you.',
    matters: seen(({ danger, vitals }) => danger === 'attacks' && !vitals),
  },
  {
    id: 'borsch',
    text: 'Borsch (&) scalds the cells marked ^. Lure monsters past it.',
    matters: seen(({ danger }) => danger === 'if-beside'),
  },
  {
    id: 'trees',
    text: 'Thorn and spore trees ({plant}) keep working during a duel.',
    matters: seen(({ aim }) => aim === 'hunting'),
  },
  {
    id: 'berries',
    text: 'Berries (%) are poison to step on. Travel never does.',
    matters: seen(({ species }) => species.kind === 'plant' && species.poisonous && !species.aura),
  },
  {
    id: 'plots',
    text: '{tend} tends all your plots; left click sows Chivalry, right Health.',
    matters: ({ homestead }) => homestead?.beside ?? false,
  },
  {
    id: 'crops',
    text: 'Crops grow while you are away, and wait for you.',
    matters: ({ map }) => map.crops().length > 2,
  },
  {
    id: 'waves',
    text: 'Insurers wreck an empty cottage, and a wreck heals nobody.',
    matters: ({ homestead }) => Boolean(homestead?.announced),
  },
  {
    id: 'pedlar',
    text: 'The pedlar (P) sells what tips a duel. Walk into him to trade.',
    matters: ({ pedlar, map }) => pedlar !== null && map.inSight(pedlar.cell),
  },
  {
    id: 'armour',
    text: 'Armour wears with each undefended hit. Rest or a kit ({pack}) mends it.',
    matters: ({ champion, content }) =>
      champion !== null && 2 * champion.armour <= content.duel.armour,
  },
];

const NEAR = 4;

export function nextTip(view: View, given: ReadonlySet<string>): Tip | undefined {
  if (!view.hero || view.duel) return undefined;
  const near = view.map.sightings(view.hero.cell, NEAR);
  return TIPS.find(({ id, matters }) => !given.has(id) && matters(view, near));
}

// The saga's screens, as sentences that read well aloud.
import { counted, listed } from '../../core/words';
import { bossOf } from '../../game/advisor/odds';
import { stepsTo } from '../../game/advisor/trail';
import type { SiteView } from '../../game/old-saga/view';
import { cardOf, heldCards, homeCard, offerTitle } from '../../game/old-saga/wording/build';
import { describeLetter } from '../../game/old-saga/wording/letter';
import { shelvesOf } from '../../game/old-saga/wording/lore';
import { guardTitle, prizeOf } from '../../game/old-saga/wording/sites';
import type { Opponent } from '../../game/view/duel-view';
import type { View } from '../../game/view/view';
import { CONDEMNED_COST } from '../../game/wording/costs';
import { describeLarder } from '../../game/wording/effects';
import { Names } from '../../game/wording/names';
import { speciesFacts } from '../../game/wording/species-facts';
import { LAIR } from '../../rules/world/place-names';

const MOST_ENTRIES = 5;

const sentences = (...parts: (string | false | undefined)[]): string =>
  parts.filter(Boolean).join(' ');

function fightWith(view: View, foes: readonly Opponent[]): string {
  if (foes.length === 0) return 'No monster guards it.';
  return `${listed(foes.map((foe) => guardTitle(view.content, foe)))}.`;
}

function describeSite(view: View, site: SiteView, steps: number): string {
  const [leader] = site.guards;
  return sentences(
    `travel:${site.id} leads to the ${site.row.name}, ${counted(steps, 'step')} off. Prize: ${prizeOf(site)}.`,
    fightWith(view, site.guards),
    leader ? describeLarder(new Names(view.content), leader.species, site.larder) : site.row.about,
  );
}

/** The sites that are left, nearest first, and then the lair. */
export function plan(view: View): string[] {
  if (view.mode !== 'saga') return [];
  const sites = view
    .saga!.sites()
    .filter(({ clearedIn }) => clearedIn === null)
    .map((site) => ({ site, steps: stepsTo(view, site.centre) }))
    .sort((a, b) => a.steps - b.steps);
  const lair = view.map.places().find(({ id }) => id === LAIR);
  const keys = view.champion!.missingKeys.length;
  const gate = keys > 0 ? `locked, with ${counted(keys, 'key')} to go` : 'open';
  return [
    ...sites.map(({ site, steps }) => describeSite(view, site, steps)),
    ...(lair ? [`The lair is ${gate}. ${fightWith(view, bossOf(view))}`] : []),
  ];
}

export function offer(view: View): string[] {
  const open = view.saga?.offer;
  if (!open) return ['No offer is waiting.'];
  const cards = open.choices.map((choice, index) => {
    const { name, kind, about, exact, partners } = cardOf(view, choice);
    return sentences(
      `choose:${index + 1} is ${name}.`,
      about,
      exact,
      `${kind.replace(' ·', ':')}.`,
      partners.length > 0 && `It works with your ${listed(partners)}.`,
    );
  });
  return [`${offerTitle(open, new Names(view.content))}. Choose one, or type pass.`, ...cards];
}

export function build(view: View): string[] {
  const lines = heldCards(view).map(
    ({ name, about, exact, relic }) =>
      `${name}${relic ? ` (drop:${relic})` : ''}. ${exact || about}`,
  );
  return lines.length > 0 ? lines : ['You have no talents or relics.'];
}

export function letter(view: View): string[] {
  const { saga, content } = view;
  if (!saga?.policies.length) return ['No letter from the insurers is waiting.'];
  const policies = saga.policies.map((policy, index) => {
    const { name, about, exact } = homeCard(content, policy);
    return `sign:${index + 1} sends the wave away, for ${name}. ${about} ${exact}`;
  });
  return [describeLetter(view, new Names(content)), ...policies];
}

export function buildings({ content, champion }: View): string[] {
  if (!content.buildings || !champion) return ['There is no building in this game.'];
  const lines = content.buildings.map((building) => {
    const { id, name, cost } = building;
    const { about, exact } = homeCard(content, building);
    return champion.buildings?.includes(id)
      ? `${name}: built.`
      : sentences(`build:${id}, for ${counted(cost, 'coin')}.`, about, exact);
  });
  return [
    `You have ${counted(champion.coins, 'coin')}, and can build beside the cottage. ${CONDEMNED_COST}`,
    ...lines,
  ];
}

/** The bestiary's pages for a name or part of one, or a whole shelf such as "tolls". */
export function about({ content, saga }: View, asked: string): string[] {
  const wanted = asked.toLowerCase().replaceAll('-', ' ');
  const names = new Names(content);
  const shelves = shelvesOf(content, saga?.ordeals);
  const titles = shelves.map(([title]) => title.toLowerCase());
  if (!wanted) return [`Type about and ${listed(['a name, as in about wolf', ...titles], 'or')}.`];
  const all = [
    ...content.species.map((species) => ({ ...species, facts: speciesFacts(species, names) })),
    ...shelves.flatMap(([, entries]) => entries),
  ];
  const spoken = (name: string): string => name.toLowerCase().replaceAll('-', ' ');
  const exact = all.filter(({ name }) => spoken(name) === wanted);
  const near = all.filter(({ name }) => spoken(name).includes(wanted)).slice(0, MOST_ENTRIES);
  const found = shelves[titles.indexOf(wanted)]?.[1] ?? (exact.length > 0 ? exact : near);
  if (found.length === 0) return ['The bestiary has nothing of that name.'];
  const stopped = (fact: string): string => fact.replace(/(?<=[^.!"])$/, '.');
  return found.map((entry) =>
    sentences(`${entry.name}.`, entry.about, ...entry.facts.map(stopped)),
  );
}

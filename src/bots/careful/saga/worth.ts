// What a build is worth to him, in HP.
import { least, sum } from '../../../core/arithmetic';
import { seasonedFoe } from '../../../game/advisor/odds';
import { bossOf } from '../../../game/advisor/plan';
import { prospectRested, type Build } from '../../../game/advisor/prospects';
import type { Opponent } from '../../../game/view/duel-view';
import type { View } from '../../../game/view/view';
import type { Effect, Source } from '../../../rules/effects/effect';
import { row } from '../../../rules/registry';

/** As he will be by then, or every build would simply lose to the boss. */
const GROWN_LEVEL = 6;
const BOSS_WEIGHT = 1.5;

/** How well a rested hero would do against a camp, the lords and the boss that are left. */
function fightingWorth(view: View, build: Build): number {
  const { saga, champion, content } = view;
  const lords = saga!.lords
    .filter(({ id }) => champion!.missingKeys.includes(id))
    .map((lord) => [seasonedFoe(view, lord)]);
  const camp = saga!
    .sites()
    .findLast(({ row: site, guards }) => site.kind === 'camp' && guards.length > 1);
  const grown = { ...build, level: Math.max(build.level, GROWN_LEVEL) };
  const cost = (foes: readonly Opponent[]): number =>
    prospectRested(content, grown, foes, true).cost;
  return -sum([
    ...lords.map(cost),
    camp && lords.length > 0 ? cost(camp.guards) : 0,
    BOSS_WEIGHT * cost(bossOf(view)),
  ]);
}

/** What an effect that no imagined duel would show is worth over a whole year. */
function comfortOf({ on, if: when, do: deeds }: Effect): number {
  const { add = 0, scale = 100, set, heal = 0, mp = 0, seeds = 0, armour = 0, stow } = deeds;
  const share = scale / 100 - 1;
  const nature = when?.near !== undefined || when?.how?.includes('thorns');
  if (nature) return 22;
  switch (on) {
    case 'rest':
      return 16 * add;
    case 'home':
      return 18 * mp;
    case 'growth':
      return 40 * add;
    case 'watchdog':
      return 14 * add;
    case 'assess':
      return -50 * share;
    case 'season':
      return stow ? 60 : 0;
    case 'restore':
      return when?.how?.includes('crop') ? 60 * share : 0;
    case 'price':
      return -25 * share;
    case 'loot':
      return 45 * share + 14 * add;
    case 'notice':
      return -3 * add;
    case 'seeds':
      return set === undefined ? -15 * add : 20;
    case 'prey':
      return 30;
    case 'eat':
    case 'kill':
      return 2 * (heal + mp) + 12 * seeds;
    case 'win':
      return 6 * armour + 20 * seeds + (stow ? 30 : 0);
    default:
      return 0;
  }
}

/** The share of the saga that is still to come: of its year, or of its sites. */
export function yearAhead({ saga, round }: View): number {
  const left = saga!.calendar?.yearLeft;
  const sites = saga!.sites();
  const open =
    sites.filter(({ clearedIn }) => clearedIn === null).length / Math.max(1, sites.length);
  return left === undefined ? 0.5 : Math.min(left / (left + round), open ** 1.5);
}

export function buildWorth(view: View, build: Build): number {
  const { content } = view;
  const held = (
    ids: readonly string[] = [],
    table: readonly (Source & { id: string })[] = [],
  ): Source[] => ids.map((id) => row(table, id));
  const sources = [
    ...held(build.relics, content.relics),
    ...held(build.talents, content.talents),
    ...held(build.policies, content.policies),
    ...held(build.buildings, content.buildings),
  ];
  const comfort = sum(sources.flatMap(({ effects = [] }) => effects.map(comfortOf)));
  return fightingWorth(view, build) + yearAhead(view) * comfort;
}

/** What a relic would add, and which of his own it would push out. */
export function relicGain(
  view: View,
  id: string,
  keeps: (relic: string) => boolean = () => false,
): { gain: number; drop?: string } {
  const champion = view.champion!;
  const { relics = [] } = champion;
  const holding = (held: readonly string[]): number =>
    buildWorth(view, { ...champion, relics: [...held] });
  const now = holding(relics);
  if (relics.length < view.content.saga!.relicRoom) return { gain: holding([...relics, id]) - now };
  const without = (relic: string): string[] => relics.filter((other) => other !== relic);
  const drop = least(relics, (relic) => (keeps(relic) ? 1e6 : 0) - holding(without(relic)));
  return drop === undefined ? { gain: -1 } : { gain: holding([...without(drop), id]) - now, drop };
}

// How often a saga's journeys are interrupted: npm run sweep -- journeys [SEEDS]
import { careful } from '../src/bots/careful/careful';
import { approach, dodge, wardOff } from '../src/bots/careful/wariness';
import { goalOfPlace } from '../src/game/advisor/paths';
import { restore, snapshotOf } from '../src/game/snapshot';
import type { View } from '../src/game/view/view';
import type { Stop } from '../src/game/wording/stops';
import { carryOut } from '../src/play/errands/errands';
import { finish } from '../src/play/finish';
import type { Happening } from '../src/play/happenings';
import { Session } from '../src/play/session';
import { row } from '../src/rules/registry';
import { HOME, PEDLAR } from '../src/rules/world';
import { mean, median, percentile } from './support/statistics';

const HEROES = ['knight', 'wizard', 'assassin'];
/** A shorter walk is no journey, and would flatter the median. */
const SHORTEST = 10;
const MOST_STOPS = 40;
const MONSTER = 'a monster';

interface Journey {
  causes: string[];
  end: 'arrived' | 'died' | 'gave up';
  rounds: number;
  /** The share of his HP that anything but a duel took. */
  bitten: number;
}

/** The place at which the hero is doing something, if any. */
function stationOf(view: View, happenings: readonly Happening[]): string | undefined {
  if (view.homestead?.beside) return HOME;
  if (view.pedlar?.stock) return PEDLAR;
  const cleared = happenings.find((one) => one.type === 'site-cleared');
  return cleared?.site ?? view.duel?.bout.enemy.mind.site;
}

/** Where the bot went, by the number of commands after which it set out. */
function departures(session: Session): Map<number, string> {
  const found = new Map<number, string>();
  let last = { station: HOME as string, commands: 0, round: 0 };
  while (session.view.status === 'playing') {
    const happenings = session.send(careful(session.view));
    const { view, commands } = session;
    const station = stationOf(view, happenings);
    if (!station) continue;
    if (station !== last.station && view.round - last.round >= SHORTEST)
      found.set(last.commands, station);
    last = { station, commands: commands.length, round: view.round };
  }
  return found;
}

function causeOf(stop: Stop, { content }: View): string {
  if (!('species' in stop) || !stop.species) return stop.why;
  const { kind } = row(content.species, stop.species);
  return kind === 'monster' ? MONSTER : `${stop.why}: ${kind}`;
}

/** The bot fights the duels, and takes the one step that travel will not. */
function travel(session: Session, place: string): Journey {
  const { round, champion, saga } = session.view;
  const site = saga!.sites().find(({ id }) => id === place);
  const heart = session.view.map
    .finds()
    .find((find) => find.kind === 'cache' && find.discovery === place);
  const goal =
    heart ?? (site ? { cell: site.centre, range: 1 } : goalOfPlace(session.view, place)!);
  const causes: string[] = [];
  const stops: Stop[] = [];
  let harm = 0;
  session.listen((happenings) => {
    for (const one of happenings) {
      if (one.type === 'stopped') stops.push(one);
      if (one.type === 'hurt' && session.names.isHero(one.species) && !session.view.duel)
        harm += one.amount;
    }
  });
  const ended = (end: Journey['end']): Journey => ({
    causes,
    end,
    rounds: session.view.round - round,
    bitten: harm / champion!.maxHp,
  });
  while (causes.length < MOST_STOPS) {
    while (session.view.status === 'playing' && (session.view.duel || session.view.saga!.offer))
      session.send(careful(session.view));
    if (session.view.status !== 'playing') return ended('died');
    const before = session.view.round;
    finish(carryOut(session, { type: 'travel', place }));
    const { view } = session;
    const stop = stops.pop();
    if (view.status !== 'playing') return ended('died');
    if (!stop || stop.why === 'site' || (site && view.duel?.bout.enemy.mind.site === place))
      return ended('arrived');
    causes.push(causeOf(stop, view));
    const stuck = view.round === before || stop.why === 'blocked' || stop.why === 'peril';
    const answer = view.duel
      ? null
      : (wardOff(view) ?? (stuck ? (approach(view, goal) ?? dodge(view)) : null));
    if (answer) session.send(answer);
  }
  return ended('gave up');
}

function journeysOf(seed: number): Journey[] {
  const played = Session.begin({ mode: 'saga', seed: `${seed}`, hero: HEROES[seed % 3] });
  const places = departures(played);
  const again = played.again();
  return played.commands.flatMap((command, index) => {
    const place = places.get(index);
    const { game } = again;
    const journey = place
      ? [travel(new Session(restore(snapshotOf(game), game.world.content)), place)]
      : [];
    again.sendRecorded(command);
    return journey;
  });
}

function spread(values: number[]): string {
  return `${median(values)} | ${mean(values).toFixed(2)} | ${percentile(values, 0.9)}`;
}

const seeds = Number(process.argv[2] ?? 18);
const journeys = Array.from({ length: seeds }, (_, index) => journeysOf(index + 1)).flat();
const ending = (end: Journey['end']): number => journeys.filter((one) => one.end === end).length;
console.log(
  `${journeys.length} journeys in ${seeds} sagas: ${ending('arrived')} arrived, ${ending('died')} died, ${ending('gave up')} gave up.\n`,
);
console.log('| In one journey | Median | Mean | 90th percentile |\n| --- | --- | --- | --- |');
const MEASURES: Record<string, (journey: Journey) => number> = {
  'Stops, other than for a monster': ({ causes }) => causes.filter((c) => c !== MONSTER).length,
  'All stops': ({ causes }) => causes.length,
  Rounds: ({ rounds }) => rounds,
  'Percent of HP lost outside duels': ({ bitten }) => Math.round(100 * bitten),
};
for (const [name, measure] of Object.entries(MEASURES))
  console.log(`| ${name} | ${spread(journeys.map(measure))} |`);
const causes = journeys.flatMap((journey) => journey.causes);
const tally = [...new Set(causes)].map(
  (cause) => [cause, causes.filter((other) => other === cause).length] as const,
);
console.log('\n| Cause | Stops |\n| --- | --- |');
for (const [cause, count] of tally.sort((a, b) => b[1] - a[1]))
  console.log(`| ${cause} | ${count} |`);

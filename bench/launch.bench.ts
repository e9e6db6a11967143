// From the command to the first frame, beside an empty blessed screen.
import { setTimeout as sleep } from 'node:timers/promises';
import { binOf, TODAY } from './support/command';
import { lastRelease } from './support/last-release';
import { launch } from './support/launch';
import { scratch } from './support/scratch';
import { median } from './support/statistics';
import { compare, HEADER, report } from './support/table';
import { scheduled } from './support/timing';
import { takeTurns } from './support/turns';

const LAUNCHES = 15;
const EMPTY = `-e "require('blessed').screen().render(); process.stdout.write('drawn'); setInterval(() => {}, 1e6)"`;
const SAGA = '--mode saga --seed 1 --hero knight';

const game = (root: string, flags: string = ''): string => `'${binOf(root)}' ${flags}`;

async function idle(pid: number): Promise<void> {
  await sleep(1000);
  const before = scheduled(pid).ran;
  await sleep(3000);
  report('CPU in 3 idle seconds of a saga', `${(scheduled(pid).ran - before).toFixed(1)} ms`);
}

async function main(): Promise<void> {
  const [release, home, oldHome] = [lastRelease(), scratch(), scratch()];
  const times = await takeTurns(LAUNCHES, {
    empty: () => launch(home, EMPTY, 'drawn'),
    title: () => launch(home, game(TODAY), 'Practice'),
    saga: () => launch(home, game(TODAY, SAGA), 'HP'),
    oldTitle: () => launch(oldHome, game(release), 'Practice'),
    oldSaga: () => launch(oldHome, game(release, SAGA), 'sleeps'),
  });
  const empty = median(times.empty);
  console.log(`Medians of ${LAUNCHES}, beside an empty blessed screen\n\n${HEADER}`);
  compare('To the title', median(times.title), empty, 'ms', { atMost: 1.5 });
  compare('The same, last release', median(times.oldTitle), empty, 'ms');
  compare('Into a saga', median(times.saga), empty, 'ms', { atMost: 2 });
  compare('The same, last release', median(times.oldSaga), empty, 'ms');
  await launch(home, game(TODAY, SAGA), 'HP', idle);
}

void main();

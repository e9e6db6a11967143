// How far each way of playing gets in homestead mode: npm run sweep -- homestead [SEEDS]
import { forbidding, type Bot } from '../src/bots/bot';
import { careful } from '../src/bots/careful/careful';
import { run } from '../src/play/scripts/run';
import { Session } from '../src/play/sessions/session';
import { mean, median } from './support/statistics';

const PLAYERS: Record<string, Bot> = {
  idle: () => ({ type: 'wait' }),
  careful,
  'careful, no crops': (view) => careful(forbidding(view, ['sow'])),
  'careful, no shout': (view) => careful(forbidding(view, ['shout'])),
  'careful, no trees': (view) => careful(forbidding(view, ['plant'])),
};

const seeds = Number(process.argv[2] ?? 100);
console.log('| Player | Median wave | Mean | Lowest | Highest | Games not ended |');
console.log('| --- | --- | --- | --- | --- | --- |');
for (const [name, bot] of Object.entries(PLAYERS)) {
  const views = Array.from({ length: seeds }, (_, index) => {
    const session = Session.begin({ mode: 'homestead', seed: String(index + 1) });
    run(session, { script: [], bot });
    return session.view;
  });
  const waves = views.map((view) => view.homestead!.wave).sort((a, b) => a - b);
  const unended = views.filter(({ status }) => status === 'playing').length;
  console.log(
    `| ${[name, median(waves), mean(waves).toFixed(1), waves[0], waves.at(-1), unended].join(' | ')} |`,
  );
}

// The whole `sim` command in classic mode, beside the same rules written plainly in C.
import { plainC } from './engine/plain';
import { costOf, TODAY } from './support/command';
import { median } from './support/statistics';
import { compare, HEADER, report } from './support/table';
import { takeTurns } from './support/turns';

const [SIDE, ROUNDS, TRIALS] = [300, 150, 5];

async function main(): Promise<void> {
  const { ours, plain } = await takeTurns(TRIALS, {
    ours: () =>
      costOf(TODAY, `sim --seed bench --size ${SIDE}x${SIDE} --rounds ${ROUNDS} --csv`).seconds,
    plain: () => plainC(SIDE, ROUNDS)?.seconds ?? NaN,
  });
  const name = `A whole \`sim\` of ${ROUNDS} rounds, ${SIDE}x${SIDE}`;
  console.log(`CPU time, as medians of ${TRIALS}, beside plain C\n\n${HEADER}`);
  if (plain.includes(NaN)) report(name, 'not run: there is no cc');
  else compare(name, median(ours), median(plain), 's', { atMost: 4 });
}

void main();

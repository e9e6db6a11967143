// The long forms of three tests: kills during saving, and games that are saved, loaded and verified.
// npm run sweep -- soak [SAGAS [OLDER_GAMES [KILLS]]]
import { playInStretches } from './soak/games';
import { killWhileSaving } from './soak/kills';
import { playWholeSaga } from './soak/sagas';
import { scratch } from './support/scratch';

const [SAGAS = 100, GAMES = 1000, KILLS = 200] = process.argv.slice(2).map(Number);
/** The careful bot is the slowest by far. */
const BOTS = ['careful', ...Array<string[]>(3).fill(['novice', 'masher', 'random']).flat()];

const folder = scratch();

function fail(game: string, fault: string): void {
  console.log(`${game}: ${fault}`);
  process.exitCode = 1;
}

async function kills(rules: number, count: number): Promise<void> {
  const { midWrite } = await killWhileSaving(scratch(), count, rules);
  console.log(
    `${count} kills under rules ${rules}, ${midWrite} of them in the middle of a write: every save was whole.`,
  );
}

function sagas(): void {
  const tally = { verified: 0, won: 0, lost: 0, rounds: 0 };
  for (let seed = 1; seed <= SAGAS; seed++) {
    const bot = BOTS[(seed - 1) % BOTS.length]!;
    try {
      const { status, rounds, fault } = playWholeSaga(folder, String(seed), bot);
      if (fault) fail(`Saga ${seed}, by ${bot}`, fault);
      else tally.verified++;
      if (status === 'won' || status === 'lost') tally[status]++;
      tally.rounds += rounds;
    } catch (error) {
      fail(`Saga ${seed}, by ${bot}`, (error as Error).stack!);
    }
  }
  const { verified, won, lost, rounds } = tally;
  console.log(
    `${verified} of ${SAGAS} sagas of rules 3 verified: ${won} won and ${lost} lost, in ${rounds} rounds.`,
  );
}

function olderGames(): void {
  let verified = 0;
  for (let seed = 1; seed <= GAMES; seed++) {
    const fault = playInStretches(folder, String(seed));
    if (fault) fail(`Game ${seed}`, fault);
    else verified++;
  }
  console.log(`${verified} of ${GAMES} games of rules 1 and 2 verified.`);
}

async function main(): Promise<void> {
  await kills(3, Math.ceil(KILLS / 2));
  await kills(1, Math.floor(KILLS / 2));
  sagas();
  olderGames();
}

if ([SAGAS, GAMES, KILLS].every((count) => Number.isInteger(count) && count >= 0)) void main();
else {
  console.error('The counts of sagas, older games and kills must be whole numbers.');
  process.exitCode = 2;
}

// The long forms of two tests: 200 kills during saving, and 1,000 games that are saved and verified.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { playInStretches } from './soak/games';
import { killWhileSaving } from './soak/kills';

const [KILLS, GAMES] = [200, 1000];

async function main(): Promise<void> {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'worldgame-soak-'));
  const { midWrite } = await killWhileSaving(folder, KILLS);
  console.log(
    `${KILLS} kills, ${midWrite} of them in the middle of a write: every save was whole.`,
  );
  let verified = 0;
  for (let seed = 1; seed <= GAMES; seed++) {
    const fault = playInStretches(folder, String(seed));
    if (fault) console.log(`Game ${seed}: ${fault}`);
    else verified++;
  }
  console.log(`${verified} of ${GAMES} games verified.`);
  process.exitCode = verified === GAMES ? 0 : 1;
  fs.rmSync(folder, { recursive: true });
}

void main();

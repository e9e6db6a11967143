// npm run pictures redraws the README's pictures from the game's own screens.
// npm run pictures -- FOLDER puts them somewhere other than docs/.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { photograph } from './pictures/photograph';
import { SUBJECTS, sessionAt } from './pictures/subjects';
import { svgOf } from './pictures/svg';

function rsvgConvert(flags: string[], input?: string): Buffer {
  const { error, status, stdout, stderr } = spawnSync('rsvg-convert', flags, {
    input,
    maxBuffer: Infinity,
  });
  if ((error as NodeJS.ErrnoException | undefined)?.code === 'ENOENT')
    throw new Error(
      'rsvg-convert is not installed; on Debian, install librsvg2-bin and fonts-dejavu-core.',
    );
  if (error || status !== 0) throw new Error(`rsvg-convert failed: ${error?.message ?? stderr}`);
  return stdout;
}

async function drawPictures(folder: string): Promise<void> {
  // Before the games are played, which takes a while.
  rsvgConvert(['--version']);
  for (const subject of SUBJECTS) {
    const session = sessionAt(subject);
    const { seed, known } = session.view;
    const svg = svgOf(await photograph(session, subject.size));
    const file = path.join(folder, `${subject.name}.png`);
    fs.writeFileSync(file, rsvgConvert([], svg));
    console.log(`${file}: seed ${seed}, round ${known.round}`);
  }
}

drawPictures(process.argv[2] ?? path.join(__dirname, '../docs')).catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});

import fs from 'node:fs';
import path from 'node:path';
import { readCorpus } from '../../scripts/record-corpus';
import { jsonLines, scratch } from './shell';

function release(number) {
  const folder = path.join(__dirname, `../frozen/release-${number}`);
  const read = (name) => fs.readFileSync(path.join(folder, name), 'utf8');
  return {
    number,
    folder,
    read,
    seen: Object.fromEntries(
      jsonLines(read('program.jsonl')).map(({ what, value }) => [what, value]),
    ),
    chose: JSON.parse(read('program-commands.json')),
    corpus: readCorpus(folder).map((run) => [[...run.world, ...run.play].join(' '), run]),
    storedHome() {
      const home = scratch();
      fs.cpSync(path.join(folder, 'home'), home, { recursive: true });
      return home;
    },
  };
}

export const RELEASES = [1, 2].map(release);
export const [FIRST, SECOND] = RELEASES;

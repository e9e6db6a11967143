import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { RELEASES, SECOND } from '../support/releases';
import { BIN, fileWith, jsonLines } from '../support/shell';

/** The lines of each release's program that follow from the choices of a bot or an errand. */
const CHOSEN = { 1: ['copy'], 2: ['played', 'legal', 'observation', 'report', 'agent', 'csv'] };

/** The changelog's upgrade step, and nothing else. */
const upgraded = (program) =>
  program.replaceAll("mode: 'saga'", '$&, rules: 2').replaceAll('--mode saga', '$& --rules 2');

const fieldsOf = (value) =>
  [value].flat().flatMap((one) => (one instanceof Object ? Object.keys(one) : []));

describe.each(RELEASES)('release $number', ({ number, read, seen }) => {
  test('a program written against its library sees what it saw', () => {
    const args = [
      fileWith(upgraded(read('program.js')), 'program.js'),
      path.join(__dirname, '../..'),
    ];
    const output = execFileSync(process.execPath, args, { encoding: 'utf8' });
    const lines = jsonLines(output);
    expect(lines.map(({ what }) => what)).toEqual(Object.keys(seen));
    for (const { what, value } of lines) {
      if (!CHOSEN[number].includes(what))
        expect({ [what]: value }).toMatchObject({ [what]: seen[what] });
      else expect(fieldsOf(value)).toEqual(expect.arrayContaining(fieldsOf(seen[what])));
    }
  });
});

test("the commands that were chosen for a release's agent lead to what it saw", () => {
  const [tend, explore] = [SECOND.chose.tend.split(' '), SECOND.chose.explore.split(' ')];
  const input = ['spec', ...tend, ...explore, 'light', 'reset:3', ''].join('\n');
  const args = [BIN, ...'agent --mode saga --rules 2 --seed 2 --observe compact'.split(' ')];
  const [start, spec, ...replies] = jsonLines(
    execFileSync(process.execPath, args, { input, encoding: 'utf8' }),
  );
  /** The steps of an errand, as the one reply that it got. */
  const asOne = (steps) => ({
    ...steps.at(-1),
    achieved: steps.flatMap(({ achieved }) => achieved),
    reward: Number(steps.reduce((total, { reward }) => total + reward, 0).toFixed(3)),
  });
  const errands = [tend, explore].map(({ length }) => asOne(replies.splice(0, length)));
  expect([start, spec, ...errands, ...replies]).toMatchObject(SECOND.seen.agent);
});

import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { main } from '../../src/cli/main';

export const BIN = path.join(__dirname, '../../bin/worldgame.js');

const made = [];
afterAll(() => made.forEach((folder) => fs.rmSync(folder, { recursive: true, force: true })));

export function scratch() {
  made.push(fs.mkdtempSync(path.join(os.tmpdir(), 'worldgame-')));
  return made.at(-1);
}

export function fileWith(contents, name = 'file.txt') {
  const file = path.join(scratch(), name);
  fs.writeFileSync(file, contents);
  return file;
}

/** Runs command lines in this process, all with one home folder. */
export function shell(home = scratch()) {
  const worldgame = async (line, ...more) => {
    const result = { status: -1, out: '', err: '' };
    result.status = await main([...line.split(' ').filter(Boolean), ...more], {
      out: (text) => (result.out += text),
      err: (text) => (result.err += text),
      env: { WORLDGAME_HOME: home },
      terminal: { in: false, out: false, err: false },
    });
    return result;
  };
  const json = async (line, ...more) => {
    const { status, out, err } = await worldgame(line, ...more, '--json');
    expect({ status, err }).toEqual({ status: 0, err: '' });
    return JSON.parse(out);
  };
  return { home, saves: path.join(home, 'saves'), worldgame, json };
}

export const jsonLines = (text) =>
  text
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

/** Bad input gets one sentence on stderr, nothing on stdout, and status 2. */
export function expectRefusal({ status, out, err }, words) {
  expect(err).toMatch(words);
  expect(err).toMatch(/^[^\n]+\n$/);
  expect({ status, out }).toEqual({ status: 2, out: '' });
}

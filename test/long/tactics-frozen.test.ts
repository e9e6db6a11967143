// Rules 3 as they were released. compatibility.test.ts opens and verifies their saves.
import fs from 'node:fs';
import path from 'node:path';
import { FINGERPRINT, FROZEN, RULES_3 } from '../../scripts/freezing/folders';
import { tacticsRuns } from '../../scripts/freezing/tactics-runs';
import { readCorpus } from '../../scripts/record-corpus';
import { TACTICS_CONTENT } from '../../src/content/tactics/tactics';
import { fingerprint } from '../../src/core/hash';
import { inFight } from '../../src/game/tactics/fights';
import { loadSession } from '../../src/play/sessions/any-session';
import { inSiege } from '../../src/rules/tactics/model/year';
import { jsonLines, shell } from '../support/shell';

function frozenSave(name) {
  const file = fs
    .readdirSync(FROZEN, { recursive: true })
    .find((found) => new RegExp(`^format-\\d+-rules-3.${name}-`).test(found));
  return loadSession(path.join(FROZEN, file));
}

test('the runs of a corpus hold every relic and policy', () => {
  const { relics, policies } = TACTICS_CONTENT;
  const held = tacticsRuns().flatMap((line) => line.match(/(?<=--relic )\S+/g) ?? []);
  expect(held.sort()).toEqual([...relics, ...policies].map(({ id }) => id).sort());
});

test('rules 3 are frozen', () => {
  expect(fingerprint(TACTICS_CONTENT)).toBe(fs.readFileSync(FINGERPRINT, 'utf8').trim());
});

test('their saves are in a fight, in a siege, won and lost', () => {
  const [fight, siege, won, lost] = ['fight', 'siege', 'won', 'lost'].map(frozenSave);
  expect([inFight(fight.game.state), inSiege(siege.game.state)]).toEqual([true, true]);
  expect([won.view.status, lost.view.status]).toEqual(['won', 'lost']);
});

// Bots may come to choose otherwise, so the commands that they chose then are played in their place.
test.each(readCorpus(RULES_3).map((run) => [run.world.join(' '), run]))(
  'run %s',
  async (_name, { world, startHash, commands, events, report }) => {
    const { json, worldgame } = shell();
    expect((await json('run', ...world)).hash).toBe(startHash);
    const { out } = await worldgame('run --events --json', ...world, '--do', commands.join(' '));
    expect(jsonLines(out)).toMatchObject([...events, report]);
  },
);

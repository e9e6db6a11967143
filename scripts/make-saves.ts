// npm run saves rewrites the example saves.
// npm run saves -- N freezes a save of each mode of rules N that has none, for a release.
// For rules 3 it also freezes the fingerprint and a corpus.
import fs from 'node:fs';
import path from 'node:path';
import { botNamed } from '../src/bots';
import { DRAGON_LEVEL } from '../src/bots/careful/careful';
import { tablesOf } from '../src/content/editions';
import { TACTICS_EDITION } from '../src/content/tactics/edition';
import { MODES } from '../src/game/modes';
import type { GameOptions } from '../src/game/setup/options';
import { hashOf } from '../src/game/snapshots/snapshot';
import type { View } from '../src/game/view/view';
import { withLifeforms } from '../src/play/life/release';
import { Session } from '../src/play/sessions/session';
import { findLifeform } from '../src/storage/lifeform-files';
import { SAVE_FORMAT, saveText } from '../src/storage/save-file';
import { FROZEN, ROOT } from './freezing/folders';
import { freezeTactics, wonSaga } from './freezing/tactics';

const bot = botNamed('careful');

async function playUntil(options: GameOptions, done: (view: View) => boolean): Promise<Session> {
  const session = await Session.begin(options).woken();
  while (session.view.status === 'playing' && !done(session.view)) {
    session.help.add('bot');
    session.send(bot(session.view));
  }
  return session;
}

function write(file: string, session: Session): void {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, `${JSON.stringify(session.toSave())}\n`);
}

function atTheGate(view: View): boolean {
  const { champion, hero, map } = view;
  const gate = map.places().find(({ id }) => id === 'lair')!.centre;
  return (
    champion!.missingKeys.length === 0 &&
    map.grid.steps(hero!.cell, gate) === 1 &&
    champion!.level >= DRAGON_LEVEL &&
    bot(view).type === 'move'
  );
}

async function writeExamples(): Promise<void> {
  let seed = 42;
  while ((await playUntil({ seed: `${seed}` }, () => false)).view.status !== 'won') seed++;
  const moments: Record<string, (view: View) => boolean> = {
    start: () => true,
    duel: ({ duel }) => (duel?.bout.counters.enemyAttacks ?? 0) > 1,
    dragon: atTheGate,
    victory: () => false,
  };
  for (const [name, done] of Object.entries(moments)) {
    write(
      path.join(ROOT, 'saves', `example-${name}.json`),
      await playUntil({ seed: `${seed}` }, done),
    );
  }
  const saga = (await wonSaga()).toSave();
  fs.writeFileSync(path.join(ROOT, 'saves', 'example-saga.json'), saveText(saga));
}

/** What each frozen save of an edition shows, and when it is taken. */
async function moments(
  rules: number,
): Promise<Record<string, [GameOptions, (view: View) => boolean]>> {
  const lifeforms = ['nomad', 'hare'].map((name) => findLifeform(name, ROOT));
  const content = await withLifeforms(tablesOf(rules), lifeforms);
  const modes = Object.values(MODES).filter(({ editions }) => editions.includes(rules));
  const underWay = ({ duel, round, mode }: View): boolean =>
    duel ? (mode === 'duel' ? round >= 3 : round > 250) : round > 600;
  return Object.fromEntries([
    ...modes.map(({ name }) => [name, [{ seed: '1', mode: name, rules }, underWay]]),
    ['lifeforms', [{ seed: '1', mode: 'homestead', content }, ({ round }: View) => round >= 40]],
  ]);
}

async function freeze(rules: number): Promise<void> {
  if (rules === TACTICS_EDITION) return freezeTactics();
  const folder = path.join(FROZEN, `format-${SAVE_FORMAT}-rules-${rules}`);
  const frozen = fs.existsSync(folder) ? fs.readdirSync(folder) : [];
  for (const [name, [options, done]] of Object.entries(await moments(rules))) {
    if (frozen.some((file) => file.startsWith(`${name}-`))) continue;
    const session = await playUntil(options, done);
    write(path.join(folder, `${name}-${hashOf(session.game)}.json`), session);
  }
}

void (process.argv[2] ? freeze(Number(process.argv[2])) : writeExamples());

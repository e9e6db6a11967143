// Rewrites the example saves, and freezes one of each mode that has none: npm run saves
import fs from 'node:fs';
import path from 'node:path';
import { botNamed } from '../src/bots';
import { DRAGON_LEVEL } from '../src/bots/careful/careful';
import { STANDARD_CONTENT } from '../src/content/standard';
import type { GameOptions } from '../src/game/new-game';
import { hashOf, RULES_VERSION } from '../src/game/snapshot';
import type { View } from '../src/game/view/view';
import { withLifeforms } from '../src/play/life/release';
import { Session } from '../src/play/session';
import { findLifeform } from '../src/storage/lifeform-files';
import { SAVE_FORMAT } from '../src/storage/save-file';

const ROOT = path.join(__dirname, '..');
const bot = botNamed('careful');

async function playUntil(options: GameOptions, done: (view: View) => boolean): Promise<Session> {
  const session = await Session.begin(options).woken();
  while (session.view.status === 'playing' && !done(session.view)) session.send(bot(session.view));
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
}

async function freeze(): Promise<void> {
  const folder = path.join(ROOT, 'test/frozen', `format-${SAVE_FORMAT}-rules-${RULES_VERSION}`);
  const content = await withLifeforms(STANDARD_CONTENT, [
    findLifeform('nomad', ROOT),
    findLifeform('hare', ROOT),
  ]);
  const games: Record<string, [GameOptions, (view: View) => boolean]> = {
    campaign: [
      { seed: '1', width: 40, height: 30, hero: 'assassin' },
      ({ duel, round }) => duel !== null && round > 250,
    ],
    classic: [{ seed: '1', mode: 'classic' }, ({ round }) => round >= 40],
    homestead: [
      { seed: '1', mode: 'homestead', hero: 'wizard' },
      ({ homestead }) => homestead!.wave > 2,
    ],
    duel: [{ seed: '1', mode: 'duel', enemy: 'dragon', level: 5 }, ({ round }) => round >= 5],
    lifeforms: [
      { seed: '1', mode: 'classic', ecology: 'living', content },
      ({ round }) => round >= 40,
    ],
  };
  const frozen = fs.existsSync(folder) ? fs.readdirSync(folder) : [];
  for (const [name, [options, done]] of Object.entries(games)) {
    if (frozen.some((file) => file.startsWith(`${name}-`))) continue;
    const session = await playUntil(options, done);
    write(path.join(folder, `${name}-${hashOf(session.game)}.json`), session);
  }
}

void writeExamples().then(freeze);

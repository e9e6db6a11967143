// Freezes rules 3: its saves, a corpus of recorded commands, and its fingerprint. What is there is kept.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { botNamed } from '../../src/bots/tactics';
import { TACTICS_EDITION } from '../../src/content/tactics/edition';
import { TACTICS_CONTENT } from '../../src/content/tactics/tactics';
import { fingerprint } from '../../src/core/hash';
import { inFight } from '../../src/game/tactics/fights';
import { hashOf } from '../../src/game/tactics/snapshot';
import { withLifeforms } from '../../src/play/life/tactics-release';
import { TacticsSession, type TacticsOptions } from '../../src/play/tactics/session';
import { findLifeform } from '../../src/storage/lifeform-files';
import { SAVE_FORMAT, saveText } from '../../src/storage/save-file';
import { corpusFile, record } from '../record-corpus';
import { FINGERPRINT, FROZEN, ROOT, RULES_3 } from './folders';
import { tacticsRuns } from './tactics-runs';

const MOST_SEEDS = 20;
const MOST_COMMANDS = 2500;

interface Moment {
  bot: string;
  options?: Partial<TacticsOptions>;
  hasCome(session: TacticsSession): boolean;
}

const underBlows = ({ game: { state }, view }: TacticsSession): boolean =>
  view.status === 'playing' && inFight(state) && view.known.actors.some(({ intent }) => intent);

function underSiege({ view: { status, known } }: TacticsSession): boolean {
  const siege = known.year?.siege;
  return status === 'playing' && !!siege && known.round > siege.began + 1;
}

async function moments(): Promise<Record<string, Moment>> {
  const content = await withLifeforms(TACTICS_CONTENT, [findLifeform('nomad', ROOT)]);
  return {
    fight: { bot: 'careful', hasCome: (session) => session.round > 50 && underBlows(session) },
    siege: { bot: 'careful', hasCome: underSiege },
    won: { bot: 'careful', hasCome: ({ view }) => view.status === 'won' },
    lost: { bot: 'novice', hasCome: ({ view }) => view.status === 'lost' },
    duel: {
      bot: 'novice',
      options: { mode: 'duel' },
      hasCome: (session) => session.round > 1 && underBlows(session),
    },
    lifeforms: {
      bot: 'careful',
      options: { content },
      hasCome: ({ round, view }) => round >= 40 && view.status === 'playing',
    },
  };
}

/** The first seed in which the bot comes to it. */
async function playTo(name: string, { bot, options, hasCome }: Moment): Promise<TacticsSession> {
  for (let seed = 1; seed <= MOST_SEEDS; seed++) {
    const session = await TacticsSession.begin({
      mode: 'saga',
      seed: `${seed}`,
      ...options,
    }).woken();
    session.help.add('bot');
    for (let left = MOST_COMMANDS; left > 0 && session.view.status === 'playing'; left--) {
      session.send(botNamed(bot)(session.view));
      if (hasCome(session)) return session;
    }
  }
  throw new Error(`The ${bot} bot came to no "${name}" in ${MOST_SEEDS} seeds.`);
}

export const wonSaga = async (): Promise<TacticsSession> => playTo('won', (await moments()).won!);

async function freezeSaves(): Promise<void> {
  const folder = path.join(FROZEN, `format-${SAVE_FORMAT}-rules-${TACTICS_EDITION}`);
  fs.mkdirSync(folder, { recursive: true });
  const frozen = fs.readdirSync(folder);
  for (const [name, moment] of Object.entries(await moments())) {
    if (frozen.some((file) => file.startsWith(`${name}-`))) continue;
    const session = await playTo(name, moment);
    const file = path.join(folder, `${name}-${hashOf(session.game)}.json`);
    fs.writeFileSync(file, saveText(session.toSave()));
  }
}

function freezeCorpus(): void {
  if (fs.existsSync(corpusFile(RULES_3))) return;
  // The corpus is recorded through the command, whose build may be older than the sources.
  execFileSync(process.execPath, [path.join(ROOT, 'scripts/ready.js')], { stdio: 'inherit' });
  fs.writeFileSync(path.join(RULES_3, 'runs.txt'), `${tacticsRuns().join('\n')}\n`);
  record(ROOT, RULES_3);
}

export async function freezeTactics(): Promise<void> {
  const print = `${fingerprint(TACTICS_CONTENT)}\n`;
  fs.mkdirSync(RULES_3, { recursive: true });
  if (!fs.existsSync(FINGERPRINT)) fs.writeFileSync(FINGERPRINT, print);
  if (fs.readFileSync(FINGERPRINT, 'utf8') !== print)
    throw new Error(`The tables of rules 3 have changed since ${FINGERPRINT} was written.`);
  await freezeSaves();
  freezeCorpus();
}

import { TACTICS_EDITION } from '../../content/tactics/edition';
import { TACTICS_CONTENT } from '../../content/tactics/tactics';
import { BadInput } from '../../core/bad-input';
import { fingerprint } from '../../core/hash';
import { oneOf, shellWord } from '../../core/words';
import { summaryOf, type Summary } from '../../game/tactics/report';
import { inSeedOrder } from '../../play/batch/batch';
import type { Job } from '../../play/batch/job';
import { isBotFile } from '../../play/custom-bots/chosen-bot';
import { AgentProcess } from '../../play/evaluation/agent-process';
import { playApart } from '../../play/evaluation/bot-process';
import type { BotGame } from '../../play/evaluation/bot-reports';
import { converse } from '../../play/evaluation/conversation';
import { playedOf, resultsOf, type Played, type Results } from '../../play/evaluation/results';
import { seedsOf, SUITES, type Suite } from '../../play/evaluation/suites';
import { engineFor } from '../../play/sessions/engines';
import { TacticsSession } from '../../play/tactics/session';
import { locate } from '../../storage/home-paths';
import { checkEpisodeFlags, episodeOf, type EpisodeFlags } from '../chosen/chosen-episode';
import { refuseTogether } from '../flags/world-flags';
import { evaluationText } from '../output/evaluation';
import { inkFor } from '../output/for-people';
import { Progress } from '../output/progress';
import type { Shell } from '../shell/io';

export interface EvaluateFlags extends EpisodeFlags {
  bot?: string;
  suite?: Suite;
  hero?: string;
  against?: string[];
  timeout?: number;
  jobs?: number;
  json?: true;
}

const BASELINES = ['random', 'masher', 'novice', 'careful'];
const SECONDS_A_LINE = 60;
/** Several years' worth. Only one who idles at home needs more. */
const LONGEST_GAME = 3000;
const WORLD = { mode: 'saga', rules: TACTICS_EDITION } as const;

interface Trial extends EvaluateFlags {
  suite: Suite;
  heroes: string[];
  maxRounds: number;
  jobs: number;
  say(text: string): void;
  finished(game: Played): Played;
}

async function playBundled(bot: string, trial: Trial): Promise<Played[]> {
  const { suite, heroes, maxRounds, jobs } = trial;
  const games: Played[] = [];
  for (const hero of heroes) {
    const job: Job = {
      options: { ...WORLD, hero, seed: '' },
      task: { kind: 'run', scripts: [], bot, maxRounds, events: false },
    };
    for await (const { summary } of inSeedOrder(job, seedsOf(suite, hero), jobs))
      games.push(trial.finished(playedOf(summary as Summary, null)));
  }
  return games;
}

/** Plays a game out, and returns why it is forfeit, or null. */
type Player = (session: TacticsSession, options: BotGame['options']) => Promise<string | null>;

/** The agents think in processes of their own, so one thread serves all their games. */
async function playEach(player: Player, trial: Trial): Promise<Played[]> {
  const waiting = trial.heroes.flatMap((hero) =>
    seedsOf(trial.suite, hero).map((seed) => ({ hero, seed })),
  );
  const games: Played[] = [];
  const queue = waiting.entries();
  const playOn = async (): Promise<void> => {
    for (const [index, world] of queue) {
      const options = { ...WORLD, ...world };
      const session = TacticsSession.begin(options);
      const forfeit = await player(session, options);
      games[index] = trial.finished(playedOf(summaryOf(session.game), forfeit));
    }
  };
  await Promise.all(Array.from({ length: trial.jobs }, playOn));
  return games;
}

function playCommand(words: readonly string[], trial: Trial): Promise<Played[]> {
  return playEach(async (session) => {
    const episode = episodeOf(session, trial);
    const agent = await AgentProcess.start(words, trial.say);
    return converse(episode, agent, trial.timeout ?? SECONDS_A_LINE);
  }, trial);
}

function playBot(name: string, trial: Trial): Promise<Played[]> {
  if (!isBotFile(name)) return playBundled(name, trial);
  const [bot, { maxRounds, say }] = [locate(name), trial];
  return playEach(
    (session, options) => playApart(session, { bot, options, maxRounds }, say),
    trial,
  );
}

function checkAgent(words: readonly string[], flags: EvaluateFlags): void {
  if (words.length > 0 && flags.bot !== undefined)
    throw new BadInput('--bot and a command contradict each other; evaluate one at a time.');
  refuseTogether(flags, 'bot', ['observe', 'timeout']);
  checkEpisodeFlags(flags);
  if (words.length === 0 && flags.bot === undefined)
    throw new BadInput(
      'There is no agent to evaluate; add --bot FILE, or a command, like -- python3 agent.py.',
    );
}

export async function evaluateAction(
  words: string[],
  flags: EvaluateFlags,
  { io }: Shell,
): Promise<void> {
  checkAgent(words, flags);
  const {
    bot,
    suite = 'standard',
    against = BASELINES,
    maxRounds = LONGEST_GAME,
    jobs = 1,
  } = flags;
  const everyHero = TACTICS_CONTENT.heroes.map(({ id }) => id);
  const heroes = flags.hero === undefined ? everyHero : [oneOf('hero', flags.hero, everyHero)];
  const rivals = [...new Set(against)].filter((name) => name !== 'none' && name !== bot);
  const engine = engineFor(TACTICS_EDITION);
  for (const name of rivals) engine.botNamed(name);
  if (bot !== undefined && !isBotFile(bot)) engine.botNamed(bot);

  const progress = new Progress(io, (1 + rivals.length) * heroes.length * SUITES[suite], 'games');
  const say = (text: string): void => {
    progress.clear();
    io.err(text);
  };
  const finished = (game: Played): Played => {
    if (game.forfeit) say(`${game.forfeit}\n`);
    progress.tick();
    return game;
  };
  const trial: Trial = { ...flags, suite, heroes, maxRounds, jobs, say, finished };
  const achievements = TACTICS_CONTENT.achievements.map(({ id }) => id);
  const agents: Results[] = [];
  try {
    const games = await (bot === undefined ? playCommand(words, trial) : playBot(bot, trial));
    agents.push(resultsOf(bot ?? words.map(shellWord).join(' '), games, achievements));
    for (const name of rivals)
      agents.push(resultsOf(name, await playBot(name, trial), achievements));
  } finally {
    progress.clear();
  }
  const tables = fingerprint(TACTICS_CONTENT);
  const evaluation = { rules: TACTICS_EDITION, tables, suite, heroes, maxRounds, agents };
  io.out(flags.json ? `${JSON.stringify(evaluation)}\n` : evaluationText(evaluation, inkFor(io)));
}

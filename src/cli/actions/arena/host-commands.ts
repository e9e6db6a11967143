// What the host can type at a running server.
import { duration, roughly } from '../../../arena/durations';
import { isHouseBot } from '../../../arena/house-bots';
import type { Match } from '../../../arena/match';
import { hashOf, newToken } from '../../../arena/tokens';
import { BadInput } from '../../../core/bad-input';
import { printable, quoted, suggestion } from '../../../core/words';
import type { Order, OrderRefusal } from '../../../rules/arena/orders';
import type { Player } from '../../../rules/arena/schema';
import { stateOfPlay } from './announcements';

interface HostCommand {
  takes?: 'TIME' | 'PLAYER';
  about: string;
  /** Returns the reply. */
  run(match: Match, argument: string): string;
}

const ARGUMENTS = { TIME: 'a time, like 5m', PLAYER: 'an id or a name; "players" lists them' };

const REFUSALS: Record<OrderRefusal, string> = {
  over: 'The match is over, and its result stands; serve another with --new.',
  begun: 'The match has already begun.',
  endless: 'The match has no time limit, so there is nothing to extend.',
  'already-kicked': 'That player is already out; "readmit" lets them back in.',
  'not-kicked': 'That player has not been kicked.',
};

const label = ({ id, name }: Player): string => `${printable(name)} (${id})`;

function give(match: Match, order: Order): void {
  const refusal = match.obey(order);
  if (refusal) throw new BadInput(REFUSALS[refusal]);
}

/** A host may well put quotes round a name with spaces, as in a shell. */
function playerCalled(match: Match, text: string): Player {
  const player = match.find(text) ?? match.find(text.replace(/^(["'])(.*)\1$/, '$2'));
  if (player) return player;
  throw new BadInput(`No player has the id or name ${quoted(text)}; "players" lists them.`);
}

function start(match: Match): string {
  give(match, { type: 'start' });
  return 'Started.\n';
}

function extend(match: Match, time: string): string {
  const byMs = duration('The time', 1)(time);
  give(match, { type: 'extend', byMs });
  const { phase, schedule } = match.arena;
  const length = roughly(schedule.endsAt! - schedule.startsAt);
  const lasting = phase === 'waiting' ? `, which will last ${length}` : '';
  return `Added ${roughly(byMs)} to the match${lasting}. ${stateOfPlay(match.leaderboard())}`;
}

function kick(match: Match, who: string): string {
  const subject = playerCalled(match, who);
  give(match, { type: 'kick', subject });
  return `${label(subject)} is out. To undo that: readmit ${subject.id}\n`;
}

function readmit(match: Match, who: string): string {
  const subject = playerCalled(match, who);
  give(match, { type: 'readmit', subject });
  return `${label(subject)} is back in.\n`;
}

function reissue(match: Match, who: string): string {
  const subject = playerCalled(match, who);
  if (isHouseBot(subject)) {
    throw new BadInput(`${label(subject)} is one of the server's own bots, and has no token.`);
  }
  const token = newToken();
  give(match, { type: 'reissue', subject, controller: hashOf(token) });
  return `The old token of ${label(subject)} no longer works. The new one, for their eyes only:\n  ${token}\n`;
}

function players({ arena }: Match): string {
  const lines = [...arena.players.values()].map(({ id, name, joined, kicked }) => {
    const state = kicked ? 'kicked' : joined ? 'joined' : 'registered';
    return `  ${id.padEnd(7)}${state.padEnd(12)}${printable(name)}\n`;
  });
  return lines.join('') || 'Nobody has registered yet.\n';
}

const COMMANDS: ReadonlyMap<string, HostCommand> = new Map<string, HostCommand>([
  ['start', { about: 'Begin now; the match keeps its length', run: start }],
  ['extend', { takes: 'TIME', about: 'Make the match longer, like "extend 5m"', run: extend }],
  ['kick', { takes: 'PLAYER', about: 'Take a player, by id or name, out of it', run: kick }],
  ['readmit', { takes: 'PLAYER', about: 'Undo a kick', run: readmit }],
  ['token', { takes: 'PLAYER', about: 'Replace a token, and show the new one here', run: reissue }],
  ['players', { about: 'List everyone who has registered', run: players }],
  ['help', { about: 'Show this list', run: help }],
]);

function help(): string {
  const lines = [...COMMANDS].map(
    ([name, { takes = '', about }]) => `  ${`${name} ${takes}`.padEnd(16)}${about}\n`,
  );
  return `${lines.join('')}Ctrl-C stops the server.\n`;
}

export const INVITATION = `Type here to run it: ${[...COMMANDS.keys()].join(', ')}.\n`;

function run(match: Match, word: string, argument: string): string {
  const name = word.toLowerCase();
  const command = COMMANDS.get(name);
  if (!command) {
    const cure = suggestion(word, [...COMMANDS.keys()]);
    throw new BadInput(`There is no command ${quoted(word)}; ${cure}`);
  }
  const { takes } = command;
  if (takes && !argument) throw new BadInput(`"${name}" needs ${ARGUMENTS[takes]}.`);
  // "start 5m" must not start at once.
  if (!takes && argument && !(name === 'start' && argument.toLowerCase() === 'now')) {
    throw new BadInput(`"${name}" takes nothing after it; leave out ${quoted(argument)}.`);
  }
  return command.run(match, argument);
}

/** Carries out a line, and returns the reply. A mistake changes nothing, and is a reply too. */
export function hostCommand(match: Match, line: string): string {
  const [, word, argument = ''] = /^(\S+)\s*(.*)$/s.exec(line.trim()) ?? [];
  if (word === undefined) return '';
  try {
    return run(match, word, argument);
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    return `${error.message}\n`;
  }
}

import { Client, serverUrl } from '../../../arena/client/client';
import type { Leaderboard, Standing } from '../../../arena/protocol';
import { storedLeaderboard } from '../../../arena/store/stored-match';
import { BadInput } from '../../../core/bad-input';
import { refuseTogether } from '../../flags/world-flags';
import { csvLine, type Field } from '../../output/csv';
import type { Io, Shell } from '../../shell/io';
import { stateOfPlay, standingLine } from './announcements';
import { dataFolder } from './data-folder';
import type { ResultsFlags } from './flags';

const COLUMNS: Record<string, (player: Standing, board: Leaderboard) => Field> = {
  rank: ({ rank }) => rank,
  id: ({ id }) => id,
  name: ({ name }) => name,
  members: ({ members }) => members.map(({ id }) => id).join('; '),
  kills: ({ kills }) => kills,
  deaths: ({ deaths }) => deaths,
  health: ({ health }) => health,
  coins: ({ coins }) => coins,
  winner: ({ id }, { winners }) => winners.includes(id),
  status: (_, { status }) => status,
};

function resultsCsv(board: Leaderboard): string {
  const rows = board.ranking.map((player) =>
    Object.values(COLUMNS).map((column) => column(player, board)),
  );
  return [Object.keys(COLUMNS), ...rows].map(csvLine).join('');
}

function resultsText(board: Leaderboard): string {
  const ranking = board.ranking.map(standingLine).join('') || 'Nobody has joined.\n';
  return stateOfPlay(board, 0) + ranking;
}

async function boardOf(
  url: string | undefined,
  { data }: ResultsFlags,
  io: Io,
): Promise<Leaderboard> {
  if (url === undefined) return storedLeaderboard(dataFolder(data, io));
  if (data !== undefined)
    throw new BadInput('An address and --data contradict each other; drop one.');
  return new Client(serverUrl(url)).leaderboard();
}

export async function resultsAction(
  url: string | undefined,
  flags: ResultsFlags,
  { io }: Shell,
): Promise<void> {
  refuseTogether(flags, 'csv', ['json']);
  const board = await boardOf(url, flags, io);
  if (flags.json) io.out(`${JSON.stringify(board)}\n`);
  else io.out(flags.csv ? resultsCsv(board) : resultsText(board));
}

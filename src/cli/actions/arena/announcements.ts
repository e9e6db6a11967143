// What the arena's commands print for a person.
import os from 'node:os';
import { roughly } from '../../../arena/durations';
import type { Hosting } from '../../../arena/hosting';
import { registerLine, urlOf } from '../../../arena/http/addresses';
import type { Leaderboard, Standing } from '../../../arena/protocol';
import { winnersOf } from '../../../arena/views';
import { verdictOn } from '../../../arena/wording';
import { counted, printable } from '../../../core/words';

const PODIUM = 10;
const EVERYWHERE = ['0.0.0.0', '::'];
const LOOPBACK = /^(127\.|::1$)/;

export function standingLine({ rank, name, kills, deaths }: Standing): string {
  const score = `${counted(kills, 'elimination')}, ${counted(deaths, 'death')}`;
  return `${String(rank).padStart(3)}. ${printable(name)}: ${score}\n`;
}

export function stateOfPlay(board: Leaderboard, places: number = PODIUM): string {
  const left = board.secondsLeft === null ? null : roughly(board.secondsLeft * 1000);
  if (board.status === 'waiting') return `Players can register now; play starts in ${left}.\n`;
  if (board.status === 'playing')
    return `The match is on, ${left ? `for ${left}` : 'with no time limit'}.\n`;
  const podium = board.ranking.slice(0, places).map(standingLine).join('');
  return `${printable(verdictOn(winnersOf(board)))}\n${podium}`;
}

function roomUrls(address: string, port: number): string[] {
  if (LOOPBACK.test(address)) return [];
  if (!EVERYWHERE.includes(address)) return [urlOf(address, port)];
  return Object.values(os.networkInterfaces())
    .flatMap((cards) => cards ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map((card) => urlOf(card.address, port));
}

function reach(address: string, port: number): string {
  if (LOOPBACK.test(address)) {
    return 'Only this machine can reach it. To open it to the room, add --host 0.0.0.0.';
  }
  const urls = roomUrls(address, port);
  if (urls.length === 0) return 'This machine is on no network, so the room cannot reach it yet.';
  return `The room can reach it at ${urls.join(' or ')}`;
}

export function banner(hosting: Hosting, data: string): string {
  const { address, port } = hosting.address;
  const url = urlOf(EVERYWHERE.includes(address) ? '127.0.0.1' : address, port);
  // The projector shows the address that it was given, so it needs one that the room can use.
  const [shownUrl = url] = roomUrls(address, port);
  const board = hosting.match.leaderboard();
  const players = counted(board.ranking.length, 'player');
  const kept = hosting.resumed ? `Resumed the match of ${players} in` : 'The match is kept in';
  const notes = [
    reach(address, port),
    hosting.needsCode && 'Registering needs the join code: tell the room, to put in place of CODE.',
    hosting.setAside && `The last match was moved to ${printable(hosting.setAside)}`,
    `${kept} ${printable(data)}`,
    hosting.resumed && 'To start another instead, add --new.',
    hosting.bots > 0 && `Bots in the match: ${hosting.bots}.`,
  ];
  return `The arena is at ${url}

  Start      ${registerLine(url, hosting.needsCode)}
  Guide      curl ${url}
  Docs       ${url}/spec
  Projector  worldgame arena watch ${shownUrl}

${notes.filter(Boolean).join('\n')}
${stateOfPlay(board)}`;
}

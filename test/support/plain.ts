import { finish } from '../../src/play/sessions/finish';
import { findFolders } from '../../src/storage/folders';
import { PlainGame } from '../../src/ui/plain/plain-game';
import { scratch } from './shell';

/** Returns a function that types a line of --plain, and gives what was said to it. */
export function plain(session) {
  const said = [];
  const game = new PlainGame(session, findFolders({ WORLDGAME_HOME: scratch() }), (line) =>
    said.push(line),
  );
  game.begin();
  return (line) => {
    said.length = 0;
    finish(game.hear(line));
    return said.join('\n');
  };
}

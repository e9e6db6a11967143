import { listed } from '../../core/words';
import { DEFAULT_HERO } from '../../game/new-game';
import type { Say } from '../../play/custom-bots/custom-bot';
import { Session } from '../../play/session';
import type { Folders } from '../../storage/folders';
import { beginGame } from '../../ui/screens/new-game';
import { gameOptions, refuseSaveOnStdin, saveToLoad } from '../chosen-world';
import type { Shell } from '../io';
import { onScreen, requireTerminal } from '../on-screen';
import type { Opener } from './plain';
import { WITHOUT_A_TERMINAL, type PlayFlags } from './play-flags';

const bots = (): typeof import('../../play/custom-bots/chosen-bot') =>
  require('../../play/custom-bots/chosen-bot') as typeof import('../../play/custom-bots/chosen-bot');

/** Plays the game that the flags describe. Any mistake in them is told in the shell, before a screen opens. */
export async function playChosen(
  flags: PlayFlags,
  folders: Folders,
  plain: boolean,
  shell: Shell,
): Promise<void> {
  refuseSaveOnStdin(flags);
  const file = saveToLoad(flags, folders);
  const options = file === undefined ? await gameOptions(flags, folders) : null;
  const session = options ? Session.begin(options) : Session.load(file!);
  let screenIsUp = false;
  const say: Say = (line) =>
    screenIsUp ? session.note('speech', line) : shell.io.err(`${line}\n`);
  const bot = flags.bot === undefined ? undefined : await bots().chosenBot(flags.bot, say);
  const unasked =
    options && !bot && session.game.mode.heroic && options.hero === undefined ? options : null;
  if (!plain) {
    requireTerminal(shell, WITHOUT_A_TERMINAL);
    screenIsUp = true;
    return onScreen(
      shell,
      folders,
      (app) => (unasked ? beginGame(app, unasked) : app.play(session, file, bot)),
      flags,
    )
      .catch((error: unknown) => bots().throwBlaming(flags.bot, error))
      .finally(() => (screenIsUp = false));
  }

  const heroes = session.view.content.heroes.map(({ id }) => id);
  const open: Opener = async (ask) => {
    while (unasked && shell.io.terminal.in) {
      const answer = await ask(
        `Choose a hero: ${listed(heroes, 'or')}. An empty line takes the ${DEFAULT_HERO}.`,
      );
      if (answer === null) return null;
      const hero = answer.trim().toLowerCase() || DEFAULT_HERO;
      if (heroes.includes(hero)) return Session.begin({ ...unasked, hero });
    }
    return session;
  };
  return (require('./plain') as typeof import('./plain')).playPlainly(shell, folders, open, file);
}

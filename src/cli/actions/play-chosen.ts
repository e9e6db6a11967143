import { listed } from '../../core/words';
import { describeGame } from '../../game/wording/game-names';
import type { Say } from '../../play/custom-bots/custom-bot';
import {
  areTactics,
  beginSession,
  isTactics,
  type AnyOptions,
} from '../../play/sessions/any-session';
import { engineOf } from '../../play/sessions/engines';
import type { Folders } from '../../storage/folders';
import type { App } from '../../ui/app';
import { anyOptions, chosenSave, refuseSaveOnStdin, saveToLoad } from '../chosen/chosen-world';
import type { Shell } from '../shell/io';
import { onScreen, requireTerminal } from '../shell/on-screen';
import type { Opener } from './plain';
import { WITHOUT_A_TERMINAL, type PlayFlags } from './play-flags';

const bots = (): typeof import('../../play/custom-bots/chosen-bot') =>
  require('../../play/custom-bots/chosen-bot') as typeof import('../../play/custom-bots/chosen-bot');

function askForHero(app: App, options: AnyOptions): void {
  if (areTactics(options))
    (
      require('../../ui/tactics/new-game-screen') as typeof import('../../ui/tactics/new-game-screen')
    ).openNewGame(app, options);
  else
    (require('../../ui/screens/new-game') as typeof import('../../ui/screens/new-game')).beginGame(
      app,
      options,
    );
}

/** Plays the game that the flags describe. Any mistake in them is told in the shell, before a screen opens. */
export async function playChosen(
  flags: PlayFlags,
  folders: Folders,
  plain: boolean,
  shell: Shell,
): Promise<void> {
  refuseSaveOnStdin(flags);
  const file = saveToLoad(flags, folders);
  const options = file === undefined ? await anyOptions(flags, folders) : null;
  const session = options ? beginSession(options) : chosenSave(file!, flags);
  // A game that has gone back must not be saved over the one that it left.
  const slot = flags.round === undefined ? file : undefined;
  let screenIsUp = false;
  const say: Say = (line) =>
    screenIsUp ? session.note('speech', line) : shell.io.err(`${line}\n`);
  const bot =
    flags.bot === undefined
      ? undefined
      : await bots().chosenBot(flags.bot, engineOf(session), session.view.mode, say);
  const heroic = isTactics(session) || session.game.mode.heroic;
  const unasked = options && !bot && heroic && options.hero === undefined ? options : null;
  if (!plain) {
    requireTerminal(shell, WITHOUT_A_TERMINAL);
    screenIsUp = true;
    return onScreen(
      shell,
      folders,
      (app) => {
        if (unasked) return askForHero(app, unasked);
        // No menu has said which game this is.
        const { mode, seed } = session.view;
        if (options) session.note('plain', `${describeGame(mode, session.content.edition, seed)}.`);
        app.play(session, slot, bot);
      },
      flags,
    )
      .catch((error: unknown) => bots().throwBlaming(flags.bot, error))
      .finally(() => (screenIsUp = false));
  }

  const { content } = isTactics(session) ? session.view.known : session.view;
  const { DEFAULT_HERO } =
    require('../../game/setup/new-game') as typeof import('../../game/setup/new-game');
  const heroes = content.heroes.map(({ id }) => id);
  const open: Opener = async (ask) => {
    while (unasked && shell.io.terminal.in) {
      const answer = await ask(
        `Choose a hero: ${listed(heroes, 'or')}. An empty line takes the ${DEFAULT_HERO}.`,
      );
      if (answer === null) return null;
      const hero = answer.trim().toLowerCase() || DEFAULT_HERO;
      if (heroes.includes(hero)) return beginSession({ ...unasked, hero });
    }
    return session;
  };
  return (require('./plain') as typeof import('./plain')).playPlainly(shell, folders, open, slot);
}

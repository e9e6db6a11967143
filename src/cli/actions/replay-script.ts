// `replay --script`. A script is printed only once it has been played to the save's hash.
import { BadInput } from '../../core/bad-input';
import { fingerprint } from '../../core/hash';
import { counted, printable } from '../../core/words';
import { asleep } from '../../play/life/waking';
import { commandLine, flagsFor, type Flags } from '../../play/scripts/command-line';
import { run } from '../../play/scripts/run';
import { stepsOf } from '../../play/scripts/script';
import { scriptOf } from '../../play/scripts/script-writing';
import { isTactics, resumeSession, woken } from '../../play/sessions/any-session';
import type { AnySession } from '../../play/sessions/engine';
import { engineOf } from '../../play/sessions/engines';
import { verify } from '../../play/sessions/replay';
import { findFolders, type Folders } from '../../storage/folders';
import { readAnySave } from '../../storage/save-file';
import { existingSavePath } from '../../storage/save-names';
import { STDIN } from '../../storage/text-file';
import { remadeWorld } from '../chosen/remade-world';
import { refuseTogether } from '../flags/world-flags';
import { asLines } from '../output/for-people';
import { EXIT, type Shell } from '../shell/io';
import type { ReplayFlags } from './replay-flags';

function hashAfter(session: AnySession, text: string): string {
  run(session, { script: stepsOf([{ text, source: 'its script' }], session.content) });
  return engineOf(session).hashOf(session.game);
}

/** Why the flags and the script do not lead to the hash, as a sentence; null if they do. */
async function whyNotFrom(
  flags: Flags,
  script: string,
  hash: string,
  folders: Folders,
): Promise<string | null> {
  try {
    const reached = hashAfter(await remadeWorld(flags, folders), script);
    return reached === hash
      ? null
      : 'Its flags, or the files that they name, now make another world.';
  } catch (error) {
    if (error instanceof BadInput) return error.message;
    throw error;
  }
}

export async function scriptAction(name: string, flags: ReplayFlags, shell: Shell): Promise<void> {
  const { io } = shell;
  refuseTogether(flags, 'script', ['verify', 'cast', 'size', 'ascii', 'theme']);
  const file = existingSavePath(findFolders(io.env, flags.saveDir).saves, name);
  const save = readAnySave(file);
  const fail = (why: string): void => {
    io.err(asLines([`No script was made of ${name}: ${why}`]));
    shell.status = EXIT.checkFailed;
  };
  const fault = verify(save);
  if (fault) return fail(`it does not verify, for ${fault}`);

  const saved = resumeSession(save);
  const engine = engineOf(saved);
  const [script, hash] = [scriptOf(save.commands), fingerprint(save.state)];
  const print = (world: Flags, ...notes: string[]): void => {
    const ending =
      `Give it this on standard input. ${counted(save.commands.length, 'command')}, ` +
      `to round ${save.state.round}: ${engine.statusOf(saved.game)}, hash ${hash}.`;
    const head = [commandLine('worldgame run', { ...world, script: STDIN }), ending, ...notes];
    io.out(asLines(head.map((line) => `# ${line}`)) + script);
  };

  // The printed command has no --save-dir, so neither has its trial.
  const why = await whyNotFrom(flagsFor(saved), script, hash, findFolders(io.env));
  if (why === null) return print(flagsFor(saved));
  if (hashAfter(await woken(saved.again()), script) !== hash) {
    return fail(
      (isTactics(saved) ? saved.asleep : asleep(saved.game))
        ? 'its lifeforms now choose otherwise than they did, and a script cannot choose for them.'
        : 'its commands lead elsewhere when they are played as a script.',
    );
  }
  if (file === STDIN) {
    throw new BadInput(`${printable(why)} So the script needs the save; give it by name or path.`);
  }
  print({ load: file, rewind: true }, `${why} So the world comes from the save.`);
}

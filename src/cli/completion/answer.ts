// What can come next on a command line, read from the commands' own definitions.
import type { Argument, Command, Option } from 'commander';
import { printable } from '../../core/words';
import { findFolders } from '../../storage/folders';
import type { Io } from '../shell/io';
import type { ShellName } from './shell-scripts';
import { valuesOf, type Values } from './values';

const DEFAULT_COMMAND = 'play';

/** Where the words so far have led. */
interface Position {
  command: Command;
  /** How many of its arguments have been given. */
  given: number;
  /** The flag that waits for a value. */
  pending?: Option;
  /** After `help`, only the name of a command makes sense. */
  helping?: boolean;
  saveDir?: string;
  rules?: string;
}

interface Candidates extends Values {
  meanings?: readonly string[];
}

const subcommand = (command: Command, name: string): Command | undefined =>
  command.commands.find((one) => one.name() === name);

function after(position: Position, word: string): Position {
  const { command, pending, given } = position;
  if (pending) {
    const saveDir = pending.long === '--save-dir' ? word : position.saveDir;
    const rules = pending.long === '--rules' ? word : position.rules;
    return { ...position, pending: undefined, saveDir, rules };
  }
  if (word.startsWith('--')) {
    const owner = command.parent ? command : subcommand(command, DEFAULT_COMMAND)!;
    const option = owner.options.find(({ long, required }) => required && long === word);
    return { ...position, command: owner, pending: option };
  }
  const inner = given === 0 && subcommand(command, word);
  if (inner) return { ...position, command: inner };
  if (word === 'help' && command.commands.length > 0) return { ...position, helping: true };
  return { ...position, given: given + 1 };
}

function flagsOf(command: Command): Candidates {
  const owners = command.parent ? [command] : [subcommand(command, DEFAULT_COMMAND)!, command];
  const options = owners.flatMap((owner) => owner.createHelp().visibleOptions(owner));
  const meanings = new Map(options.map(({ long, description }) => [long!, description]));
  return { words: [...meanings.keys()], meanings: [...meanings.values()] };
}

function commandsOf(command: Command): Candidates {
  const commands = command.createHelp().visibleCommands(command);
  return {
    words: commands.map((one) => one.name()),
    meanings: commands.map((one) => one.description()),
  };
}

function candidates(position: Position, word: string, env: Io['env']): Candidates {
  const { command, pending, given, helping, saveDir, rules } = position;
  const values = (taker: Option | Argument, placeholder: string): Values =>
    taker.argChoices
      ? { words: taker.argChoices }
      : valuesOf(taker.name(), placeholder, findFolders(env, saveDir), rules);
  if (pending) return values(pending, /<(.*)>/.exec(pending.flags)![1]!);
  if (helping) return commandsOf(command);
  if (word.startsWith('-')) return flagsOf(command);
  if (command.commands.length > 0) return given === 0 ? commandsOf(command) : { words: [] };
  const { registeredArguments: all } = command;
  const argument = all[given] ?? all.find(({ variadic }) => variadic);
  return argument ? values(argument, argument.name()) : flagsOf(command);
}

/** Makes two words of "--flag=value", which bash has already made three of. */
function split(typed: readonly string[], shell: ShellName): string[] {
  return typed.flatMap((word, index) => {
    if (shell === 'bash' && word === '=' && typed[index - 1]?.startsWith('--')) return [];
    return /^(--[^=]+)=(.*)$/s.exec(word)?.slice(1) ?? word;
  });
}

/** A word that is still being typed comes with its quotes and backslashes. */
const unquoted = (word: string): string => word.replace(/\\(.)|^["']|["']$/gs, '$1');

/** `typed` runs from after the program's name to the cursor, so its last word may be empty. */
export function answer(
  program: Command,
  shell: ShellName,
  typed: readonly string[],
  env: Io['env'],
): string {
  const earlier = split(typed, shell).map(unquoted);
  const word = earlier.pop() ?? '';
  const position = earlier.reduce(after, { command: program, given: 0 });
  const { words, meanings = [], otherwise = 'words' } = candidates(position, word, env);
  const lines = words.flatMap((one, index) =>
    one.startsWith(word) && printable(one) === one ? `${one}\t${meanings[index] ?? ''}` : [],
  );
  return `${[lines.length > 0 ? 'words' : otherwise, ...new Set(lines)].join('\n')}\n`;
}

// Rewrites docs/worldgame.1 from the commands' definitions: npm run docs
import fs from 'node:fs';
import path from 'node:path';
import type { Command, Option } from 'commander';
import { buildProgram } from '../src/cli/main';
import { EXIT, type Io } from '../src/cli/shell/io';
import { capitalised } from '../src/core/words';

export const MAN_PAGE = path.join(__dirname, '../docs/worldgame.1');

const STATUSES: Record<keyof typeof EXIT, string> = {
  done: 'The command did its job, even if the game was lost.',
  checkFailed: 'A check failed.',
  badInput: 'Bad usage, a bad file, or a fault of the system. A sentence names the cause.',
  crashed: 'A bug in worldgame.',
};

const ENVIRONMENT = {
  WORLDGAME_HOME: 'The folder for saves, scores and settings.',
  WORLDGAME_DEBUG: 'If set, a bug prints where it happened.',
  NO_COLOR: 'If set, nothing is coloured.',
  FORCE_COLOR:
    '0, 1, 2 or 3 for no colour, 16, 256 or 24-bit, even in a pipe. NO_COLOR comes first.',
};

/** Roff would make typography of dashes and quotes, and a request of a line that starts with a dot. */
const ESCAPES: Record<string, string> = {
  '\\': '\\e',
  '-': '\\-',
  "'": '\\(aq',
  '"': '\\(dq',
  '`': '\\(ga',
  '~': '\\(ti',
  '^': '\\(ha',
};

function roff(text: string): string {
  const unicode = (letter: string): string =>
    `\\[u${letter.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}]`;
  return text
    .replace(/[-\\'"`~^]|[^\n -~]/gu, (letter) => ESCAPES[letter] ?? unicode(letter))
    .replace(/^\./gm, '\\&.');
}

const bold = (text: string): string => `\\fB${roff(text)}\\fR`;

/** Placeholders are in italics, and the rest is typed as it stands. */
const synopsis = (text: string): string =>
  text
    .split(' ')
    .map((word) => (/^[<[]/.test(word) ? `\\fI${roff(word)}\\fR` : bold(word)))
    .join(' ');

const item = (term: string, meaning: string): string[] => ['.TP', synopsis(term), roff(meaning)];

const fullName = (command: Command): string =>
  command.parent ? `${fullName(command.parent)} ${command.name()}` : command.name();

const inside = (command: Command): Command[] =>
  command.commands.flatMap((one) => [one, ...inside(one)]);

/** What `--help` prints after the flags. Commander gives it up only by printing it. */
function afterHelp(command: Command): string {
  let text = '';
  command.configureOutput({ writeOut: (more) => (text += more), getOutHelpWidth: () => 80 });
  command.outputHelp();
  return text.slice(command.helpInformation().length).trim();
}

/** A paragraph with indented lines is laid out already. */
function paragraphs(text: string): string[] {
  return text
    .split(/\n\n+/)
    .flatMap((part) =>
      /^ /m.test(part) ? ['.PP', '.nf', roff(part), '.fi'] : ['.PP', roff(part)],
    );
}

/** So few shared flags are quicker to read again than to look up. */
const MOST_REPEATED = 4;

/** What commands share is told once, under the first that has it. */
function commandSections(program: Command): string[] {
  const firstWith = new Map<string, Command>();
  const owner = (text: string, command: Command): Command => {
    if (!firstWith.has(text)) firstWith.set(text, command);
    return firstWith.get(text)!;
  };
  return inside(program).flatMap((command) => {
    const help = command.createHelp();
    const options = command.options.filter(({ hidden }) => !hidden);
    const ownerOf = (option: Option): Command =>
      owner(`${option.flags} ${help.optionDescription(option)}`, command);
    const borrowed = [...new Set(options.map(ownerOf))]
      .map((other) => ({ other, flags: options.filter((option) => ownerOf(option) === other) }))
      .filter(({ other, flags }) => other !== command && flags.length > MOST_REPEATED);
    const more = afterHelp(command);
    return [
      `.SS ${roff(help.commandUsage(command))}`,
      roff(`${capitalised(command.description())}.`),
      ...command.registeredArguments.flatMap((argument) =>
        item(`<${argument.name()}>`, help.argumentDescription(argument)),
      ),
      ...options
        .filter((option) => !borrowed.some(({ flags }) => flags.includes(option)))
        .flatMap((option) => item(option.flags, help.optionDescription(option))),
      ...borrowed.flatMap(({ other, flags }) => [
        '.PP',
        `As for ${bold(fullName(other))}: ${flags.map(({ long }) => bold(long!)).join(', ')}.`,
      ]),
      ...(more && owner(more, command) === command ? paragraphs(more) : []),
    ];
  });
}

export function manPage(program: Command = definitions()): string {
  const help = program.createHelp();
  const about = program.description();
  return `${[
    '.\\" Written by "npm run docs", from src/cli/commands/.',
    `.TH WORLDGAME 1 "" "worldgame ${program.version()}" "User Commands"`,
    // A flag that is broken over two lines can be neither searched for nor copied.
    ...['.nr HY 0', '.nh', '.ds AD l', '.ad l'],
    '.SH NAME',
    `worldgame \\- ${roff(about.charAt(0).toLowerCase() + about.slice(1, -1))}`,
    '.SH SYNOPSIS',
    synopsis(help.commandUsage(program)),
    '.SH DESCRIPTION',
    `With no command, ${bold('worldgame')} plays on the screen, and takes the flags of ${bold('play')}.`,
    `In the game, ${bold('?')} explains the keys.`,
    '.SH OPTIONS',
    ...help.visibleOptions(program).flatMap(({ flags, description }) => item(flags, description)),
    '.SH COMMANDS',
    ...commandSections(program),
    '.SH "EXIT STATUS"',
    ...Object.entries(EXIT).flatMap(([name, status]) =>
      item(String(status), STATUSES[name as keyof typeof EXIT]),
    ),
    ...item('128+N', 'Signal N, after saving.'),
    '.SH ENVIRONMENT',
    ...Object.entries(ENVIRONMENT).flatMap(([name, meaning]) => item(name, meaning)),
    '.SH EXAMPLES',
    ...paragraphs(afterHelp(program).split('Examples:\n').at(-1)!).slice(1),
    '.SH "SEE ALSO"',
    `The folder ${bold('docs')} of the package has the rules, the script language and the formats.`,
  ].join('\n')}\n`;
}

export function definitions(): Command {
  const io: Io = { out() {}, err() {}, env: {}, terminal: { in: false, out: false, err: false } };
  return buildProgram({ io, status: EXIT.done });
}

if (require.main === module) fs.writeFileSync(MAN_PAGE, manPage());

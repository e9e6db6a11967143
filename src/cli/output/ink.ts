import chalk from 'chalk';
import type { Io } from '../io';

export type Ink = chalk.Chalk;

export function inkFor({ env, terminal }: Io): Ink {
  const colour = terminal.out && !env.NO_COLOR && env.TERM !== 'dumb';
  return new chalk.Instance({ level: colour ? 2 : 0 });
}

// How many colours a terminal has, for the screens and for printed text alike.
import { WriteStream } from 'node:tty';

export type Environment = Readonly<Record<string, string | undefined>>;

/** In bits, as Node counts them. */
export const DEPTH = { none: 1, sixteen: 4, indexed: 8, full: 24 } as const;

const DIRECT_COLOUR = /-(direct\d*|truecolor|24bit)$|^(xterm-(kitty|ghostty)|wezterm)$/;

/** Node overlooks what these terminals say of themselves, so it is told in words that it knows. */
function asNodeKnowsIt({ TERM = '', COLORTERM = '', WT_SESSION }: Environment): Environment {
  // Windows Terminal, seen from WSL. Its mark is inherited by screen, which has no 24-bit colour.
  const direct = DIRECT_COLOUR.test(TERM) || (WT_SESSION && /^(xterm|$)/.test(TERM));
  return {
    TERM: TERM.includes('256color') ? 'xterm-256color' : TERM,
    COLORTERM: direct ? 'truecolor' : COLORTERM.toLowerCase(),
  };
}

const ask = (env: Environment): number => WriteStream.prototype.getColorDepth(env);

/** NO_COLOR comes first, then FORCE_COLOR, and then the terminal. An empty variable is not set. */
export function colourDepth(env: Environment): number {
  const { NO_COLOR, FORCE_COLOR, TERM = '' } = env;
  if (NO_COLOR) return DEPTH.none;
  if (FORCE_COLOR) return ask({ FORCE_COLOR });
  if (/^(vt\d|dumb$)/.test(TERM)) return DEPTH.none;
  const depth = ask(asNodeKnowsIt(env));
  // A terminal that Node has never heard of, such as alacritty or foot, is a new one.
  return depth === DEPTH.none ? DEPTH.indexed : depth;
}

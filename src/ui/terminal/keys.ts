// What a terminal sends, once it is decoded.

/**
 * A key is its character ('a', 'S', '?', ' ') or its name: 'up', 'shift-up', 'enter', 'escape',
 * 'tab', 'backspace', 'pageup', 'home', 'centre' (numpad 5), 'wheel-up', 'ctrl-s'.
 */
export type Key = string;
export type Button = 'left' | 'right';

export type Input =
  | { kind: 'key'; key: Key }
  | { kind: 'click'; x: number; y: number; button: Button }
  | { kind: 'paste'; text: string };

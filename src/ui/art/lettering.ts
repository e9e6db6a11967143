import { graphemesOf } from '../drawing/cells';

const LETTERS: Record<string, string> = {
  A: '.##. #..# #### #..# #..#',
  B: '###. #..# ###. #..# ###.',
  C: '.### #... #... #... .###',
  D: '###. #..# #..# #..# ###.',
  E: '#### #... ###. #... ####',
  F: '#### #... ###. #... #...',
  G: '.### #... #.## #..# .###',
  H: '#..# #..# #### #..# #..#',
  I: '### .#. .#. .#. ###',
  J: '...# ...# ...# #..# .##.',
  K: '#..# #.#. ##.. #.#. #..#',
  L: '#.. #.. #.. #.. ###',
  M: '#...# ##.## #.#.# #...# #...#',
  N: '#..# ##.# #.## #..# #..#',
  O: '.##. #..# #..# #..# .##.',
  P: '###. #..# ###. #... #...',
  Q: '.##. #..# #..# #.#. .#.#',
  R: '###. #..# ###. #.#. #..#',
  S: '.### #... .##. ...# ###.',
  T: '##### ..#.. ..#.. ..#.. ..#..',
  U: '#..# #..# #..# #..# .##.',
  V: '#...# #...# #...# .#.#. ..#..',
  W: '#...# #...# #.#.# ##.## #...#',
  X: '#...# .#.#. ..#.. .#.#. #...#',
  Y: '#...# .#.#. ..#.. ..#.. ..#..',
  Z: '#### ...# .##. #... ####',
  ' ': '.. .. .. .. ..',
};

export const LETTER_HEIGHT = 5;

/** A word as rows of `#` and `.`, or null if there is no large form of one of its letters. */
export function lettering(word: string): string[] | null {
  const letters = [...word.toUpperCase()].map((letter) => LETTERS[letter]?.split(' '));
  if (letters.includes(undefined)) return null;
  return Array.from({ length: LETTER_HEIGHT }, (_, y) => letters.map((rows) => rows![y]).join('.'));
}

/** "V I C T O R Y", for where large letters cannot be had. */
export const spacedOut = (word: string): string => graphemesOf(word.toUpperCase()).join(' ');

import type { View } from '../../game/view/view';
import { surroundings } from '../../play/records/obituary';
import { about, build, buildings, letter, offer, plan } from '../old-saga/narration';
import { look, lookAt, places, status } from './narration';
import { typedCell } from './typed-cell';

const MAP_RADIUS = 6;

/** What a player can ask without taking a turn. */
const QUESTIONS: Record<string, (view: View, argument: string) => string[]> = {
  look: (view, place) => (place ? lookAt(view, typedCell(view.map.grid, place)) : look(view)),
  status,
  places,
  about,
  offer,
  letter,
  buildings,
  build,
  plan: (view) => (view.mode === 'saga' ? plan(view) : places(view)),
  map: (view) => surroundings(view, MAP_RADIUS),
};

/** Null if the word is not a question. */
export function answerQuestion(view: View, word: string, argument: string): string[] | null {
  return Object.hasOwn(QUESTIONS, word) ? QUESTIONS[word]!(view, argument) : null;
}

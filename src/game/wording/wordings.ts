import type { EventType, GameEvent } from '../../rules/round/events';
import type { Line } from './line';
import type { Names } from './names';

/** Null for what is not worth a line. */
export type Wording<T extends EventType> = (event: GameEvent<T>, names: Names) => Line | null;
export type Wordings = { [T in EventType]: Wording<T> };

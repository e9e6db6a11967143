import { BEAT_MS } from '../../../arena/house-bots';
import { localMatch } from '../../../arena/local-match';
import type { App } from '../../app';
import { PlayScreen } from './play';

/** A match against bots, with no socket and no set-up. */
export function openLocalMatch(app: App): void {
  const { seat, bots } = localMatch('Player');
  let callOff: () => void;
  const beat = (): void => {
    callOff = app.later(BEAT_MS, beat);
    bots.beat();
  };
  beat();
  const again = (): void => {
    app.pop();
    openLocalMatch(app);
  };
  const onLeave = (): void => callOff();
  app.push(
    new PlayScreen(app, seat, { place: 'against bots', refreshMs: BEAT_MS, again, onLeave }),
  );
}

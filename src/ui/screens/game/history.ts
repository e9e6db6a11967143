import type { GameController } from '../../controller/game-controller';
import { INK, TONE_INK } from '../../drawing/palette';
import { wrap, type Text } from '../../drawing/text';
import { folded } from '../../panes/log';
import { Pager } from '../pager';

const LINES = 1000;

export function openHistory({ app, session }: GameController): void {
  const lines = folded(session.log.recent(LINES));
  const page = (width: number): Text[] =>
    lines.flatMap(({ round, text, tone }) =>
      wrap(text, width - 7).map((part, index): Text => [
        [`${index === 0 ? round : ''}`.padStart(5) + '  ', INK.dim],
        [part, TONE_INK[tone]],
      ]),
    );
  app.push(new Pager(app, 'Messages', page, 'end'));
}

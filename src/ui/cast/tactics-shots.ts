// Which moments of a recording of rules 3 a cast shows, and for how long.
import { inFight } from '../../game/tactics/fights';
import type { Replay } from '../../play/sessions/replay';
import { isGreat } from '../../rules/tactics/model/actors';
import type { TacticsSave } from '../../storage/tactics-save-schema';
import type { App } from '../app';
import { INK } from '../drawing/palette';
import { MomentScreen, type Moment } from '../screens/game/moment';
import { drawGame } from '../tactics/draw-game';
import { framesOf, type Frame } from '../tactics/frames';
import { ending, entrance } from '../tactics/moments';
import { MS, strideOf, type Shot } from './pace';

/** The recording must be sound. */
export function* tacticsShots(app: App, replay: Replay<TacticsSave>): Generator<Shot> {
  const { session, save } = replay;
  const met = new Set<string>();
  const stride = strideOf(replay);

  const game = (ms: number, frame?: Frame): Shot => ({
    ms,
    draw(pane) {
      const { actions } = drawGame(pane, session, { state: frame?.state, map: frame });
      actions.text(1, 0, `Round ${session.round} of ${replay.lastRound}`, INK.key);
    },
  });
  const page = (moment: Moment, ms: number = MS.moment): Shot => ({
    ms,
    draw: (pane) => new MomentScreen(app, moment, () => {}).draw(pane),
  });

  yield game(MS.news);
  for (const entry of save.commands.slice(replay.position)) {
    const turn = session.sendRecorded(entry);
    if (turn.refused !== undefined) throw new Error(`A sound recording has "${entry}" refused.`);
    const { known } = session.view;
    for (const actor of known.actors) {
      if (!isGreat(actor) || met.has(actor.species.id)) continue;
      met.add(actor.species.id);
      yield page(entrance(known, actor));
    }
    if (inFight(known) || inFight(turn.before.known)) {
      const frames = app.animated ? framesOf(turn.before.known, turn.events) : [];
      for (const frame of frames) yield game(MS.flash, frame);
      yield game(MS.exchange);
    } else if (turn.lines.length > 0) yield game(MS.news);
    else if (replay.position % stride === 0) yield game(MS.walk);
  }
  yield game(MS.moment);
  if (session.view.status !== 'playing')
    yield page(ending(session, [{ key: 'enter', label: 'The end', pick() {} }]), MS.ending);
}

// Which moments of a recording a cast shows, and for how long.
import type { Happening } from '../../play/sessions/happenings';
import type { Replay } from '../../play/sessions/replay';
import { isGreat } from '../../rules/monsters/nature';
import type { Save } from '../../storage/save-schema';
import type { App } from '../app';
import { INK } from '../drawing/palette';
import { aftermathOf, type Aftermath } from '../panes/aftermath';
import { drawEpilogue } from '../panes/epilogue';
import { MomentScreen, type Moment } from '../screens/game/moment';
import { beginning, entrance, newSeason } from '../screens/game/moments';
import { drawRecordedGame } from '../screens/replay';
import { MS, strideOf, type Shot } from './pace';

const NEWS: readonly Happening['type'][] = ['chosen', 'key-won', 'levelled', 'phase', 'woke'];

export function* shotsOf(app: App, replay: Replay<Save>): Generator<Shot> {
  // A replay keeps its session for as long as it goes forward by single steps.
  const { session } = replay;
  let happenings: readonly Happening[] = [];
  session.listen((heard) => (happenings = heard));
  const met = new Set<string>();
  const stride = strideOf(replay);

  const game = (ms: number, aftermath?: Aftermath): Shot => ({
    ms,
    draw(pane) {
      const line = drawRecordedGame(pane, session, aftermath);
      line.text(0, 0, `Round ${session.view.round} of ${replay.lastRound}`, INK.key);
    },
  });
  const page = (moment: Moment): Shot => ({
    ms: MS.moment,
    draw: (pane) => new MomentScreen(app, moment, () => {}).draw(pane),
  });

  const opening = replay.position === 0 && beginning(session);
  if (opening) yield page(opening);
  yield game(MS.news);
  while (replay.position < replay.length) {
    const wasDuelling = session.view.duel !== null;
    replay.seek(replay.position + 1);
    const { duel } = session.view;
    const news = happenings.some(({ type }) => NEWS.includes(type));
    if (happenings.some(({ type }) => type === 'season')) yield page(newSeason(session));
    if (duel) {
      const { species } = duel.bout.enemy;
      if (!met.has(species.id) && isGreat(species)) yield page(entrance(session));
      met.add(species.id);
      if (app.animated) yield game(MS.flash, aftermathOf(duel.bout, happenings, true));
      yield game(news || !wasDuelling ? MS.news : MS.exchange, aftermathOf(duel.bout, happenings));
    } else if (news || wasDuelling) yield game(MS.news);
    else if (replay.position % stride === 0) yield game(MS.walk);
  }
  yield game(MS.moment);
  if (session.view.status !== 'playing')
    yield { ms: MS.ending, draw: (pane) => drawEpilogue(pane, session) };
}

// The three fights on the road, before a first saga.
import { LESSONS } from '../../content/tactics/lessons';
import { TacticsSession } from '../../play/tactics/session';
import { isMonster } from '../../rules/tactics/model/actors';
import { noteTipGiven, tipsGiven } from '../../storage/tips';
import type { App } from '../app';
import { Controller } from './controller';
import { GameScreen } from './game-screen';

const TIP = 'lessons';

function teach(app: App, hero: string, index: number, done: () => void): void {
  const lesson = LESSONS[index];
  if (!lesson) return done();
  const session = TacticsSession.begin({
    mode: 'saga',
    seed: TIP,
    hero,
    map: { name: TIP, text: lesson.map.join('\n') },
  });
  const foes = (): number => session.game.state.actors.filter(isMonster).length;
  const atFirst = foes();
  const goOn = (next: number) => (): void => {
    app.pop();
    teach(app, hero, next, done);
  };
  const isOver = (): boolean => foes() < atFirst || session.view.status !== 'playing';
  app.push(
    new GameScreen(new Controller(app, session), {
      title: `On the road, ${index + 1} of ${LESSONS.length}`,
      advice: () => (isOver() ? lesson.moral : lesson.task),
      isOver,
      onEnd: goOn(index + 1),
      leave: ['skip the lessons', goOn(LESSONS.length)],
    }),
  );
}

/** Only once, and never for one who has turned tips off. */
export function teachFirst(app: App, hero: string, then: () => void): void {
  if (!app.preferences.settings.tips || tipsGiven(app.folders).has(TIP)) return then();
  teach(app, hero, 0, () => {
    noteTipGiven(app.folders, TIP);
    then();
  });
}

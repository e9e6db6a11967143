import { NEWEST_EDITION, tablesOf } from '../../content/editions';
import { DEFAULT_HERO, modeNamed, tablesFor, type GameOptions } from '../../game/new-game';
import { Session } from '../../play/session';
import { ofKind } from '../../rules/registry';
import type { App } from '../app';
import { numbered } from '../widgets/menu';
import { HeroScreen } from './hero';
import { Popup } from './popup';

/** Starts a game, asking for a hero first if it needs one. */
export function beginGame(app: App, options: GameOptions): void {
  const start = (hero?: string | null, difficulty: string | undefined = options.difficulty): void =>
    app.play(Session.begin({ ...options, hero, difficulty }));
  if (options.hero !== undefined || !modeNamed(options.mode).heroic) return start(options.hero);
  app.push(
    new HeroScreen(
      app,
      tablesFor(options).heroes,
      DEFAULT_HERO,
      options.difficulty === undefined ? 'normal' : null,
      start,
    ),
  );
}

/** The title menu starts each mode under its newest rules. */
export function beginNewest(
  app: App,
  mode: string,
  seed: string,
  options: Partial<GameOptions> = {},
): void {
  beginGame(app, { mode, seed, rules: Math.max(...modeNamed(mode).editions), ...options });
}

export function choosePractice(app: App, seed: string): void {
  const content = tablesOf(NEWEST_EDITION);
  const chooseLevel = (enemy: string): void => {
    const levels = Array.from({ length: content.duel.topLevel }, (_, index) => ({
      label: `Level ${index + 1}`,
      pick: () => beginNewest(app, 'duel', seed, { enemy, level: index + 1 }),
    }));
    app.push(new Popup(app, 'At what level?', numbered(levels)));
  };
  const enemies = ofKind(content, 'monster').map(({ id, name, hp, special, role }) => ({
    label: name,
    detail: `${role === 'lord' ? 'lord, ' : ''}${hp} HP, ${special.name}`,
    pick: () => chooseLevel(id),
  }));
  app.push(new Popup(app, 'Practise against', numbered(enemies)));
}

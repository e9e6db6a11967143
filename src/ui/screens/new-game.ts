import { NEWEST_EDITION, tablesOf } from '../../content/editions';
import { ordealsUpTo } from '../../content/old-saga/under-ordeals';
import { DEFAULT_HERO, modeNamed, tablesFor } from '../../game/setup/new-game';
import type { GameOptions } from '../../game/setup/options';
import { describeGame } from '../../game/wording/game-names';
import { chronicleOf } from '../../play/records/chronicle';
import { Session } from '../../play/sessions/session';
import type { Ordeal } from '../../rules/old-saga/tables';
import { ofKind } from '../../rules/tables/registry';
import { soundRuns } from '../../storage/chronicle';
import type { App } from '../app';
import { numbered } from '../widgets/menu';
import { HeroScreen } from './hero';
import { Popup, reportingBadInput } from './popup';

/** Starts a game, asking for a hero first if it needs one. He may choose among `ordeals` too. */
export function beginGame(app: App, options: GameOptions, ordeals?: readonly Ordeal[]): void {
  const start = (
    hero?: string | null,
    difficulty: string | undefined = options.difficulty,
    ordeal: number | undefined = options.ordeal,
  ): void =>
    reportingBadInput(app, 'Not begun', () =>
      app.play(Session.begin({ ...options, hero, difficulty, ordeal })),
    );
  if (options.hero !== undefined || !modeNamed(options.mode).heroic) return start(options.hero);
  app.push(
    new HeroScreen(
      app,
      describeGame(modeNamed(options.mode).name, tablesFor(options).edition, options.seed),
      tablesFor(options).heroes,
      DEFAULT_HERO,
      options.difficulty === undefined ? 'normal' : null,
      start,
      ordeals,
    ),
  );
}

const newestRules = (mode: string): number => Math.max(...modeNamed(mode).editions);

/** The title menu starts each mode under its newest rules. */
export function beginNewest(
  app: App,
  mode: string,
  seed: string,
  options: Partial<GameOptions> = {},
): void {
  beginGame(app, { mode, seed, rules: newestRules(mode), ...options });
}

export function beginOldSaga(app: App, seed: string, given: Partial<GameOptions>): void {
  const options = { ...given, mode: 'saga', seed, rules: newestRules('saga') };
  const content = tablesFor(options);
  const { openOrdeal } = chronicleOf(soundRuns(app.folders), content);
  beginGame(app, options, given.ordeal ? [] : ordealsUpTo(content, openOrdeal));
}

export function choosePractice(app: App, seed: string, difficulty?: string): void {
  const content = tablesOf(NEWEST_EDITION);
  const chooseLevel = (enemy: string): void => {
    const levels = Array.from({ length: content.duel.topLevel }, (_, index) => ({
      label: `Level ${index + 1}`,
      pick: () => beginNewest(app, 'duel', seed, { enemy, level: index + 1, difficulty }),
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

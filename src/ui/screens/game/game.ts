import type { Bot } from '../../../bots/bot';
import { fireFrom, reachesCottage } from '../../../game/advisor/fire';
import { FIRE_AT_HOME } from '../../../game/wording/costs';
import { describeLairWarning, nextBoss } from '../../../game/wording/readiness';
import { prologue, seasonNews } from '../../../game/wording/sites';
import { asleep } from '../../../play/life/waking';
import type { Session } from '../../../play/session';
import { LAIR } from '../../../rules/world';
import type { App } from '../../app';
import type { Pane } from '../../canvas';
import { GameController } from '../../game-controller';
import type { Intent } from '../../keymap';
import { FILL, INK } from '../../palette';
import type { Screen } from '../../screen';
import type { Key } from '../../terminal/input';
import { BestiaryScreen } from '../bestiary';
import { openHelp } from '../help';
import { confirm, Popup } from '../popup';
import { BuildScreen } from './build';
import { openLetter } from './cottage';
import { DuelScreen } from './duel';
import { EndingScreen } from './ending';
import { openHistory } from './history';
import { MapScreen } from './map';
import { openGameMenu, quit } from './menu';
import { OfferScreen } from './offer';
import { travelTo } from './travel';

/** Asks first if the fire could run to the cottage. */
function burn(controller: GameController): void {
  const { view } = controller.session;
  const light = (): void => controller.order({ type: 'burn' });
  const burnt = fireFrom(view, view.map.grid.square(view.hero!.cell, 1));
  if (view.refusal({ type: 'burn' }) || !reachesCottage(view, burnt)) return light();
  confirm(controller.app, 'Burn here?', FIRE_AT_HOME, 'Burn anyway', light);
}

function openBuild(controller: GameController): void {
  const { saga, duel } = controller.session.view;
  if (!saga)
    return controller.session.note('plain', 'There are no relics or talents in this game.');
  controller.app.push(
    saga.offer && !duel ? new OfferScreen(controller, saga.offer) : new BuildScreen(controller),
  );
}

/** The keys that mean the same on the map and in a duel. */
const ALWAYS: Partial<Record<Intent, (controller: GameController) => void>> = {
  help: ({ app, session }) => openHelp(app, session.view.content),
  history: openHistory,
  bestiary: ({ app, session }) =>
    app.push(
      new BestiaryScreen(
        app,
        session.view.content,
        session.census,
        session.view.duel?.bout.enemy.species,
      ),
    ),
  build: openBuild,
  burn,
  shout: (controller) => controller.order({ type: 'shout' }),
  save: (controller) => controller.save(),
  quit,
};

/** A game in progress: the map or the duel, whichever the hero is in, and then the ending. */
class GameScreen implements Screen {
  private readonly controller: GameController;
  private readonly map: MapScreen;
  private duel: DuelScreen | null = null;
  private lairOffered: boolean;
  private botPlays = false;
  /** The offer that was last put up, so that one put off till later stays away. */
  private offerShown = '';
  /** The news that is waiting for a quiet moment. */
  private news = new Set<'season' | 'wave-announced'>();

  constructor(
    private readonly app: App,
    private readonly session: Session,
    loadedFrom?: string,
  ) {
    this.controller = new GameController(app, session, loadedFrom);
    this.controller.onStep = () => this.follow();
    this.map = new MapScreen(this.controller, (key) => this.press(key));
    const { champion, map } = session.view;
    this.lairOffered =
      champion?.missingKeys.length === 0 || !map.places().some(({ id }) => id === LAIR);
    session.listen((happenings) => this.duel?.hear(happenings));
    session.listen((happenings) => {
      for (const { type } of happenings)
        if (type === 'season' || type === 'wave-announced') this.news.add(type);
    });
  }

  /** Puts on top whatever the state of the game calls for. */
  follow(): void {
    const { view } = this.session;
    if ((view.duel === null) !== (this.duel === null) || view.status !== 'playing')
      this.app.guard.raise();
    if (!view.duel) this.duel = null;
    else this.duel ??= new DuelScreen(this.controller, (key) => this.press(key));
    if (view.status !== 'playing') {
      this.controller.interrupt();
      this.app.popTo(this);
      this.app.push(new EndingScreen(this.controller));
    } else if (view.saga?.offer && !view.duel && !this.botPlays) {
      const { offer } = view.saga;
      if (this.offerShown === JSON.stringify(offer)) return;
      this.offerShown = JSON.stringify(offer);
      this.controller.interrupt();
      this.app.popTo(this);
      this.app.push(new OfferScreen(this.controller, offer));
    } else if (this.news.size > 0 && !view.duel && view.saga?.calendar && !this.botPlays) {
      this.tellNews();
    } else if (!this.lairOffered && !view.duel && view.champion?.missingKeys.length === 0) {
      this.lairOffered = true;
      this.offerLair();
    }
  }

  handTo(bot: Bot): void {
    this.lairOffered = this.botPlays = true;
    this.controller.handTo(bot);
  }

  draw(pane: Pane): void {
    (this.duel ?? this.map).draw(pane);
    if (this.controller.autosave.failing)
      pane.text(0, 0, ' NOT SAVED: see the messages ', { ...INK.bright, bg: FILL.flash });
  }

  press(key: Key): void {
    if (this.controller.interrupt()) {
      if (this.botPlays) this.session.note('plain', 'You take over.');
      this.botPlays = false;
      return;
    }
    // Digits belong to the duel menu, whatever they are bound to on the map.
    const intent = this.duel && /^\d$/.test(key) ? undefined : this.app.keys.intentOf(key);
    const always = key === 'escape' ? openGameMenu : intent && ALWAYS[intent];
    if (always) always(this.controller);
    else (this.duel ?? this.map).press(key);
  }

  leave(): string | undefined {
    return this.controller.end();
  }

  private tellNews(): void {
    const { app, controller } = this;
    const { view, names } = this.session;
    controller.interrupt();
    app.guard.raise();
    if (this.news.has('wave-announced') && view.saga!.policies.length > 0) openLetter(controller);
    if (this.news.has('season'))
      app.push(
        new Popup(
          app,
          view.saga!.calendar!.season.name,
          [{ label: 'Go on', pick() {} }],
          seasonNews(view, names).join('\n'),
        ),
      );
    this.news.clear();
  }

  private offerLair(): void {
    this.controller.interrupt();
    this.app.guard.raise();
    const go = (): void => travelTo(this.controller, LAIR);
    const choices = [
      { key: 'n', label: 'Not yet', pick() {} },
      { key: this.app.keys.yes, label: 'Go to the lair', pick: go },
    ];
    const { view, names } = this.session;
    const words = `You hold every key, and ${nextBoss(view, names)} ${view.saga?.calendar ? 'grows stronger with each season' : 'will wait'}. ${describeLairWarning(view, names)}`;
    this.app.push(new Popup(this.app, 'The lair is open', choices, words));
  }
}

export function startGame(app: App, session: Session, loadedFrom?: string, bot?: Bot): void {
  if (asleep(session.game))
    return app.when(session.woken(), () => startGame(app, session, loadedFrom, bot));
  const screen = new GameScreen(app, session, loadedFrom);
  app.reset(screen);
  if (bot) screen.handTo(bot);
  else screen.follow();
  const words =
    session.view.saga && session.commands.length === 0 && !bot
      ? prologue(session.view, session.names)
      : [];
  if (words.length > 0)
    app.push(
      new Popup(app, 'The saga begins', [{ label: 'Set out', pick() {} }], words.join('\n')),
    );
}

import { fireFrom, reachesCottage } from '../../../game/advisor/fire';
import { FIRE_AT_HOME } from '../../../game/wording/costs';
import type { AnyBot } from '../../../play/custom-bots/chosen-bot';
import { asleep } from '../../../play/life/waking';
import type { Happening } from '../../../play/sessions/happenings';
import type { Session } from '../../../play/sessions/session';
import type { Monster } from '../../../rules/combat/tables';
import { isGreat } from '../../../rules/monsters/nature';
import { LAIR } from '../../../rules/world/place-names';
import type { App } from '../../app';
import { GameController } from '../../controller/game-controller';
import type { Pane } from '../../drawing/canvas';
import { FILL, INK } from '../../drawing/palette';
import type { Intent } from '../../keys/keymap';
import { BuildScreen } from '../../old-saga/build';
import { openLetter } from '../../old-saga/letter';
import { OfferScreen } from '../../old-saga/offer';
import type { Screen } from '../../screen';
import type { Key } from '../../terminal/keys';
import { BestiaryScreen } from '../bestiary';
import { openHelp } from '../help';
import { confirm } from '../popup';
import { DuelScreen } from './duel';
import { EndingScreen } from './ending';
import { openHistory } from './history';
import { travelTo } from './journeys';
import { MapScreen } from './map';
import { openGameMenu, quit } from './menu';
import { MomentScreen, type Moment } from './moment';
import { beginning, entrance, keyWon, newSeason, waking } from './moments';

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

function openMenu(controller: GameController): void {
  openGameMenu(controller, () => openHelp(controller.app, controller.session.view));
}

/** The keys that mean the same on the map and in a duel. */
const ALWAYS: Partial<Record<Intent, (controller: GameController) => void>> = {
  help: ({ app, session }) => openHelp(app, session.view),
  history: openHistory,
  bestiary: ({ app, session }) =>
    app.push(
      new BestiaryScreen(
        app,
        session.view.content,
        session.census,
        session.view.duel?.bout.enemy.species,
        session.view.saga?.ordeals,
      ),
    ),
  build: openBuild,
  burn,
  shout: (controller) => controller.order({ type: 'shout' }),
  save: (controller) => controller.save(),
  quit,
};

const NEWS: readonly Happening['type'][] = [
  'season',
  'wave-announced',
  'key-won',
  'woke',
  'duel-opened',
];

/** A game in progress: the map or the duel, whichever the hero is in, and then the ending. */
export class GameScreen implements Screen {
  private readonly controller: GameController;
  private readonly map: MapScreen;
  private duel: DuelScreen | null = null;
  private botPlays = false;
  /** The offer that was last put up, so that one put off stays away until another waits behind it. */
  private offerShown = '';
  /** The news that is waiting for a quiet moment. */
  private readonly news = new Set<Happening['type']>();
  /** The lords and bosses who have made their entrance. */
  private readonly met = new Set<string>();

  constructor(
    private readonly app: App,
    private readonly session: Session,
    loadedFrom?: string,
  ) {
    this.controller = new GameController(app, session, loadedFrom);
    this.controller.onStep = () => this.follow();
    this.map = new MapScreen(this.controller, (key) => this.press(key));
    if (session.view.champion?.missingKeys.length === 0) this.news.add('key-won');
    session.listen((happenings) => this.duel?.hear(happenings));
    session.listen((happenings) => {
      for (const { type } of happenings)
        if (NEWS.includes(type) && !this.botPlays) this.news.add(type);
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
    } else if (!this.botPlays) {
      if (view.duel) this.introduce(view.duel.bout.enemy.species);
      else this.tellNews();
    }
  }

  handTo(bot: AnyBot): void {
    this.botPlays = true;
    this.news.clear();
    this.controller.handTo(bot, () => (this.botPlays = false));
  }

  /** Breaks in on the game. Whatever else is waiting follows when it is closed. */
  private show(moment: Moment | null): void {
    if (!moment) return;
    this.breakIn();
    this.app.push(new MomentScreen(this.app, moment, () => this.follow()));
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
    const always = key === 'escape' ? openMenu : intent && ALWAYS[intent];
    if (always) always(this.controller);
    else (this.duel ?? this.map).press(key);
  }

  leave(): string | undefined {
    return this.controller.end();
  }

  private breakIn(): void {
    this.controller.interrupt();
    this.app.guard.raise();
    this.app.popTo(this);
  }

  private introduce(enemy: Monster): void {
    if (!this.news.delete('duel-opened') || this.met.has(enemy.id)) return;
    this.met.add(enemy.id);
    if (isGreat(enemy)) this.show(entrance(this.session));
  }

  /** One piece at a time. The last key waits for its spoils, which bear on whether to use it. */
  private tellNews(): void {
    const { session, controller, news } = this;
    const { saga, champion, map } = session.view;
    const allKeys = champion?.missingKeys.length === 0;
    const hasLair = map.places().some(({ id }) => id === LAIR);
    if (!allKeys && news.delete('key-won')) return this.show(keyWon(session, null));
    const queue = JSON.stringify([saga?.offer, saga?.waiting]);
    if (saga?.offer && this.offerShown !== queue) {
      this.offerShown = queue;
      this.breakIn();
      this.app.push(new OfferScreen(controller, saga.offer));
    } else if (news.delete('key-won') && hasLair) {
      this.show(keyWon(session, () => travelTo(controller, LAIR)));
    } else if (news.delete('season')) {
      this.show(newSeason(session));
    } else if (news.delete('woke')) {
      this.show(waking(session));
    } else if (news.delete('wave-announced') && saga?.calendar && saga.policies.length > 0) {
      this.breakIn();
      openLetter(controller);
    }
  }
}

export function startGame(app: App, session: Session, loadedFrom?: string, bot?: AnyBot): void {
  if (asleep(session.game))
    return app.when(session.woken(), () => startGame(app, session, loadedFrom, bot));
  const screen = new GameScreen(app, session, loadedFrom);
  app.reset(screen);
  if (bot) screen.handTo(bot);
  else screen.follow();
  const opening = session.commands.length === 0 && !bot && beginning(session);
  if (opening) app.push(new MomentScreen(app, opening, () => {}));
}

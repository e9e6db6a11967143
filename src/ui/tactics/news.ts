// Puts on top of the map whatever needs a screen of its own, one at a time.
import { isGreat } from '../../rules/tactics/model/actors';
import { policiesOnOffer } from '../../rules/tactics/year/siege';
import type { Screen } from '../screen';
import { MomentScreen, type Moment } from '../screens/game/moment';
import type { Controller } from './controller';
import { entrance, insurers, keyWon, seasonTurned } from './moments';
import { OfferScreen } from './offer-screen';
import { SetOutScreen } from './set-out-screen';

export class News {
  private readonly shown = new Set<unknown>();
  private readonly moments: Moment[] = [];

  constructor(
    private readonly controller: Controller,
    private readonly map: Screen,
  ) {}

  private isNew(thing: unknown): boolean {
    return this.shown.size < this.shown.add(thing).size;
  }

  private next(): Screen | undefined {
    const { controller } = this;
    const { known } = controller.session.view;
    const events = controller.unread.splice(0);
    const great = known.actors.find((actor) => isGreat(actor) && this.isNew(actor.species));
    const key = events.find(({ type }) => type === 'key-won');
    if (key && known.year)
      this.moments.push(keyWon(known, key.species, controller.session.log.slice(controller.fresh)));
    if (events.some(({ type }) => type === 'season'))
      this.moments.push(seasonTurned(known, events));
    if (great && great.hp === great.maxHp) this.moments.push(entrance(known, great));
    if (policiesOnOffer(known).length > 0 && this.isNew(`siege ${known.round}`))
      this.moments.push(insurers(controller));
    const moment = this.moments.shift();

    if (moment) return new MomentScreen(controller.app, moment, () => this.show());
    if (known.year?.stage === 'home')
      return this.isNew(known.year.season) ? new SetOutScreen(controller) : undefined;
    const [offer] = known.offers;
    return offer && this.isNew(offer) ? new OfferScreen(controller, offer) : undefined;
  }

  show(): void {
    const { app, session } = this.controller;
    if (session.view.status !== 'playing') return app.guard.raise();
    const screen = app.top === this.map ? this.next() : undefined;
    if (!screen) return;
    app.guard.raise();
    app.push(screen);
  }
}

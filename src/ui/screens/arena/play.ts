import { STATUS, type Answer } from '../../../arena/answer';
import type { Seat } from '../../../arena/link';
import type { Standing } from '../../../arena/protocol';
import { describeRules } from '../../../arena/wording';
import { ARENA } from '../../../content/arena';
import { clamp } from '../../../core/arithmetic';
import { counted } from '../../../core/words';
import type { App } from '../../app';
import type { Pane } from '../../drawing/canvas';
import { INK } from '../../drawing/palette';
import { wrap, type Span } from '../../drawing/text';
import type { Screen } from '../../screen';
import type { Key } from '../../terminal/keys';
import { drawHints, drawRule, type Hint } from '../../widgets/frame';
import { Pager } from '../pager';
import { DESK_HEIGHT, drawDesk } from './desk';
import { Live } from './live';
import { movesOf, type Move } from './moves';
import { drawFeed, drawTop, splitBody } from './panes';
import { drawStandings } from './standings';

/** The larger the room, the less often each player looks, so that they cannot swamp the server. */
const REFRESH_MS = { least: 500, perPlayer: 10 };
/** Keys pressed faster than the server answers wait their turn, but a held key must not pile up. */
const MOST_WAITING = 4;
const AIMS = new Map<Key | undefined, number>([
  ['up', -1],
  ['wheel-up', -1],
  ['shift-tab', -1],
  ['down', 1],
  ['wheel-down', 1],
  ['tab', 1],
]);

const HOW_TO_PLAY =
  'Aim with the arrows or a click. Shell, Boomerang and Mushroom buy one first if you have none. The match goes on while you read this.';

const UNSEATED = 'You are not in this match: the host has removed you, or has begun another.';

interface Setting {
  place: string;
  refreshMs?: number;
  /** Starts another match, where the player can. */
  again?(): void;
  onLeave?(): void;
}

/** One player's seat at a match, whether on a server or in this process. */
export class PlayScreen implements Screen {
  private readonly live: Live;
  private aim: string | undefined;
  private answer: Answer | null = null;
  private waiting = 0;
  private queue: Promise<void> = Promise.resolve();

  constructor(
    private readonly app: App,
    private readonly seat: Seat,
    private readonly setting: Setting,
  ) {
    this.live = new Live(
      app,
      seat.link,
      (players) => setting.refreshMs ?? Math.max(REFRESH_MS.least, players * REFRESH_MS.perPlayer),
    );
  }

  draw(pane: Pane): void {
    const { ranking, me } = this;
    const deskAt = pane.height - DESK_HEIGHT - 1;
    drawTop(pane, this.live, this.setting.place);
    const body = splitBody(pane.part(0, 2, pane.width, deskAt - 2), ranking.length);
    const target = this.target();
    const rows = body.standings.height - 1;
    const focus = ranking.findIndex(({ id }) => id === target);
    const first = clamp(focus - (rows >> 1), 0, Math.max(0, ranking.length - rows));
    drawStandings(body.standings, ranking, ranking.slice(first, first + rows), {
      me: this.seat.id,
      target,
      onPick: ({ id }) => (this.aim = id === this.seat.id ? this.aim : id),
    });
    drawFeed(body.feed, this.live.feed, this.seat.id);
    drawRule(pane, deskAt);
    if (me) {
      const desk = { me, players: ranking.length, moves: this.moves(), advice: this.advice(me) };
      drawDesk(pane.part(1, deskAt + 1, pane.width - 2), desk, (key) => this.press(key));
    } else if (this.live.board) {
      wrap(UNSEATED, pane.width - 6).forEach((line, y) =>
        pane.text(3, deskAt + 2 + y, line, INK.warning),
      );
    }
    const again: Hint[] = this.again ? [['enter', 'play again']] : [];
    drawHints(pane, [...again, ['down', 'aim', '↑↓'], ['?', 'rules'], ['escape', 'leave']], (key) =>
      this.press(key),
    );
  }

  press(key: Key): void {
    const step = AIMS.get(this.app.keys.directionOf(key) ?? key);
    if (key === 'escape' || key === 'q') this.app.pop();
    else if (key === 'enter') this.again?.();
    else if (key === '?') this.showRules();
    else if (step) this.turn(step);
    else if (this.moveOn(key) && this.waiting < MOST_WAITING) {
      this.app.notices.expectAnswer();
      this.waiting++;
      this.queue = this.queue.then(async () => {
        await this.live.attempt(() => this.make(key));
        this.waiting--;
      });
    }
  }

  leave(): void {
    this.live.stop();
    this.setting.onLeave?.();
  }

  private get ranking(): Standing[] {
    return this.live.board?.ranking ?? [];
  }

  private get me(): Standing | undefined {
    return this.ranking.find(({ id }) => id === this.seat.id);
  }

  private get livingRivals(): Standing[] {
    return this.ranking.filter(({ id, dead }) => id !== this.seat.id && !dead);
  }

  private get again(): (() => void) | undefined {
    return this.live.board?.status === 'over' ? this.setting.again : undefined;
  }

  /** The aim follows its player up and down the ranking, and moves on when they fall. */
  private target(): string | undefined {
    const living = this.livingRivals;
    if (!living.some(({ id }) => id === this.aim)) this.aim = living[0]?.id;
    return this.aim;
  }

  private turn(step: number): void {
    const target = this.target();
    const living = this.livingRivals;
    const index = living.findIndex(({ id }) => id === target);
    this.aim = living.at((index + step) % living.length)?.id;
  }

  private moves(): Move[] {
    const { me } = this;
    const moves = me ? movesOf(me, this.seat.prices, this.target()) : [];
    const playing = this.live.board?.status === 'playing';
    return playing ? moves : moves.map((move) => ({ ...move, unavailable: true }));
  }

  private moveOn(key: Key): Move | undefined {
    return this.moves().find((move) => move.key === key);
  }

  /** The move is worked out only now, from what the move before it left. */
  private async make(key: Key): Promise<void> {
    let answer: Answer = { status: STATUS.forbidden, message: 'There is nobody to throw at yet.' };
    for (const action of this.moveOn(key)?.actions ?? []) {
      answer = await this.seat.link.act(action);
      if (answer.status !== STATUS.ok) break;
    }
    this.answer = answer;
    await this.live.refreshBoard();
  }

  private showRules(): void {
    const lines = (width: number): string[] => [
      ...wrap(describeRules(ARENA), width),
      '',
      ...wrap(HOW_TO_PLAY, width),
    ];
    this.app.push(new Pager(this.app, 'The rules of the arena', lines));
  }

  private advice(me: Standing): Span {
    if (this.live.board?.status === 'over') {
      const score = `${counted(me.kills, 'elimination')} and ${counted(me.deaths, 'death')}`;
      return [
        `You finish in place ${me.rank} of ${this.ranking.length}, with ${score}.`,
        INK.heading,
      ];
    }
    if (me.dead) return ['You are out. Press o to one-up.', INK.danger];
    if (!this.answer)
      return ['Press c for coins, aim with the arrows, and press s to throw.', INK.key];
    return [this.answer.message, this.answer.status === STATUS.ok ? INK.text : INK.warning];
  }
}

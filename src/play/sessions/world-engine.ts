// The engine of rules 1 and 2.
import { botNamed } from '../../bots';
import { statusOf, type Game } from '../../game/game';
import { hashOf } from '../../game/snapshots/snapshot';
import { observe } from '../../game/view/observation';
import { reportOf, summaryOf } from '../../game/view/report';
import type { Save } from '../../storage/save-schema';
import { carryOut } from '../errands/errands';
import { formatOrder, parseOrder } from '../errands/orders';
import type { Engine } from './engine';
import type { Happening } from './happenings';
import { reported } from './reported-event';
import type { Session } from './session';

export const ENGINE: Engine = {
  parseOrder,
  formatOrder,
  carryOut,
  // A saga's sites differ from seed to seed, so a script can name one that is not there.
  isRefusal: (happening: Happening, { world }: Game) =>
    happening.type === 'refused' ||
    (happening.type === 'stopped' && happening.why === 'no-such-place' && Boolean(world.saga)),
  reported: (happening: Happening, { log }: Session) => reported(happening, log),
  botNamed,
  observe: ({ game }: Session) => observe(game),

  statusOf,
  hashOf,
  summaryOf,
  reportOf,
  wake: (session: Session) => session.woken(),

  rewound: (save: Save) => ({
    ...save,
    state: save.start,
    commands: [],
    roundsAlone: 0,
    memories: {},
    log: [],
    story: [],
    census: { every: 1, counts: {} },
  }),
  sendRecorded(session: Session, entry: string) {
    const [first] = session.sendRecorded(entry);
    return first?.type === 'refused' ? first.reason : undefined;
  },
  weightOf: ({ start, state }: Save) => Math.max(start.organisms.length, state.organisms.length),
  inFight: ({ world }: Game) => world.duel !== null,
  fight: 'duel',
};

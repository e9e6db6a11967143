// The engine of rules 3.
import { botNamed } from '../../bots/tactics';
import { inFight } from '../../game/tactics/fights';
import { statusOf, type Game } from '../../game/tactics/game';
import { observe } from '../../game/tactics/observation';
import { reportOf, summaryOf } from '../../game/tactics/report';
import { hashOf } from '../../game/tactics/snapshot';
import type { TacticsSave } from '../../storage/tactics-save-schema';
import type { Engine } from '../sessions/engine';
import type { Happening } from './happenings';
import { isIdle } from './idleness';
import { carryOutOrder, formatOrder, parseOrder } from './orders';
import type { TacticsSession } from './session';

export const ENGINE: Engine = {
  parseOrder,
  formatOrder,
  carryOut: carryOutOrder,
  isRefusal: ({ type }: Happening) => type === 'refused',
  reported: (happening: Happening) => happening,
  botNamed,
  isIdle,
  observe: ({ view }: TacticsSession) => observe(view),

  statusOf,
  hashOf,
  summaryOf,
  reportOf,
  wake: (session: TacticsSession) => session.woken(),

  rewound: (save: TacticsSave) => ({
    ...save,
    state: save.start,
    commands: [],
    memories: undefined,
    log: [],
    story: [],
  }),
  sendRecorded: (session: TacticsSession, entry: string) => session.sendRecorded(entry).refused,
  // Its rows of ground weigh about as much as an organism each.
  weightOf: ({ state }: TacticsSave) => state.actors.length + 2 * state.ground.length,
  inFight: ({ state }: Game) => inFight(state),
  fight: 'fight',
};

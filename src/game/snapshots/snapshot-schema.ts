import { z } from 'zod';
import { DIFFICULTY_NAMES } from '../../content/difficulties';
import { ECOLOGY_NAMES } from '../../rules/ecology/kinds';
import { releasedState } from '../../rules/lifeforms/released-tables';
import { sagaState } from '../../rules/old-saga/tables';
import { id, whole } from '../../rules/tables/fields';
import * as state from '../../rules/world/state';
import { STREAMS } from '../../rules/world/world';
import { MODE_NAMES } from '../modes/mode';

const organism = z.strictObject({
  id: z.int().min(1),
  species: id,
  cell: whole,
  power: whole,
  nextSeed: z.int().min(0).optional(),
  life: state.life.optional(),
  vitals: state.vitals.optional(),
  mind: state.mind.optional(),
});

/** The whole state of a game as plain data: what is saved, and what is hashed. */
export const snapshot = z.strictObject({
  mode: z.enum(MODE_NAMES),
  seed: z.string(),
  difficulty: z.enum(DIFFICULTY_NAMES),
  ecology: z.enum(ECOLOGY_NAMES),
  drawn: z.boolean(),
  round: whole,
  dice: z.record(z.enum(STREAMS), z.array(z.int32()).length(4)),
  terrain: z.array(z.string().min(1)).min(1),
  memory: z.array(z.string()).nullable(),
  places: z.array(state.place),
  finds: z.array(state.find),
  released: releasedState.nullable(),
  crops: z.array(state.crop),
  pedlar: state.pedlar.nullable(),
  hero: state.hero.extend({ body: organism }).nullable(),
  duel: state.duel.nullable(),
  quest: state.quest.nullable(),
  homestead: state.homestead.nullable(),
  saga: sagaState.optional(),
  nextId: z.int().min(1),
  /** Everyone but the hero. */
  organisms: z.array(organism),
});

export type Snapshot = z.infer<typeof snapshot>;
export type OrganismRecord = z.infer<typeof organism>;

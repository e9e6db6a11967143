import { z } from 'zod';
import { DIFFICULTY_NAMES } from '../../content/difficulties';
import { id, label, whole } from '../../rules/tables/fields';
import { SEASONS } from '../../rules/tactics/model/seasons';
import { FIND_KINDS, MINDS, STAGES } from '../../rules/tactics/model/state';
import { TACTICS_MODES } from './game';

const cell = whole;
/** A round, an id or an index, which is negative for "never" or "none". */
const number = z.int();
const ids = z.array(id).readonly();
const list = <T extends z.ZodRawShape>(
  shape: T,
): z.ZodReadonly<z.ZodArray<z.ZodObject<T, z.core.$strict>>> =>
  z.array(z.strictObject(shape)).readonly();
const way = z.int().min(0).max(3);

const actors = list({
  id: whole,
  species: id,
  cell,
  hp: whole,
  maxHp: whole.min(1),
  mind: z.enum(MINDS),
  facing: way,
  post: cell,
  goal: cell,
  camp: number,
  called: z.boolean(),
  met: z.boolean(),
  intent: z
    .strictObject({ move: id, way, dx: number, dy: number, in: whole, target: number })
    .nullable(),
  moves: whole,
  phase: whole,
  pushedIn: number,
  openUntil: number,
  heldUntil: number,
  ragingUntil: number,
  fedUntil: number,
});

const year = z.strictObject({
  season: z.enum(SEASONS),
  stage: z.enum(STAGES),
  regions: list({ id, gate: cell, first: cell, last: cell }),
  dragon: id,
  standIns: z.record(id, id).readonly(),
  cottage: cell,
  plots: z.array(cell).min(1).readonly(),
  deadline: whole.nullable(),
  siege: z.strictObject({ began: whole, from: cell, policies: ids }).nullable(),
  sieges: list({ rounds: whole, cropsSaved: whole, signed: id.nullable() }),
  achievements: ids,
});

/** The whole state of a game as plain data: what is saved, and what is hashed. */
export const snapshot = z.strictObject({
  mode: z.enum(TACTICS_MODES),
  seed: z.string(),
  difficulty: z.enum(DIFFICULTY_NAMES),
  round: whole,
  ground: z.array(z.string().min(1)).min(1),
  memory: z.array(z.string().min(1)).min(1),
  sighted: list({ cell, species: id }),
  fires: z.array(z.tuple([cell, whole])),
  actors,
  hero: z.strictObject({
    class: id,
    level: whole.min(1),
    mp: whole,
    maxMp: whole,
    armour: whole,
    flask: whole,
    kits: whole,
    seeds: whole,
    burns: whole,
    swings: whole,
    defendedIn: number,
    readyIn: z.record(id, whole).readonly(),
    pack: ids,
    crops: ids,
    relics: ids,
    ordeals: whole,
    keys: ids,
  }),
  nextId: whole,
  finds: list({
    cell,
    kind: z.enum(FIND_KINDS),
    colour: id.optional(),
    family: id.optional(),
    seen: z.boolean(),
  }),
  arrivals: list({
    cell,
    species: id,
    due: whole,
    camp: number,
    bones: z.boolean(),
    hp: whole.min(1).optional(),
  }),
  camps: list({ id, sign: cell, size: whole, met: z.boolean(), cleared: z.boolean() }),
  trail: z.strictObject({ cell, round: number }),
  hunt: z.strictObject({ due: whole, parties: whole }).nullable(),
  year: year.nullable(),
  slew: z.boolean(),
  deck: ids,
  offers: z.array(ids).readonly(),
  mushrooms: z.record(id, id).readonly(),
  tried: ids,
  fights: list({
    round: whole,
    rounds: whole,
    foes: ids,
    hpLost: whole,
    mpSpent: whole,
    kills: whole,
    indirectKills: whole,
  }),
  fall: z
    .strictObject({
      how: z.enum(['weapon', 'blow', 'collision', 'ground', 'fire', 'effect']),
      by: id.optional(),
      name: label,
    })
    .nullable(),
});

export type Snapshot = z.infer<typeof snapshot>;

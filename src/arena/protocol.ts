// What goes over the wire. The server's OpenAPI document and the client's checks both come from here.
import { z } from 'zod';
import { phase } from '../rules/arena/schema';
import { LIMITS } from './limits';

export const registration = z.object({
  name: z.string().describe(`Unique, and at most ${LIMITS.nameLength} characters`),
  members: z
    .array(
      z.object({
        name: z.string(),
        email: z.unknown().optional().describe('Accepted, and never stored'),
        phone: z.unknown().optional().describe('Accepted, and never stored'),
      }),
    )
    .nullish()
    .describe(`At most ${LIMITS.members} people`),
  joinCode: z.string().optional().describe('Only if the host has set one'),
});

export const ticket = z.object({
  token: z.string().describe('Shown only this once'),
  linkToDocs: z.string(),
});

export const playerView = z.object({
  id: z.string().describe('What ?target= takes, as it does the name'),
  name: z.string(),
  members: z.array(z.object({ id: z.string().describe("The member's name") })),
  health: z.int(),
  coins: z.int(),
  shells: z.int(),
  boomerangs: z.int(),
  mushroom: z.int().describe('A count'),
  star: z.int().describe('A count; each softens one hit'),
  kills: z.int(),
  deaths: z.int(),
  dead: z.boolean(),
});

export const eventView = z.object({
  id: z.string().describe('Counts up from "1"'),
  type: z
    .string()
    .describe(
      'register, join, start, coins, buy, shell, boomerang, backfire, elimination, mushroom, oneup or end; from the host, extend, kick, readmit or token',
    ),
  source: z.string().describe('The id of the player who acted, or ""'),
  target: z
    .string()
    .describe('The id of the player who was hit or whom the host dealt with, or ""'),
  message: z.string(),
});

export const prices = z.object({
  shell: z.int(),
  boomerang: z.int(),
  mushroom: z.int(),
  star: z.int(),
});

export const rulesView = z.object({
  description: z.string(),
  initialHealth: z.int(),
  initialCoins: z.int(),
  starProtection: z.number().describe('The share of a hit that a star absorbs'),
  shellDamage: z.int(),
  boomerangDamage: z.int(),
  boomerangRisk: z.int().describe('The chance, in percent, that it hits the thrower'),
});

const standing = z.object({ rank: z.int().describe('Shared in a tie'), ...playerView.shape });

export const leaderboard = z.object({
  status: z.enum(phase.options).describe('waiting, playing or over'),
  secondsLeft: z.int().nullable().describe('Until the start, or the end; null with no end ahead'),
  winners: z.array(z.string()).describe('Their ids, once the match is over'),
  ranking: z.array(standing).describe('Best first'),
});

export const sentence = z.string();

export type PlayerView = z.infer<typeof playerView>;
export type EventView = z.infer<typeof eventView>;
export type Prices = z.infer<typeof prices>;
export type RulesView = z.infer<typeof rulesView>;
export type Standing = z.infer<typeof standing>;
export type Leaderboard = z.infer<typeof leaderboard>;

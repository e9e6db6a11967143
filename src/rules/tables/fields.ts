// Schemas are the one source of the types of content and state. Rules import only their types,
// so that zod loads when a file is read and not at launch. What a field of content `describe`s goes
// into docs/mod.schema.json.
import { z } from 'zod';

const LARGEST = 1_000_000_000;

export const whole = z.int().min(0).max(LARGEST);
/** A number that content sets: small enough that products of a few stay exact. */
export const amount = z.int().min(0).max(10_000);
export const positive = amount.min(1);
export const percent = z.int().min(0).max(100);
/** A percentage that may pass 100, such as 150 for 1.5 times. */
export const multiplier = z.int().min(0).max(1000);
export const radius = z.int().min(0).max(50);
export const id = z
  .string()
  .regex(/^[a-z][a-z0-9-]{0,39}$/, 'expected lower-case letters, digits and hyphens')
  .refine((word) => !(word in {}), 'this word is reserved');
export const label = z.string().min(1).max(40).describe('Its name, as the player reads it.');
export const sentence = z.string().max(400).describe('What the player is told about it.');
export const letter = z.string().regex(/^[!-~]$/, 'expected one visible ASCII character');
export const colour = z.int().min(0).max(255);

/** The text of a lifeform, as a save carries it. */
export const lifeformSource = z.strictObject({
  name: z.string(),
  kind: z.enum(['script', 'rules']),
  text: z.string(),
});

/** What every species has, whatever its kind. */
export const speciesFields = {
  id,
  name: label,
  plural: label.describe('Its name, for more than one.'),
  about: sentence,
  letter: letter.describe(
    'Its character on a drawn map. Only monsters of one `family` may share one.',
  ),
  colour: colour.describe("An index into the terminal's 256 colours."),
  power: amount.describe(
    'Its strength in a collision: the higher wins, and the attacker wins ties.',
  ),
  initiative: z.int().min(0).max(20).describe('The higher acts earlier in each round.'),
};

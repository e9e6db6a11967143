// Schemas are the one source of the types of content and state. Rules import only their types,
// so that zod loads when a file is read and not at launch.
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
export const label = z.string().min(1).max(40);
export const sentence = z.string().max(400);

/** What every species has, whatever its kind. */
export const speciesFields = {
  id,
  name: label,
  plural: label,
  about: sentence,
  /** Its character on a drawn map. */
  letter: z.string().regex(/^[!-~]$/, 'expected one visible ASCII character'),
  /** An index into the terminal's 256 colours. */
  colour: z.int().min(0).max(255),
  power: amount,
  initiative: z.int().min(0).max(20),
};

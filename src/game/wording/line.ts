import { capitalised } from '../../core/words';

/** How much a line matters to the hero. */
export const TONES = ['faint', 'plain', 'speech', 'good', 'bad', 'alarm', 'triumph'] as const;
export type Tone = (typeof TONES)[number];

export interface Line {
  text: string;
  tone: Tone;
}

export function line(tone: Tone, text: string): Line {
  return { tone, text: capitalised(text) };
}

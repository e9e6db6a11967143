import { capitalised } from '../../core/words';
import { row } from '../../rules/tables/registry';
import type { Names } from './names';

/** Why an errand ended before it was done. */
export type Stop =
  | { why: 'threat' | 'duel' | 'blocked'; species: string }
  | { why: 'hurt'; species: string | null; ailment?: string }
  | { why: 'in-duel' | 'no-duel' | 'no-way' | 'no-such-place' | 'explored' | 'too-long' }
  | { why: 'no-cottage' | 'rested' | 'low-hp' | 'wave' | 'cottage' | 'tended' | 'discovery' }
  | { why: 'pacing' | 'season' | 'no-growth' }
  | { why: 'site' | 'away'; site: string }
  | { why: 'longer' }
  | { why: 'peril'; species: string | null; harm: number; fatal: boolean }
  | { why: 'special-move'; move: string };

function blockedBy(id: string, names: Names): string {
  const cure = row(names.content.species, id).kind === 'animal' ? ' Fire would clear it.' : '';
  return `${capitalised(names.a(id))} ${names.isPlural(id) ? 'bar' : 'bars'} the only way that you know.${cure}`;
}

export function describeStop(stop: Stop, names: Names): string {
  switch (stop.why) {
    case 'threat':
      return `You stop: ${names.a(stop.species)} is near.`;
    case 'duel':
      return `You stop: ${names.the(stop.species)} is upon you.`;
    case 'hurt':
      return stop.species
        ? `You stop: ${names.a(stop.species)} ${names.isPlural(stop.species) ? 'have' : 'has'} hurt you.`
        : `You stop: ${stop.ailment?.toLowerCase() ?? 'something'} has hurt you.`;
    case 'blocked':
      return blockedBy(stop.species, names);
    case 'longer':
      return 'You stop: the way is longer than you thought.';
    case 'site':
      return `You stop within sight of the ${names.place(stop.site)}.`;
    case 'away':
      return `You find nobody at the ${names.place(stop.site)}. Its guards are out.`;
    case 'no-growth':
      return 'Nothing would grow now, so you keep your seeds.';
    case 'season':
      return 'You stop: the season has turned.';
    case 'pacing':
      return 'You stop: something keeps getting in your way.';
    case 'peril':
      return `You stop: ${stop.species ? names.the(stop.species) : 'what ails you'} could ${stop.fatal ? 'kill you' : `hurt you for ${stop.harm}`}.`;
    case 'in-duel':
      return 'That must wait until the duel is over.';
    case 'no-duel':
      return 'There is nobody to fight.';
    case 'no-way':
      return 'You know of no way there.';
    case 'no-such-place':
      return 'There is no such place in this world.';
    case 'explored':
      return 'You have seen all that you can safely reach.';
    case 'too-long':
      return 'You stop to get your bearings.';
    case 'no-cottage':
      return 'Rest heals only beside your cottage, at home.';
    case 'rested':
      return 'You have no need of rest.';
    case 'low-hp':
      return 'You hold back: your health is running low.';
    case 'wave':
      return 'You stop: insurers are coming.';
    case 'cottage':
      return 'You stop: your cottage is under assessment.';
    case 'discovery':
      return 'You stop to look.';
    case 'tended':
      return 'No crop that you have room for is grown, and there is nothing to sow.';
    case 'special-move':
      return `You hold back: ${stop.move} is coming.`;
  }
}

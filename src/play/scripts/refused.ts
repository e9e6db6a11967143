import { BadInput } from '../../core/bad-input';

/** A command that is well formed, but cannot be played now. */
export class Refused extends BadInput {}

import type { Content } from '../../rules/tables';
import { STANDARD_CONTENT } from '../standard';

/** Rules 2, as its differences from rules 1. */
export const SAGA_CONTENT: Content = { ...STANDARD_CONTENT, edition: 2 };
